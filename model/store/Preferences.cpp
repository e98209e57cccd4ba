#include "Preferences.h"

#include "Manifest.h"

#include <QDir>
#include <QJsonDocument>
#include <QSaveFile>
#include <QStandardPaths>

namespace gatehouse {

QString Preferences::defaultPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + u"/gatehouse/settings.json"_s;
}

Result<QJsonObject> Preferences::load() const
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

Result<StringMap> Preferences::controllerSettings(const QString &context) const
{
    return load().map([&](const QJsonObject &root) {
        const QJsonObject saved = root["contexts"_L1][context]["controller"_L1].toObject();
        StringMap settings;
        for (auto setting = saved.begin(); setting != saved.end(); ++setting)
            settings.insert(setting.key(), setting.value().toVariant().toString());
        return settings;
    });
}

Result<void> Preferences::saveControllerSettings(const QString &context, const StringMap &settings) const
{
    auto root = load();
    if (!root)
        return failure(root);
    QJsonObject controller;
    for (const auto &[name, value] : settings.asKeyValueRange())
        controller[name] = value;
    QJsonObject contexts = root->value("contexts"_L1).toObject();
    QJsonObject entry = contexts[context].toObject();
    entry["controller"_L1] = controller;
    contexts[context] = entry;
    root->insert("contexts"_L1, contexts);

    QDir().mkpath(QFileInfo(m_path).absolutePath());
    QSaveFile file(m_path);
    if (!file.open(QIODevice::WriteOnly) || file.write(QJsonDocument(*root).toJson()) < 0 || !file.commit())
        return failure(Error::BadInput, Tr::tr("Cannot write %1: %2.").arg(m_path, file.errorString()));
    return {};
}

} // namespace gatehouse
