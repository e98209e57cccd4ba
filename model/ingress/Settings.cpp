#include "Settings.h"

#include "Discovery.h"
#include "Grammar.h"
#include "LabelSelector.h"

namespace gatehouse {
namespace {

std::optional<Controller> chooseController(const QList<Controller> &controllers, const QString &wantedClass)
{
    const QString ingressClass = wantedClass.isEmpty() ? u"nginx"_s : wantedClass;
    for (const Controller &controller : controllers) {
        if (controller.ingressClass() == ingressClass)
            return controller;
    }
    if (controllers.size() == 1 || (wantedClass.isEmpty() && !controllers.isEmpty()))
        return controllers.first();
    return std::nullopt;
}

Setting resolveSetting(const SettingSpec &spec, const Overrides &overrides, const StringMap &discovered)
{
    const std::array sources{std::pair(&overrides.flags, Setting::Origin::Flag),
                             std::pair(&overrides.saved, Setting::Origin::Saved),
                             std::pair(&discovered, Setting::Origin::Discovered)};
    for (const auto &[values, origin] : sources) {
        if (!values->contains(spec.name))
            continue;
        if (const auto value = spec.normalise(values->value(spec.name)))
            return {spec.name, *value, origin};
    }
    return {spec.name, spec.fallback, Setting::Origin::Default};
}

} // namespace

const QList<SettingSpec> &settingSpecs()
{
    using enum SettingSpec::Type;
    static const QString off = u"false"_s;
    static const QList<SettingSpec> specs{
        {u"ingress-class"_s, Text, u"nginx"_s, Phrase::tr("The class of the Ingresses that the controller takes.")},
        {u"rules"_s, Rules, u"current"_s, Phrase::tr("The rules of release 5.5 (current) or of early 2019 (legacy).")},
        {u"nginx-plus"_s, Bool, off, Phrase::tr("The controller runs NGINX Plus.")},
        {u"nginx-configmaps"_s, ObjectName, {}, Phrase::tr("The controller's ConfigMap.")},
        {u"default-server-tls-secret"_s,
         ObjectName,
         {},
         Phrase::tr("The certificate for hosts that no Ingress holds.")},
        {u"wildcard-tls-secret"_s, ObjectName, {}, Phrase::tr("The certificate for tls entries without a secretName.")},
        {u"watch-namespace"_s, Text, {}, Phrase::tr("The only namespaces that the controller watches.")},
        {u"watch-namespace-label"_s, Selector, {}, Phrase::tr("The labels of the namespaces that it watches.")},
        {u"watch-secret-namespace"_s, Text, {}, Phrase::tr("The only namespaces in which it sees Secrets.")},
        {u"enable-snippets"_s, Bool, off, Phrase::tr("Ingresses may carry NGINX snippets.")},
        {u"allow-empty-ingress-host"_s, Bool, off, Phrase::tr("A rule without a host takes the default server.")},
        {u"enable-custom-resources"_s, Bool, u"true"_s,
         Phrase::tr("VirtualServers, TransportServers and Policies count.")},
        {u"enable-tls-passthrough"_s, Bool, off, Phrase::tr("Passthrough TransportServers compete for hosts.")},
        {u"enable-cert-manager"_s, Bool, off, Phrase::tr("Solver Ingresses join the VirtualServer of their host.")},
        {u"enable-app-protect"_s, Bool, off, Phrase::tr("App Protect annotations are allowed.")},
        {u"enable-app-protect-dos"_s, Bool, off, Phrase::tr("The App Protect DoS annotation is allowed.")},
        {u"enable-internal-routes"_s, Bool, off, Phrase::tr("The service mesh annotation is allowed.")},
        {u"enable-directive-autoadjust"_s, Bool, off, Phrase::tr("Buffer sizes that do not fit are corrected.")},
        {u"enable-config-safety"_s, Bool, off, Phrase::tr("A file that NGINX refuses is taken back.")},
        {u"use-ingress-class-only"_s, Bool, off, Phrase::tr("Legacy rules: Ingresses without a class are ignored.")},
        {u"health-status"_s, Bool, off, Phrase::tr("The default server answers /nginx-health.")},
        {u"disable-ipv6"_s, Bool, off, Phrase::tr("NGINX listens on IPv4 only.")},
        {u"default-http-listener-port"_s, Port, u"80"_s, Phrase::tr("The default server's HTTP port.")},
        {u"default-https-listener-port"_s, Port, u"443"_s, Phrase::tr("The default server's HTTPS port.")},
    };
    return specs;
}

const SettingSpec *findSetting(const QString &name)
{
    const auto found = std::ranges::find(settingSpecs(), name, &SettingSpec::name);
    return found == settingSpecs().end() ? nullptr : &*found;
}

Result<QString> SettingSpec::normalise(const QString &value) const
{
    const auto wants = [&](const QString &form) {
        return failure(Error::BadInput, Tr::tr("The setting %1 must be %2, not \"%3\".").arg(name, form, value));
    };
    switch (type) {
    case Type::Bool:
        if (const auto on = parseBool(value))
            return *on ? u"true"_s : u"false"_s;
        return wants(Tr::tr("true or false"));
    case Type::ObjectName:
        if (!value.isEmpty() && (value.count(u'/') != 1 || value.startsWith(u'/') || value.endsWith(u'/')))
            return wants(Tr::tr("NAMESPACE/NAME"));
        break;
    case Type::Selector:
        if (!LabelSelector::parse(value))
            return wants(Tr::tr("a label selector"));
        break;
    case Type::Port:
        if (value.toUShort() == 0)
            return wants(Tr::tr("a port number"));
        break;
    case Type::Rules:
        if (value != "current"_L1 && value != "legacy"_L1)
            return wants(Tr::tr("current or legacy"));
        break;
    case Type::Text:
        break;
    }
    return value;
}

QString ControllerSettings::text(QStringView name) const
{
    const auto found = std::ranges::find_if(values, [&](const Setting &setting) { return setting.name == name; });
    if (found == values.end())
        qFatal("There is no setting %s", qPrintable(name.toString()));
    return found->value;
}

std::optional<ObjectKey> ControllerSettings::objectKey(QStringView name) const
{
    const QString value = text(name);
    return value.isEmpty() ? std::nullopt : std::optional(ObjectKey::parse(value));
}

Phrase ControllerSettings::describeOrigin(const Setting &setting) const
{
    switch (setting.origin) {
    case Setting::Origin::Flag:
        return Phrase::tr("the command line");
    case Setting::Origin::Saved:
        return Phrase::tr("saved for this context");
    case Setting::Origin::Discovered:
        return selected->workload.toString();
    case Setting::Origin::Default:
        break;
    }
    return Phrase::tr("default");
}

ControllerSettings resolveSettings(const State &state, const Overrides &overrides)
{
    const QString classKey = u"ingress-class"_s;
    ControllerSettings settings;
    settings.controllers = discoverControllers(state);
    settings.selected =
        chooseController(settings.controllers, overrides.flags.value(classKey, overrides.saved.value(classKey)));
    for (const SettingSpec &spec : settingSpecs())
        settings.values.append(
            resolveSetting(spec, overrides, settings.selected ? settings.selected->settings : StringMap()));

    settings.rules = settings.text(u"rules") == "legacy"_L1 ? Rules::Legacy : Rules::Current;
    settings.ingressClass = settings.text(classKey);
    settings.plus = settings.isOn(u"nginx-plus");
    settings.watchedNamespaces = settings.text(u"watch-namespace").split(u',', Qt::SkipEmptyParts);
    return settings;
}

} // namespace gatehouse
