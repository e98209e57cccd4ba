#include "CheckedResource.h"

#include "FieldRules.h"
#include "LackedFields.h"
#include "Release.h"
#include "ResourceRules.h"
#include "Settings.h"
#include "SpecNode.h"

#include <QList>
#include <QSet>
#include <QString>
#include <QStringList>

#include <algorithm>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

const FieldRule &ruleFor(Kind kind)
{
    switch (kind) {
    case Kind::VirtualServer:
        return virtualServerRule();
    case Kind::VirtualServerRoute:
        return virtualServerRouteRule();
    case Kind::TransportServer:
        return transportServerRule();
    case Kind::Policy:
        return policyRule();
    default:
        return globalConfigurationRule();
    }
}

bool isWithin(const QString &field, const QString &path)
{
    return field.startsWith(path)
           && (field.size() == path.size() || field[path.size()] == u'.' || field[path.size()] == u'[');
}

/// Empty where that controller takes it.
Phrase whyIgnored(const CustomResource &resource, const ControllerSettings &controller, Reader &read)
{
    if (!controller.takesCustomResources())
        return Phrase::tr("The controller does not read custom resources.");
    if (resource.kind == Kind::GlobalConfiguration) {
        const bool isNamed = controller.objectKey(u"global-configuration") == resource.key;
        return isNamed ? Phrase() : Phrase::tr("The controller's -global-configuration does not name it.");
    }
    if (!resource.className.isEmpty() && resource.className != controller.ingressClass)
        return Phrase::tr("It has the class %1, and the controller %2.")
            .arg(resource.className, controller.ingressClass);
    if (!read.watches(resource.key.namespaceName, controller))
        return Phrase::tr("The controller does not watch its namespace.");
    return {};
}

void reportUnknownFields(CheckedResource &checked, const Validation &validation)
{
    for (const Validation::UnknownField &field : validation.unknownFields) {
        const Phrase fix = field.meant.isEmpty()
                               ? Phrase::tr("Check its spelling, and that the controller's release has it.")
                               : Phrase::tr("Write %1 instead.").arg(field.meant);
        checked.unknownFields.append(field.path);
        checked.findings.append(Finding(Code::FieldUnknown, checked.ref(), {field.path, fix, field.meant}));
    }
}

/// Two listeners share a port only if their addresses differ in both families.
class PortClaims
{
public:
    bool claim(const DeclaredListener &listener, const Release &release)
    {
        if (listener.protocol != "TCP"_L1 && !release.has(Behaviour::SharesHttpPortWithUdp)) {
            if (m_httpOrUdp.contains(listener.port))
                return false;
            m_httpOrUdp.insert(listener.port);
        }

        const QString port =
            u" %1 %2"_s.arg(QString::number(listener.port), listener.protocol == "UDP"_L1 ? u"UDP"_s : u"TCP"_s);
        const auto &[v4, v6] = listener.addresses;
        const QStringList places{(v4.isEmpty() ? u"0.0.0.0"_s : v4) + port, (v6.isEmpty() ? u"::"_s : v6) + port};
        if (std::ranges::any_of(places, [this](const QString &place) { return m_taken.contains(place); }))
            return false;
        m_taken << places[0] << places[1];
        return true;
    }

private:
    QSet<QString> m_taken;
    QSet<int> m_httpOrUdp;
};

void takeListeners(CheckedResource &checked, Validation &validation)
{
    QSet<QString> faulty;
    for (const Validation::Objection &objection : std::as_const(validation.objections))
        faulty.insert(objection.field.left(objection.field.indexOf(u']') + 1));

    QSet<QString> names;
    PortClaims ports;
    for (const SpecNode &node : checked.specNode()[u"listeners"].items()) {
        if (faulty.contains(node.path()))
            continue;
        const DeclaredListener listener{.name = node[u"name"].text(),
                                        .protocol = node[u"protocol"].text(),
                                        .port = static_cast<int>(node[u"port"].number()),
                                        .isTls = node[u"ssl"].isOn(),
                                        .addresses = {node[u"ipv4"].text(), node[u"ipv6"].text()}};
        if (names.contains(listener.name))
            validation.object(node[u"name"], Phrase::tr("is taken by an earlier listener"));
        else if (!ports.claim(listener, validation.settings.release))
            validation.object(node[u"port"], Phrase::tr("is taken by an earlier listener"));
        else
            checked.listeners.append(listener);
        names.insert(listener.name);
    }
}

void addNamed(QList<ObjectRef> &named, Kind kind, const SpecNode &name, const QString &namespaceName = {})
{
    if (name.isSet())
        named.append({kind, ObjectKey::parse(name.text(), namespaceName.isEmpty() ? name.owner().key.namespaceName
                                                                                  : namespaceName)});
}

void addNamedByPolicy(QList<ObjectRef> &named, const SpecNode &spec)
{
    static const QStringList secretFields =
        u"secret clientSecret clientCertSecret tlsSecret trustedCertSecret"_s.split(u' ');
    const QStringList types = spec.value().toObject().keys();
    for (const QString &type : types) {
        for (const QString &field : secretFields)
            addNamed(named, Kind::Secret, spec[type][field]);
    }
    addNamed(named, Kind::Service, spec[u"externalAuth"][u"authServiceName"]);
}

} // namespace

std::optional<Doubt> CheckedResource::doubtWithin(const QStringList &paths) const
{
    for (const QString &field : unknownFields) {
        if (std::ranges::any_of(paths, [&](const QString &path) { return isWithin(field, path); }))
            return Doubt{Phrase::tr("Gatehouse does not know the field %1 of %2").arg(field, ref().toString()),
                         {{}, ref(), field}};
    }
    return std::nullopt;
}

bool isPassthrough(const CustomResource &resource)
{
    return resource.kind == Kind::TransportServer && resource.spec["listener"_L1]["name"_L1] == "tls-passthrough"_L1;
}

QList<ObjectRef> objectsNamedBy(const CustomResource &resource)
{
    const SpecNode spec(resource);
    QList<ObjectRef> named;
    if (resource.kind == Kind::Policy) {
        addNamedByPolicy(named, spec);
        return named;
    }
    addNamed(named, Kind::Secret, spec[u"tls"][u"secret"]);
    for (const SpecNode &part : QList{spec} + spec[u"routes"].items() + spec[u"subroutes"].items()) {
        addNamed(named, Kind::VirtualServerRoute, part[u"route"]);
        for (const SpecNode &policy : part[u"policies"].items())
            addNamed(named, Kind::Policy, policy[u"name"], policy[u"namespace"].text());
    }
    for (const SpecNode &upstream : spec[u"upstreams"].items()) {
        addNamed(named, Kind::Service, upstream[u"service"]);
        addNamed(named, Kind::Service, upstream[u"backup"]);
    }
    return named;
}

CheckedResource validated(const Ptr<CustomResource> &resource, const ControllerSettings &settings)
{
    const Release &release = settings.release;
    const ReadSpec read = readSpec(*resource, release);
    CheckedResource checked{.source = resource, .spec = read.spec, .verdict = Verdict::Accepted};
    for (const ReadSpec::Dropped &field : read.dropped)
        checked.findings.append(
            Finding(Code::ControllerOlder, checked.ref(), {field.path, release.describeLack(field.feature)}));

    Validation validation(settings);
    ruleFor(resource->kind).apply(checked.specNode(), validation);
    if (resource->kind == Kind::GlobalConfiguration)
        takeListeners(checked, validation);
    const bool isOutdated = resource->isAlpha && release.has(Behaviour::DropsV1Alpha1);
    if (isOutdated)
        validation.objections.append({u"apiVersion"_s, Phrase::tr("must be %1").arg(u"k8s.nginx.org/v1"_s)});
    reportUnknownFields(checked, validation);
    if (validation.objections.isEmpty())
        return checked;

    const bool keepsTheRest =
        resource->kind == Kind::GlobalConfiguration && release.has(Behaviour::DropsBadListenersAlone) && !isOutdated;
    for (const Validation::Objection &objection : std::as_const(validation.objections))
        checked.findings.append(Finding(keepsTheRest ? Code::ListenerInvalid : Code::ResourceInvalid, checked.ref(),
                                        {objection.field, objection.reason}));
    checked.verdict = keepsTheRest ? Verdict::Warning : Verdict::Rejected;
    return checked;
}

std::optional<CheckedResource> checkResource(const ObjectRef &ref, Reader &read)
{
    const auto resource = read.find<CustomResource>(ref.key, ref.kind);
    if (!resource)
        return std::nullopt;
    CheckedResource checked{
        .source = resource, .spec = resource->spec, .note = whyIgnored(*resource, read.settings, read)};
    if (!checked.note.isEmpty()) {
        for (const ControllerSettings &other : read.otherControllers()) {
            if (!checked.otherController && whyIgnored(*resource, other, read).isEmpty())
                checked.otherController = other.selected->workload;
        }
        return checked;
    }

    if (!resource->isOutline)
        return validated(resource, read.settings);
    checked.verdict = resource->isMarkedRejected() ? Verdict::Rejected : Verdict::Accepted;
    checked.uncertainBecause = Phrase::tr("the snapshot did not keep the spec of %1").arg(ref.toString());
    return checked;
}

const DeclaredListener *KnownListeners::named(const QString &name) const
{
    const auto found = std::ranges::find(all, name, &DeclaredListener::name);
    return found == all.end() ? nullptr : &*found;
}

KnownListeners listenersOfController(Reader &read)
{
    const auto key = read.settings.objectKey(u"global-configuration");
    if (!key && !read.settings.selected && read.settings.unreadController.isEmpty()) {
        if (const Phrase hidden = read.hiddenBecause(Kind::Deployment); !hidden.isEmpty())
            return {.hiddenBecause = Phrase::tr("no controller is visible, and %1").arg(hidden)};
        return {.absentBecause = Phrase::tr("no controller was found, and no --global-configuration was given")};
    }
    if (!key)
        return {.absentBecause = Phrase::tr("the controller has no -global-configuration")};
    const Shared<CheckedResource> &checked = read.row(read.tables.checkedResources, {Kind::GlobalConfiguration, *key});
    if (checked && !checked->isValid())
        return {.absentBecause = Phrase::tr("GlobalConfiguration %1 is rejected").arg(key->toString())};
    if (checked)
        return {.hiddenBecause = checked->source->isOutline ? checked->uncertainBecause : Phrase(),
                .all = checked->listeners};
    if (const Phrase hidden = read.hiddenBecause(Kind::GlobalConfiguration, key->namespaceName); !hidden.isEmpty())
        return {.hiddenBecause = hidden};
    return {.absentBecause = Phrase::tr("there is no GlobalConfiguration %1").arg(key->toString())};
}

std::optional<ObjectRef> holderOf(const QString &host, Reader &read)
{
    const Shared<HostContest> &contest = read.row(read.tables.contests, host);
    return contest ? contest->holder : std::nullopt;
}

} // namespace gatehouse
