#include "Preferences.h"

#include "Names.h"
#include "SettingsFile.h"

#include <QJsonArray>
#include <QJsonValue>
#include <QStandardPaths>
#include <QVariant>

#include <algorithm>

namespace gatehouse {
namespace {

ContextProfile profileIn(const QJsonValue &entry)
{
    const QJsonValue audit = entry["alwaysAudit"_L1];
    ContextProfile profile{.namespaces = entry["namespaces"_L1].toVariant().toStringList(),
                           .word = entry["word"_L1].toString(),
                           .colour = entry["colour"_L1].toString(),
                           // Any value but false turns audit mode on.
                           .alwaysAudit = !audit.isUndefined() && audit.toBool(true),
                           .isPinned = entry["pinned"_L1].toBool()};
    profile.namespaces.removeIf(std::not_fn(isDnsLabel));
    return profile;
}

} // namespace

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
                               const std::function<Result<void>(QJsonObject &)> &change) const
{
    return editSettingsFile(m_path, formatVersion, [&](QJsonObject &root) {
        QJsonObject entries = root.value(section).toObject();
        QJsonObject entry = entries.take(name).toObject();
        return change(entry).map([&] {
            if (!entry.isEmpty())
                entries[name] = entry;
            root.insert(section, entries);
        });
    });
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

Result<void> Preferences::saveControllerSettings(const QString &context, const StringMap &settings,
                                                 const StringMap &before) const
{
    return edit(u"contexts"_s, context, [&](QJsonObject &entry) {
        QJsonObject controller = entry.value("controller"_L1).toObject();
        for (const QString &name : before.keys() + settings.keys()) {
            if (!settings.contains(name))
                controller.remove(name);
            else if (!before.contains(name) || before[name] != settings[name])
                controller[name] = settings[name];
        }
        entry["controller"_L1] = controller;
        return Result<void>();
    });
}

Result<QMap<QString, ContextProfile>> Preferences::profiles() const
{
    return load().map([](const QJsonObject &root) {
        QMap<QString, ContextProfile> all;
        for (const QString &name : root["contexts"_L1].toObject().keys())
            all[name] = profileIn(root["contexts"_L1][name]);
        return all;
    });
}

Result<ContextProfile> Preferences::profile(const QString &context) const
{
    return profiles().map([&](const QMap<QString, ContextProfile> &all) { return all.value(context); });
}

Result<ContextProfile> Preferences::editProfile(const QString &context,
                                                const std::function<void(ContextProfile &)> &change) const
{
    ContextProfile profile;
    const auto saved = edit(u"contexts"_s, context, [&](QJsonObject &entry) -> Result<void> {
        profile = profileIn(entry);
        change(profile);
        if (const auto bad = std::ranges::find_if_not(profile.namespaces, isDnsLabel); bad != profile.namespaces.end())
            return failure(Error::BadInput, Tr::tr("\"%1\" is not the name of a namespace.").arg(*bad));
        entry["namespaces"_L1] = QJsonArray::fromStringList(profile.namespaces);
        entry["word"_L1] = profile.word;
        entry["colour"_L1] = profile.colour;
        entry["alwaysAudit"_L1] = profile.alwaysAudit;
        entry["pinned"_L1] = profile.isPinned;
        return {};
    });
    return saved.map([&] { return profile; });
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
        return Result<void>();
    });
}

Result<QList<SavedConnection>> Preferences::connections() const
{
    return load().map([](const QJsonObject &root) {
        QList<SavedConnection> all;
        for (const QString &name : root["connections"_L1].toObject().keys()) {
            const QJsonValue entry = root["connections"_L1][name];
            all.append({.name = name,
                        .server = entry["server"_L1].toString(),
                        .authorities = entry["authorities"_L1].toString().toUtf8(),
                        .certificates = entry["certificates"_L1].toString().toUtf8()});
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
        return Result<void>();
    });
}

Result<void> Preferences::removeConnection(const QString &name) const
{
    return edit(u"connections"_s, name, [](QJsonObject &entry) {
        entry = {};
        return Result<void>();
    });
}

} // namespace gatehouse
