#include "Settings.h"

#include "Discovery.h"
#include "Grammar.h"
#include "LabelSelector.h"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

namespace gatehouse {
namespace {

std::optional<Controller> chooseController(QList<Controller> controllers, const QString &wantedClass)
{
    if (wantedClass.isEmpty() && !std::ranges::all_of(controllers, &Controller::isScaledToZero))
        controllers.removeIf(std::mem_fn(&Controller::isScaledToZero));
    const QString ingressClass = wantedClass.isEmpty() ? u"nginx"_s : wantedClass;
    for (const Controller &controller : std::as_const(controllers)) {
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

void chooseRelease(ControllerSettings &settings, bool isNamed)
{
    if (const QString rules = settings.text(u"rules"); isNamed) {
        settings.release = rules == "legacy"_L1 ? Release::of2019() : Release::named(rules).value_or(Release());
        return;
    }
    const QString version = settings.selected ? settings.selected->version : QString();
    settings.release = Release::nearestTo(version);
    if (!settings.unreadController.isEmpty())
        settings.releaseAssumedBecause = Phrase::tr("%1 is not read").arg(settings.unreadController);
    else if (!settings.selected)
        settings.releaseAssumedBecause = Phrase::tr("no controller was found");
    else if (version.isEmpty())
        settings.releaseAssumedBecause = Phrase::tr("neither its image nor its labels name a release");
    else if (!Release::named(version) && !settings.release.isOf2019())
        settings.releaseAssumedBecause = Phrase::tr("Gatehouse has no rules for its release %1").arg(version);
}

} // namespace

const QList<SettingSpec> &settingSpecs()
{
    using enum SettingSpec::Type;
    static const QString off = u"false"_s;
    static const QList<SettingSpec> specs{
        {u"ingress-class"_s, Text, u"nginx"_s, Phrase::tr("The class of the Ingresses that the controller takes.")},
        {u"rules"_s, Rules, u"current"_s,
         Phrase::tr("The rules of a release such as 3.7, of 5.5.4 (current) or of early 2019 (legacy).")},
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
        {u"global-configuration"_s,
         ObjectName,
         {},
         Phrase::tr("The GlobalConfiguration with the controller's further listeners.")},
        {u"enable-oidc"_s, Bool, off, Phrase::tr("OpenID Connect Policies are allowed.")},
        {u"enable-external-dns"_s, Bool, off, Phrase::tr("VirtualServers may ask for DNS records.")},
        {u"enable-tls-passthrough"_s, Bool, off, Phrase::tr("Passthrough TransportServers compete for hosts.")},
        {u"enable-cert-manager"_s, Bool, off, Phrase::tr("Solver Ingresses join the VirtualServer of their host.")},
        {u"enable-app-protect"_s, Bool, off, Phrase::tr("App Protect annotations are allowed.")},
        {u"enable-app-protect-dos"_s, Bool, off, Phrase::tr("The App Protect DoS annotation is allowed.")},
        {u"enable-internal-routes"_s, Bool, off, Phrase::tr("The service mesh annotation is allowed.")},
        {u"enable-directive-autoadjust"_s, Bool, off, Phrase::tr("Buffer sizes that do not fit are corrected.")},
        {u"enable-config-safety"_s, Bool, off, Phrase::tr("A file that NGINX refuses is taken back.")},
        {u"ssl-dynamic-reload"_s, Bool, u"true"_s, Phrase::tr("NGINX loads a certificate at each handshake.")},
        {u"use-ingress-class-only"_s, Bool, off, Phrase::tr("Legacy rules: Ingresses without a class are ignored.")},
        {u"health-status"_s, Bool, off, Phrase::tr("The default server answers /nginx-health.")},
        {u"disable-ipv6"_s, Bool, off, Phrase::tr("NGINX listens on IPv4 only.")},
        {u"default-http-listener-port"_s, Port, u"80"_s, Phrase::tr("The default server's HTTP port.")},
        {u"default-https-listener-port"_s, Port, u"443"_s, Phrase::tr("The default server's HTTPS port.")},
        {u"tls-passthrough-port"_s, Port, u"443"_s, Phrase::tr("The port of all HTTPS where TLS is passed through.")},
        {u"nginx-status"_s, Bool, u"true"_s, Phrase::tr("NGINX's status page is on.")},
        {u"nginx-status-port"_s, Port, u"8080"_s, Phrase::tr("Its port, which no listener may then have.")},
        {u"enable-prometheus-metrics"_s, Bool, off, Phrase::tr("The controller serves metrics.")},
        {u"prometheus-metrics-listen-port"_s, Port, u"9113"_s,
         Phrase::tr("Its port, which no listener may then have.")},
        {u"enable-service-insight"_s, Bool, off, Phrase::tr("The controller serves the health of its hosts.")},
        {u"service-insight-listen-port"_s, Port, u"9114"_s, Phrase::tr("Its port, which no listener may then have.")},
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
        if (value == "current"_L1 || value == "legacy"_L1)
            break;
        if (releaseNamedBy(value).isEmpty())
            return wants(Tr::tr("current or legacy, or the version of a release"));
        return Release::named(value).map(&Release::name);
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
    const bool isLacked = found->origin != Setting::Origin::Default && !release.has(Feature::Type::Flags, found->name);
    return isLacked ? findSetting(found->name)->fallback : found->value;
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
        return selected ? Phrase(selected->workload.toString()) : Phrase::tr("the values of %1").arg(unreadController);
    case Setting::Origin::Default:
        break;
    }
    return Phrase::tr("default");
}

Phrase ControllerSettings::describeAssumedRelease() const
{
    return releaseAssumedBecause.isEmpty() ? Phrase()
                                           : Phrase::tr("The controller is judged as release %1, because %2.")
                                                 .arg(release.name(), releaseAssumedBecause);
}

bool ControllerSettings::takesCustomResources() const
{
    return release.has(Behaviour::KnowsCustomResources) && isOn(u"enable-custom-resources");
}

bool ControllerSettings::watches(const State &state, const QString &namespaceName) const
{
    if (!watchedNamespaces.isEmpty())
        return watchedNamespaces.contains(namespaceName);
    if (watchedLabels.isEmpty() || state.hidden(Kind::Namespace))
        return true;
    const Ptr<Object> found = state.find({Kind::Namespace, {{}, namespaceName}});
    StringMap labels = found ? found->labels : StringMap();
    labels.insert(u"kubernetes.io/metadata.name"_s, namespaceName);
    return LabelSelector::parse(watchedLabels).value_or(LabelSelector()).matches(labels);
}

QList<Controller> ControllerSettings::others() const
{
    QList<Controller> rest = controllers;
    rest.removeIf([this](const Controller &each) { return selected && selected->workload == each.workload; });
    return rest;
}

namespace {

ControllerSettings withValues(ControllerSettings settings, const StringMap &discovered, const Overrides &overrides)
{
    for (const SettingSpec &spec : settingSpecs())
        settings.values.append(resolveSetting(spec, overrides, discovered));

    settings.watchedLabels = settings.text(u"watch-namespace-label");
    settings.isNarrowed = overrides.flags.contains(u"controller"_s) || overrides.flags.contains(u"ingress-class"_s);
    settings.ingressClass = settings.text(u"ingress-class");
    settings.plus = settings.isOn(u"nginx-plus");
    settings.watchedNamespaces = settings.text(u"watch-namespace").split(u',', Qt::SkipEmptyParts);
    chooseRelease(settings, overrides.flags.contains(u"rules"_s) || overrides.saved.contains(u"rules"_s));
    return settings;
}

/// Of several, the one with the wanted class.
const UnreadPart *chooseUnreadController(const State &state, const QString &wantedClass)
{
    const UnreadPart *chosen = nullptr;
    for (const UnreadPart &part : state.unread()) {
        if (part.controllerSettings
            && (!chosen || part.controllerSettings->value(u"ingress-class"_s, u"nginx"_s) == wantedClass))
            chosen = &part;
    }
    return chosen;
}

} // namespace

ControllerSettings settingsOf(const QList<Controller> &controllers, const std::optional<Controller> &controller,
                              const Overrides &overrides)
{
    return withValues({.controllers = controllers, .selected = controller},
                      controller ? controller->settings : StringMap(), overrides);
}

ControllerSettings resolveSettings(const State &state, const Overrides &overrides)
{
    const QString classKey = u"ingress-class"_s;
    const QList<Controller> controllers = discoverControllers(state);
    const QString wantedClass = overrides.flags.value(classKey, overrides.saved.value(classKey));
    if (const QString name = overrides.flags.value(u"controller"_s); !name.isEmpty()) {
        const auto isNamed = [&name](const Controller &each) { return each.workload.key.toString() == name; };
        const auto named = std::ranges::find_if(controllers, isNamed);
        return settingsOf(controllers, named == controllers.end() ? std::nullopt : std::optional(*named), overrides);
    }
    const UnreadPart *unread = chooseUnreadController(state, wantedClass.isEmpty() ? u"nginx"_s : wantedClass);
    if (unread && controllers.isEmpty())
        return withValues({.unreadController = unread->label()}, *unread->controllerSettings, overrides);
    return settingsOf(controllers, chooseController(controllers, wantedClass), overrides);
}

Result<void> checkControllerFound(const ControllerSettings &settings, const Overrides &overrides)
{
    const auto name = overrides.flags.constFind(u"controller"_s);
    if (name == overrides.flags.cend() || (settings.selected && settings.selected->workload.key.toString() == *name))
        return {};
    QStringList names;
    for (const Controller &controller : settings.controllers)
        names.append(controller.workload.key.toString());
    if (names.isEmpty())
        return failure(Error::BadInput, Tr::tr("There is no controller \"%1\", and no other can be seen.").arg(*name));
    return failure(Error::BadInput,
                   Tr::tr("There is no controller \"%1\". Choose one of %2.").arg(*name, names.join(u", "_s)));
}

ControllerSettings settingsCarriedTo(const State &state, const ControllerSettings &settings, const Overrides &overrides)
{
    if (!settings.selected)
        return resolveSettings(state, overrides);
    const QList<Controller> controllers = discoverControllers(state);
    auto found = std::ranges::find(controllers, settings.selected->workload, &Controller::workload);
    if (found == controllers.end())
        found = std::ranges::find(controllers, settings.selected->ingressClass(), &Controller::ingressClass);
    if (found != controllers.end()) {
        // What the user has said of the release holds for the image that runs, and not for a new one.
        Overrides kept = overrides;
        if (found->version != settings.selected->version && !found->version.isEmpty()) {
            kept.flags.remove(u"rules"_s);
            kept.saved.remove(u"rules"_s);
        }
        return settingsOf(controllers, *found, kept);
    }

    ControllerSettings left = settings;
    left.controllers = controllers;
    left.selected.reset();
    for (Setting &setting : left.values) {
        if (setting.origin == Setting::Origin::Discovered)
            setting.origin = Setting::Origin::Default;
    }
    return left;
}

} // namespace gatehouse
