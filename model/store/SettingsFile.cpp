#include "SettingsFile.h"

#include "Manifest.h"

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

} // namespace gatehouse
