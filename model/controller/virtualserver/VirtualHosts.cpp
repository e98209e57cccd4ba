#include "AuthLocations.h"
#include "Certificates.h"
#include "CheckedIngress.h"
#include "Delegation.h"
#include "Policies.h"
#include "ResourceRules.h"
#include "ResourceTuning.h"
#include "RoutePath.h"
#include "RouteTranslator.h"
#include "Secret.h"
#include "SecretCheck.h"
#include "SpecNode.h"
#include "Upstreams.h"
#include "VirtualServerAdvice.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QList>
#include <QRegularExpression>
#include <QString>
#include <QStringList>

#include <optional>
#include <utility>

namespace gatehouse {
namespace {

/// What NGINX listens on without a `listen`, for any user but root.
constexpr int portOfLastResort = 8000;

/// The solver Ingress as the VirtualServerRoute that the controller makes of it.
SpecNode specOfSolver(const Ingress &solver)
{
    const IngressPath &path = solver.rules.first().paths.first();
    const QString name = u"challenge"_s;
    const QJsonObject upstream{
        {u"name"_s, name}, {u"service"_s, path.backend.service}, {u"port"_s, path.backend.port.number}};
    const QJsonObject route{{u"path"_s, spellingOf(path)}, {u"action"_s, QJsonObject{{u"pass"_s, name}}}};
    return {solver.ref(), {{u"upstreams"_s, QJsonArray{upstream}}, {u"subroutes"_s, QJsonArray{route}}}};
}

QList<SpecNode> solversFor(const QString &host, Reader &read)
{
    QList<SpecNode> specs;
    if (!read.settings.isOn(u"enable-cert-manager"))
        return specs;
    for (const ObjectKey &key : read.members(read.tables.claimantsByHost, host)) {
        const CheckedIngress &checked = *read.row(read.tables.checked, key);
        const Ingress &ingress = *checked.source;
        if (isServed(checked.verdict) && isSolver(ingress) && checked.firstHost() == host
            && !ingress.rules.first().paths.isEmpty())
            specs.append(specOfSolver(ingress));
    }
    return specs;
}

class HostTranslator
{
public:
    HostTranslator(const CheckedResource &checked, Reader &read)
        : m_checked(checked), m_spec(checked.specNode()),
          m_read(read), m_host{{.block = {{checked.source->host, checked.ref()}}}}, m_server(m_host.server.block),
          m_remarks(m_host.server.remarks), m_helpers(m_server, read)
    {}

    VirtualHost run()
    {
        const Delegation delegation = delegationOf(m_checked, m_remarks, m_read);
        const QList<SpecNode> solvers = solversFor(m_server.name, m_read);
        m_host.misfits = delegation.misfits;
        if (!m_remarks.uncertainBecause.isEmpty())
            m_server.steps.append(Doubt{m_remarks.uncertainBecause, m_spec[u"routes"].place()});
        translateServer();
        adviseOnServer(m_spec, !solvers.isEmpty(), m_host.server, m_read);

        QList<SpecNode> specs{m_spec};
        for (const AttachedRoute &attached : delegation.attached)
            specs.append(attached.route->specNode());
        RouteTranslator routes(m_server, specs + solvers, m_read);
        addGroup(routes, m_spec, &m_checked, {});
        for (const AttachedRoute &attached : delegation.attached)
            addGroup(routes, attached.route->specNode(), attached.route.get(), attached);
        for (const SpecNode &solver : solvers)
            addGroup(routes, solver, nullptr, {});

        m_server.helpers += m_helpers.locations();
        for (const SpecNode &route : m_spec[u"routes"].items()) {
            if (delegates(route))
                adviseOnGap(route, m_host);
        }
        // Its certificate is loaded, and no client ever gets it.
        if (m_server.tlsPorts.isEmpty() && !m_server.hasUnloadableCertificate)
            m_server.tls = {};
        return m_host;
    }

private:
    void translateServer()
    {
        const SpecNode gunzip = m_spec[u"gunzip"];
        m_server.tuning =
            ResourceTuning::of({.gunzip = gunzip.isOn() ? gunzip.option() : Option()}, m_read.globals.config);
        placeTls();
        placeListeners();
        addDoubts();
        addRedirect();
        const QList<Step> policies = applyList(m_spec[u"policies"], {.isOfServer = true}, m_remarks);
        m_server.steps += policies;
        m_helpers.add(policies, m_server.owner);
        addSettings();
        judgeCertificate(m_host.server, m_read);
    }

    void placeTls()
    {
        const SpecNode tls = m_spec[u"tls"];
        if (tls[u"secret"].isSet()) {
            const ObjectKey key{m_server.owner.key.namespaceName, tls[u"secret"].text()};
            m_server.tls = useOwnCertificate(m_server.owner, m_server.name, key, m_remarks, m_read);
        } else if (tls && m_read.settings.objectKey(wildcardCertificateSetting)) {
            m_server.tls = specialCertificate(wildcardCertificateSetting, m_read).tls;
            m_remarks.secretUses.append(
                {.user = m_server.owner, .host = m_server.name, .secret = *m_server.tls.secret});
        }
    }

    void placeListeners()
    {
        const bool hasTls = m_server.tls.state != TlsState::None;
        const SpecNode listener = m_spec[u"listener"];
        const KnownListeners known = listener ? listenersOfController(m_read) : KnownListeners();
        if (!known.hiddenBecause.isEmpty()) {
            m_remarks.uncertainBecause = known.hiddenBecause;
            m_server.steps.append(Doubt{known.hiddenBecause, listener.place()});
        }
        if (!listener || !known.hiddenBecause.isEmpty()) {
            m_server.plainPorts = {80};
            m_server.tlsPorts = hasTls ? QList{443} : QList<int>();
        } else {
            m_remarks.drawsWarning = m_remarks.drawsWarning || !known.absentBecause.isEmpty();
            m_server.plainPorts = portOf(listener[u"http"], false, known);
            m_server.tlsPorts = portOf(listener[u"https"], true, known);
        }

        const SpecNode https = listener[u"https"];
        if (!hasTls)
            m_server.tlsPorts.clear();
        else if (m_read.globals.passesTlsThrough)
            m_server.tlsPorts = {m_read.globals.httpsPort};
        if (https.isSet() && (!hasTls || m_read.globals.passesTlsThrough))
            reportUnused(https,
                         hasTls ? Phrase::tr("all HTTPS comes through the passthrough port")
                                : Phrase::tr("the host has no TLS"),
                         m_remarks)
                .at(m_server.name);
        if (m_server.plainPorts.isEmpty() && m_server.tlsPorts.isEmpty()) {
            m_server.plainPorts = {portOfLastResort};
            m_remarks
                .report(Code::TlsOff, m_server.owner,
                        {Phrase::tr("it has no listener left, and NGINX then serves it as plain HTTP on port 8000"),
                         Phrase::tr("Name a listener that exists in spec.listener, or remove that.")})
                .at(m_server.name)
                .as(Severity::Error);
        }
    }

    /// Empty where that side does not listen.
    QList<int> portOf(const SpecNode &name, bool isTls, const KnownListeners &known)
    {
        if (!name.isSet())
            return {};
        const DeclaredListener *listener = known.named(name.text());
        if (listener && listener->protocol == "HTTP"_L1 && listener->isTls == isTls) {
            if (listener->addresses != ListenAddresses())
                m_server.boundTo.insert({listener->port, isTls}, listener->addresses);
            return {listener->port};
        }
        Phrase cause = known.absentBecause.isEmpty()
                           ? Phrase::tr("the GlobalConfiguration has no valid one of that name")
                           : known.absentBecause;
        if (listener && listener->protocol != "HTTP"_L1)
            cause = Phrase::tr("that listener's protocol is %1").arg(listener->protocol);
        else if (listener)
            cause = isTls ? Phrase::tr("that listener lacks ssl") : Phrase::tr("that listener has ssl");
        m_remarks.drawsWarning = m_remarks.drawsWarning || !listener || listener->isTls != isTls;
        const Phrase loss = isTls ? Phrase::tr("it has no HTTPS listener") : Phrase::tr("it has no HTTP listener");
        m_remarks.report(Code::ListenerMissing, m_server.owner, {name.text(), cause, loss}).at(m_server.name);
        return {};
    }

    /// A field that is not known may do anything, unless it belongs to one route or upstream.
    void addDoubts()
    {
        QStringList delegating;
        for (const SpecNode &route : m_spec[u"routes"].items()) {
            if (delegates(route))
                delegating.append(route.path());
        }
        if (const auto doubt = m_checked.doubtWithin(topLevelFieldsOf(m_checked) + delegating))
            m_server.steps.append(*doubt);
        if (m_spec[u"internalRoute"].isOn() && m_read.settings.isOn(u"enable-internal-routes"))
            m_server.steps.append(
                Doubt{Phrase::tr("the service mesh is not modelled"), m_spec[u"internalRoute"].place()});
        if (m_read.globals.hasCustomResourceTemplate)
            m_server.steps.append(Doubt{Phrase::tr("the controller has a custom template"), m_spec.place()});
    }

    static QStringList topLevelFieldsOf(const CheckedResource &checked)
    {
        static const QRegularExpression ofOnePart(
            uR"(^spec\.((sub)?routes\[|upstreams\[|externalDNS\.|tls\.cert-manager\.))"_s);
        QStringList fields = checked.unknownFields;
        fields.removeIf([](const QString &field) { return field.contains(ofOnePart); });
        return fields;
    }

    void addRedirect()
    {
        const SpecNode redirect = m_spec[u"tls"][u"redirect"];
        if (!redirect[u"enable"].isOn())
            return;
        const bool isForwarded = redirect[u"basedOn"].text() == "x-forwarded-proto"_L1;
        m_server.steps.append(
            RedirectIf{.when = isForwarded ? RedirectIf::When::ForwardedAsHttp : RedirectIf::When::PlainHttp,
                       .status = redirect[u"code"].text(u"301"_s),
                       .origin = redirect.place()});
    }

    void addSettings()
    {
        const bool takesSnippets = m_read.settings.isOn(u"enable-snippets");
        const SpecNode own = m_spec[u"server-snippets"];
        const Option snippet =
            takesSnippets && own.isSet() ? own.option() : m_read.globals.config->get(u"server-snippets"_s);
        if (!snippet.value.isEmpty())
            m_server.steps.append(Snippet{snippet});
        if (takesSnippets)
            m_server.fileSnippet = m_spec[u"http-snippets"].option();
        if (const SpecNode inheritance = m_spec[u"add-header-inherit"]; inheritance.isSet())
            m_server.steps.append(ResponseHeaders{.inheritance = inheritance.option()});
        if (const SpecNode dos = m_spec[u"dos"]; dos.isSet())
            m_server.steps.append(Unmodelled{
                .directive = u"app_protect_dos_enable"_s, .origin = dos.option(), .mayKeepClientsOut = true});
    }

    QList<Step> applyList(const SpecNode &names, PolicyList list, Remarks &remarks)
    {
        if (!names.isSet())
            return {};
        list.user = names.owner();
        list.server = m_server.owner;
        list.host = m_server.name;
        list.hasTls = m_server.tls.state != TlsState::None;
        list.openIdUsed = m_openId;
        list.origin = names.place();
        for (const SpecNode &name : names.items())
            list.policies.append({name[u"namespace"].text(list.user.key.namespaceName), name[u"name"].text()});
        QList<Step> steps = applyPolicies(list, remarks, m_read);
        for (const Authenticate *login : stepsOfKind<Authenticate>(steps)) {
            if (login->scheme == Authenticate::Scheme::Session)
                m_openId = login->origin.setBy->key;
        }
        return steps;
    }

    /// A release that does not confine a route's oidc Policy gives it to every route that follows.
    void carryOpenId(QList<Step> &steps)
    {
        if (m_read.release.has(Behaviour::ConfinesOpenId))
            return;
        const QList<const Authenticate *> logins = stepsOfKind<Authenticate>(steps);
        const auto own = std::ranges::find(logins, Authenticate::Scheme::Session, &Authenticate::scheme);
        if (own != logins.end())
            m_carriedLogin = **own;
        else if (m_carriedLogin)
            steps.append(*m_carriedLogin);
    }

    /// Its own, or else those of its parent route.
    QList<Step> policiesOf(const SpecNode &route, const AttachedRoute &attached, LocationGroup &group)
    {
        const QString path = RoutePath(route[u"path"].text()).text;
        const SpecNode inherited = attached.inherited(u"policies");
        const PolicyList asParent{.locationsNamespace = group.id.source.key.namespaceName};
        const bool hasOwn = route[u"policies"].isSet();
        QList<Step> steps = hasOwn ? applyList(route[u"policies"], {.path = path}, group.remarks)
                                   : applyList(inherited, asParent, m_remarks);

        QList<Step> passedOver;
        if (hasOwn && inherited) {
            Remarks unheard;
            const auto openId = m_openId;
            passedOver = applyList(inherited, asParent, unheard);
            m_openId = openId;
        }
        carryOpenId(steps);
        adviseOnLostGuards(steps, passedOver, m_server, route, group.remarks);
        if (const ExternalAuth *repeated = m_helpers.add(steps, group.id.source)) {
            group.remarks.drawsWarning = true;
            group.remarks
                .report(Code::PolicyIgnored, group.id.source,
                        {repeated->origin.setBy->key.toString(),
                         Phrase::tr(
                             "its authURI is in use on this host already, and the first Policy that has it decides")})
                .at(m_server.name, path)
                .fixedBy(
                    Phrase::tr("Name the Policy once, in spec.policies, or give each Policy an authURI of its own."));
        }
        return steps;
    }

    void addGroup(RouteTranslator &routes, const SpecNode &spec, const CheckedResource *checked,
                  const AttachedRoute &attached)
    {
        LocationGroup group{.id = {m_server.id(), spec.owner()}, .place = m_host.groups.size()};
        const bool isOwn = checked == &m_checked;
        const auto doubt = checked && !isOwn ? checked->doubtWithin(topLevelFieldsOf(*checked)) : std::nullopt;
        routes.start(group, spec, checked);
        QList<SpecNode> written;
        for (int time = 0; time < attached.times; ++time)
            written += spec[isOwn ? u"routes" : u"subroutes"].items();
        for (const SpecNode &route : std::as_const(written)) {
            const auto ownOrInherited = [&](QStringView field) {
                return route[field].isSet() ? route[field] : attached.inherited(field);
            };
            const Finding place =
                Finding(Code::SnippetDropped, spec.owner())
                    .at(m_server.name,
                        delegates(route) ? std::nullopt : std::optional(RoutePath(route[u"path"].text()).text));
            adviseOnSnippet(route[u"location-snippets"], place, group.remarks, m_read);
            if (delegates(route) && !isOwn)
                reportCrash(route, group.remarks);
            if (delegates(route))
                continue;
            RouteSource source{.route = route,
                               .errorPages =
                                   route[u"errorPages"] ? route[u"errorPages"] : attached.inherited(u"errorPages"),
                               .snippet = ownOrInherited(u"location-snippets"),
                               .headerInheritance = ownOrInherited(u"add-header-inherit"),
                               .policies = policiesOf(route, attached, group)};
            if (doubt)
                source.policies.prepend(*doubt);
            routes.add(source);
        }
        m_server.helpers += routes.spareUpstreams();
        m_host.groups.insert(group.id.source, group);
    }

    void reportCrash(const SpecNode &subroute, Remarks &remarks) const
    {
        remarks
            .report(Code::ControllerCrash, subroute.owner(),
                    {Phrase::tr("%1 passes validation, and then has no action").arg(subroute.path()),
                     Phrase::tr("Replace that routeSelector by an action; only a VirtualServer can hand paths on.")})
            .at(m_server.name);
    }

    const CheckedResource &m_checked;
    const SpecNode m_spec;
    Reader &m_read;
    VirtualHost m_host;
    ServerBlock &m_server;
    Remarks &m_remarks;
    AuthLocations m_helpers;
    std::optional<ObjectKey> m_openId;
    std::optional<Authenticate> m_carriedLogin;
};

/// Of an owner whose spec is not known.
TranslatedServer outlineOf(const CustomResource &owner)
{
    TranslatedServer translated{.block = {{owner.host, owner.ref()}}};
    translated.block.isModelled = false;
    translated.block.tls.state = TlsState::Unknown;
    return translated;
}

} // namespace

std::optional<VirtualHost> translateVirtualServer(const ObjectKey &key, Reader &read)
{
    const Shared<CheckedResource> &checked = read.row(read.tables.checkedResources, {Kind::VirtualServer, key});
    if (!checked || checked->source->isOutline || holderOf(checked->source->host, read) != checked->ref())
        return std::nullopt;
    return HostTranslator(*checked, read).run();
}

std::optional<LocationGroup> locationsOfResource(const GroupId &id, Reader &read)
{
    const Shared<VirtualHost> &host = read.row(read.tables.virtualHosts, id.server.owner.key);
    if (!host || host->server.block.id() != id.server || !host->groups.contains(id.source))
        return std::nullopt;
    return host->groups[id.source];
}

std::optional<TranslatedServer> serverOfResource(const ServerId &id, Reader &read)
{
    if (holderOf(id.name, read) != id.owner)
        return std::nullopt;
    const CustomResource &owner = *read.row(read.tables.checkedResources, id.owner)->source;
    if (owner.isOutline)
        return outlineOf(owner);
    if (owner.kind == Kind::VirtualServer)
        return read.row(read.tables.virtualHosts, owner.key)->server;
    TranslatedServer passthrough{.block = {id}};
    passthrough.block.isPassthrough = true;
    return passthrough;
}

} // namespace gatehouse
