#include "Appearance.h"

#include "Preferences.h"
#include "SettingsFile.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonObject>

namespace gatehouse {

Appearance::Appearance() : m_path(QFileInfo(Preferences::defaultPath()).dir().filePath(u"appearance.json"_s)) {}

QJsonValue Appearance::value(const QString &key) const
{
    return readSettingsFile(m_path, formatVersion).value_or(QJsonObject()).value(key);
}

Result<void> Appearance::setValue(const QString &key, const QJsonValue &value) const
{
    return editSettingsFile(m_path, formatVersion, [&](QJsonObject &root) {
        root.insert(key, value);
        return Result<void>();
    });
}

} // namespace gatehouse
