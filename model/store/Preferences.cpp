#include "Preferences.h"

#include "Names.h"
#include "SettingsFile.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLockFile>
#include <QSaveFile>
#include <QStandardPaths>

namespace gatehouse {

const QStringList &ContextProfile::colours()
{
    static const QStringList names{u"red"_s, u"amber"_s, u"green"_s, u"blue"_s, u"grey"_s};
    return names;
}

QString Preferences::defaultPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + u"/gatehouse/settings.json"_s;
}

Result<QJsonObject> Preferences::load() const
{
    return readSettingsFile(m_path, formatVersion);
}

Result<void> Preferences::edit(const QString &section, const QString &name,
                               const std::function<void(QJsonObject &)> &change) const
{
    QDir().mkpath(QFileInfo(m_path).absolutePath());
    QLockFile lock(m_path + u".lock"_s);
    if (!lock.tryLock(2000) && lock.error() == QLockFile::LockFailedError)
        return failure(Error::BadInput, Tr::tr("Another Gatehouse is writing %1. Try again.").arg(m_path));
    auto root = load();
    if (!root)
        return failure(root);
    QJsonObject entries = root->value(section).toObject();
    QJsonObject entry = entries.take(name).toObject();
    change(entry);
    if (!entry.isEmpty())
        entries[name] = entry;
    root->insert(section, entries);
    return writeAtomically(m_path, QJsonDocument(*root).toJson());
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
    QJsonObject controller;
    for (const auto &[name, value] : settings.asKeyValueRange())
        controller[name] = value;
    return edit(u"contexts"_s, context, [&](QJsonObject &entry) { entry["controller"_L1] = controller; });
}

Result<QMap<QString, ContextProfile>> Preferences::profiles() const
{
    return load().map([](const QJsonObject &root) {
        QMap<QString, ContextProfile> all;
        for (const QString &name : root["contexts"_L1].toObject().keys()) {
            const QJsonValue entry = root["contexts"_L1][name];
            const QJsonValue audit = entry["alwaysAudit"_L1];
            // In doubt, the file asks for audit mode.
            all[name] = {entry["namespaces"_L1].toVariant().toStringList(), entry["word"_L1].toString(),
                         entry["colour"_L1].toString(), !audit.isUndefined() && audit.toBool(true)};
            all[name].namespaces.removeIf(std::not_fn(isDnsLabel));
        }
        return all;
    });
}

Result<ContextProfile> Preferences::profile(const QString &context) const
{
    return profiles().map([&](const QMap<QString, ContextProfile> &all) { return all.value(context); });
}

Result<void> Preferences::saveProfile(const QString &context, const ContextProfile &profile) const
{
    if (const auto bad = std::ranges::find_if_not(profile.namespaces, isDnsLabel); bad != profile.namespaces.end())
        return failure(Error::BadInput, Tr::tr("\"%1\" is not the name of a namespace.").arg(*bad));
    return edit(u"contexts"_s, context, [&](QJsonObject &entry) {
        entry["namespaces"_L1] = QJsonArray::fromStringList(profile.namespaces);
        entry["word"_L1] = profile.word;
        entry["colour"_L1] = profile.colour;
        entry["alwaysAudit"_L1] = profile.alwaysAudit;
    });
}

Result<QMap<ObjectKey, QString>> Preferences::pairings(const QString &context) const
{
    return load().map([&](const QJsonObject &root) {
        const QJsonObject saved = root["contexts"_L1][context]["vclusters"_L1].toObject();
        QMap<ObjectKey, QString> paired;
        for (const QString &vcluster : saved.keys())
            paired.insert(ObjectKey::parse(vcluster), saved[vcluster].toString());
        return paired;
    });
}

Result<void> Preferences::savePairing(const QString &context, const ObjectKey &vcluster,
                                      const QString &virtualContext) const
{
    return edit(u"contexts"_s, context, [&](QJsonObject &entry) {
        QJsonObject saved = entry.value("vclusters"_L1).toObject();
        saved.insert(vcluster.toString(),
                     virtualContext.isEmpty() ? QJsonValue::Undefined : QJsonValue(virtualContext));
        entry["vclusters"_L1] = saved;
    });
}

Result<QList<SavedConnection>> Preferences::connections() const
{
    return load().map([](const QJsonObject &root) {
        QList<SavedConnection> all;
        for (const QString &name : root["connections"_L1].toObject().keys()) {
            const QJsonValue entry = root["connections"_L1][name];
            all.append({name, entry["server"_L1].toString(), entry["authorities"_L1].toString().toUtf8(),
                        entry["certificates"_L1].toString().toUtf8()});
        }
        return all;
    });
}

Result<void> Preferences::addConnection(const SavedConnection &connection) const
{
    return edit(u"connections"_s, connection.name, [&](QJsonObject &entry) {
        entry = {{u"server"_s, connection.server},
                 {u"authorities"_s, QString::fromUtf8(connection.authorities)},
                 {u"certificates"_s, QString::fromUtf8(connection.certificates)}};
    });
}

Result<void> Preferences::removeConnection(const QString &name) const
{
    return edit(u"connections"_s, name, [](QJsonObject &entry) { entry = {}; });
}

Result<void> writeAtomically(const QString &path, const QByteArray &content)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) < 0 || !file.commit())
        return failure(Error::BadInput, Tr::tr("Cannot write %1: %2.").arg(path, file.errorString()));
    return {};
}

} // namespace gatehouse
