#include "SettingsFile.h"

#include "Manifest.h"
#include "WriteFile.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QLockFile>

namespace gatehouse {

Result<QJsonObject> readSettingsFile(const QString &path, int version)
{
    if (!QFile::exists(path))
        return QJsonObject{{u"version"_s, version}};
    auto root = TextFile::read(path).and_then(&TextFile::toObject);
    if (root && root->value("version"_L1).toInt() != version)
        return failure(Error::BadInput,
                       Tr::tr("%1 is not a settings file of this release of Gatehouse. Upgrade, or move the file away.")
                           .arg(path));
    return root;
}

Result<void> editSettingsFile(const QString &path, int version,
                              const std::function<Result<void>(QJsonObject &)> &change)
{
    constexpr int patienceMs = 10'000;
    QDir().mkpath(QFileInfo(path).absolutePath());
    QLockFile lock(path + u".lock"_s);
    if (!lock.tryLock(patienceMs)) {
        if (lock.error() == QLockFile::LockFailedError)
            return failure(Error::BadInput, Tr::tr("Another Gatehouse is writing %1. Try again.").arg(path));
        return cannotWrite(path, Tr::tr("its folder is read-only, or the disk is full"));
    }
    return readSettingsFile(path, version).and_then([&](QJsonObject root) {
        return change(root).and_then(
            [&] { return writeFile(path, QJsonDocument(root).toJson(), {.isPrivate = !QFile::exists(path)}); });
    });
}

} // namespace gatehouse
