#include "Appearance.h"

#include "History.h"
#include "Manifest.h"
#include "Preferences.h"

namespace gatehouse {

Appearance::Appearance() : m_path(QFileInfo(Preferences::defaultPath()).dir().filePath(u"appearance.json"_s)) {}

Result<QJsonObject> Appearance::load() const
{
    if (!QFile::exists(m_path))
        return QJsonObject{{u"version"_s, formatVersion}};
    auto root = TextFile::read(m_path).and_then(&TextFile::toObject);
    if (root && root->value("version"_L1).toInt() != formatVersion)
        return failure(Error::BadInput,
                       Tr::tr("%1 is not a settings file of this release of Gatehouse. Upgrade, or move the file away.")
                           .arg(m_path));
    return root;
}

QJsonValue Appearance::value(const QString &key) const
{
    return load().value_or(QJsonObject()).value(key);
}

Result<void> Appearance::setValue(const QString &key, const QJsonValue &value) const
{
    return load().and_then([&](QJsonObject root) {
        root.insert(key, value);
        return writePrivately(m_path, QJsonDocument(root).toJson());
    });
}

} // namespace gatehouse
