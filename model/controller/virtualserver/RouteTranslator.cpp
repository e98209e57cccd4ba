#include "RouteTranslator.h"

#include "HiddenConfig.h"
#include "NginxSyntax.h"
#include "ResourceTuning.h"
#include "RoutePath.h"
#include "Upstreams.h"

#include <QList>
#include <QMap>
#include <QSet>
#include <QString>
#include <QStringList>

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

Answer answerOf(const SpecNode &holder, int usualStatus, const QString &usualType, const Release &release)
{
    if (const SpecNode redirect = holder[u"redirect"]) {
        return {.status = redirect[u"code"].isSet() ? static_cast<int>(redirect[u"code"].number()) : 301,
                .isRedirect = true,
                .text = asNginxReads(redirect[u"url"].text()),
                .origin = redirect.place()};
    }
    const SpecNode response = holder[u"return"];
    return {.status = response[u"code"].isSet() ? static_cast<int>(response[u"code"].number()) : usualStatus,
            .text = asNginxReads(response[u"body"].text()),
            .type = asNginxReads(response[u"type"].text(usualType)),
            .headers = response[u"headers"].headers(release.has(Behaviour::KeepsBackslashesInHeaders)),
            .origin = response.place()};
}

Condition conditionOf(const SpecNode &node)
{
    Condition condition{.variable = node[u"variable"].text().mid(1), .value = node[u"value"].text()};
    if (node[u"header"].isSet())
        condition.variable = u"http_"_s + node[u"header"].text().toLower().replace(u'-', u'_');
    else if (node[u"cookie"].isSet())
        condition.variable = u"cookie_"_s + node[u"cookie"].text();
    else if (node[u"argument"].isSet())
        condition.variable = u"arg_"_s + node[u"argument"].text();
    condition.isNegated = condition.value.startsWith(u'!');
    condition.value = asNginxReads(condition.value.mid(condition.isNegated ? 1 : 0));
    return condition;
}

std::optional<ProxyHeaders> headersOf(const SpecNode &proxy, const ServerBlock &server, const Release &release)
{
    const bool keepsBackslashes = release.has(Behaviour::KeepsBackslashesInHeaders);
    const SpecNode request = proxy[u"requestHeaders"];
    const SpecNode response = proxy[u"responseHeaders"];
    ProxyHeaders headers{.passesRequestHeaders = !request[u"pass"] || request[u"pass"].isOn(),
                         .set = request[u"set"].headers(keepsBackslashes),
                         .hidden = response[u"hide"].texts(),
                         .passed = response[u"pass"].texts(),
                         .ignored = response[u"ignore"].texts()};
    const QList<SpecNode> added = response[u"add"].items();
    const QList<HttpHeader> values = response[u"add"].headers(keepsBackslashes);
    for (qsizetype at = 0; at < added.size(); ++at)
        (added[at][u"always"].isOn() ? headers.alwaysAdded : headers.added).append(values[at]);

    const QString scheme = u"X-Forwarded-Proto"_s;
    const auto *redirect = firstStepOfKind<RedirectIf>(server.steps);
    const auto isScheme = [&](const HttpHeader &header) {
        return header.name.compare(scheme, Qt::CaseInsensitive) == 0;
    };
    if (redirect && redirect->when == RedirectIf::When::ForwardedAsHttp
        && std::ranges::none_of(std::as_const(headers.set), isScheme))
        headers.set.append({scheme, u"$http_x_forwarded_proto"_s});
    if (headers == ProxyHeaders())
        return std::nullopt;
    if (proxy)
        headers.origin = proxy.place();
    return headers;
}

/// The controller answers these with 204 and a gRPC status. The locations for that exist only with TLS and HTTP/2.
QList<ErrorPage> grpcErrorPages(const Option &origin, bool hasLocations)
{
    static const QMap<int, QList<int>> codesByStatus{{4, {408}},
                                                     {7, {403}},
                                                     {8, {413, 414}},
                                                     {12, {404}},
                                                     {13, {400, 405, 415, 426, 497, 500, 501}},
                                                     {14, {429, 502, 503, 504}},
                                                     {16, {401, 495, 496}}};
    QList<ErrorPage> pages;
    for (const auto &[status, codes] : codesByStatus.asKeyValueRange()) {
        Answer answer{.status = hasLocations ? 204 : 500, .type = u"application/grpc"_s, .origin = origin};
        if (hasLocations)
            answer.headers.append({u"grpc-status"_s, QString::number(status)});
        pages.append({.codes = codes, .answer = answer, .catchesUpstream = false, .origin = origin});
    }
    return pages;
}

} // namespace

RouteTranslator::RouteTranslator(const ServerBlock &server, const QList<SpecNode> &specs, Reader &read)
    : m_server(server), m_read(read)
{
    for (const SpecNode &spec : specs) {
        for (const SpecNode &upstream : spec[u"upstreams"].items())
            m_usesClusterIp.insert(backendKeyOf(upstream), upstream[u"use-cluster-ip"].isOn());
    }
}

void RouteTranslator::start(LocationGroup &group, const SpecNode &spec, const CheckedResource *checked)
{
    m_group = &group;
    m_checked = checked;
    m_upstreams.clear();
    m_usedUpstreams.clear();
    m_mentions.clear();
    const bool speaksHttp2 = maySpeakHttp2(m_read);
    for (const SpecNode &upstream : spec[u"upstreams"].items()) {
        const QString name = upstream[u"name"].text();
        m_upstreams.insert(name, upstream);
        adviseOnUpstream(upstream, m_server.name, group.remarks, m_read);
        if (upstream[u"use-cluster-ip"].isOn() != m_usesClusterIp[backendKeyOf(upstream)])
            reportUnused(upstream[u"use-cluster-ip"],
                         Phrase::tr("a later upstream of the same Service and port decides for both"), group.remarks);
        if (upstream[u"type"].text() != "grpc"_L1 || (speaksHttp2 && m_server.tls.state != TlsState::None))
            continue;
        group.remarks.drawsWarning = true;
        group.remarks
            .report(Code::GrpcUnusable, spec.owner(),
                    {name, speaksHttp2 ? Phrase::tr("the host has no TLS")
                                       : Phrase::tr("the controller's ConfigMap does not turn http2 on")})
            .at(m_server.name);
    }
}

void RouteTranslator::add(const RouteSource &source)
{
    const SpecNode &route = source.route;
    const RoutePath path(route[u"path"].text());
    Location location{{m_group->id.source, path.text, m_mentions[path.text]++}};
    location.match = path.match;
    location.location = path.isRegex() ? asNginxReads(path.text) : path.text;
    location.isQuoted = true;
    if (route[u"matches"].isSet() || route[u"splits"].isSet())
        placeDispatch(location, source);
    else
        placeAction(location, source, route[u"action"]);
    m_group->locations.append(std::move(location));
}

void RouteTranslator::addDoubt(Location &location, const QStringList &paths) const
{
    if (const auto doubt = m_checked ? m_checked->doubtWithin(paths) : std::nullopt)
        location.steps.append(*doubt);
}

void RouteTranslator::placeDispatch(Location &location, const RouteSource &source)
{
    const SpecNode &route = source.route;
    const ObjectKey &owner = m_server.owner.key;
    Dispatch dispatch{.variable =
                          u"vs_%1__%2_%3"_s.arg(owner.namespaceName, owner.name, QString::number(m_dispatchers++))
                              .replace(u'-', u'_')};
    const QString stem = u"matches_%1_"_s.arg(m_routesWithMatches);
    const QList<SpecNode> matches = route[u"matches"].items();
    for (const SpecNode &match : matches) {
        addArms(dispatch, location, source, match, stem + u"match_"_s + QString::number(dispatch.branches.size()));
        QList<Condition> &conditions = dispatch.branches.emplace_back();
        std::ranges::transform(match[u"conditions"].items(), std::back_inserter(conditions), conditionOf);
    }
    addArms(dispatch, location, source, route, stem + u"default"_s);
    dispatch.branches.emplace_back();
    m_routesWithMatches += matches.isEmpty() ? 0 : 1;

    location.dispatch = share(std::move(dispatch));
    location.tuning = ResourceTuning::of({}, m_read.globals.config);
    addDoubt(location, {route.path()});
    // The controller writes the path as it stands, and NGINX knows no "^~" without a blank after it.
    location.isQuoted = false;
    if (const QString written = route[u"path"].text(); written.startsWith("^~/"_L1)) {
        location.location = written;
        m_group->remarks
            .report(Code::PathNeverMatches, location.source,
                    {location.path, written, Phrase::tr("Put a space after ^~.")})
            .at(m_server.name, location.path);
    }
}

void RouteTranslator::addArms(Dispatch &dispatch, const Location &parent, const RouteSource &source,
                              const SpecNode &branch, const QString &name)
{
    const auto addArm = [&](const QString &hiddenName, const SpecNode &action, qint64 weight) {
        Location arm{parent.id()};
        arm.use = Location::Use::Arm;
        arm.location = u"/internal_location_"_s + hiddenName;
        arm.isQuoted = true;
        placeAction(arm, source, action);
        dispatch.arms.append({dispatch.branches.size(), static_cast<int>(weight), std::move(arm)});
    };
    const QList<SpecNode> splits = branch[u"splits"].items();
    if (splits.isEmpty()) {
        addArm(name, branch[u"action"], 100);
        return;
    }
    for (qsizetype at = 0; at < splits.size(); ++at)
        addArm(u"splits_%1_split_%2"_s.arg(m_splits).arg(at), splits[at][u"action"], splits[at][u"weight"].number());
    ++m_splits;
}

Option RouteTranslator::snippetOf(const SpecNode &own) const
{
    return own.isSet() && m_read.settings.isOn(u"enable-snippets") ? own.option()
                                                                   : m_read.globals.config->get(u"location-snippets"_s);
}

void RouteTranslator::placeAction(Location &location, const RouteSource &source, const SpecNode &action)
{
    const SpecNode &route = source.route;
    const SpecNode proxy = action[u"proxy"];
    const SpecNode upstream = m_upstreams.value(action[u"pass"].text(proxy[u"upstream"].text()));
    addDoubt(location, upstream ? QStringList{route.path(), upstream.path()} : QStringList{route.path()});
    if (const Option snippet = snippetOf(action[u"return"] ? SpecNode() : source.snippet); !snippet.value.isEmpty())
        location.steps.append(Snippet{snippet});
    location.steps += source.policies;
    if (source.headerInheritance.isSet())
        location.steps.append(ResponseHeaders{.inheritance = source.headerInheritance.option()});
    if (const SpecNode dos = route[u"dos"]; dos.isSet())
        location.steps.append(
            Unmodelled{.directive = u"app_protect_dos_enable"_s, .origin = dos.option(), .mayKeepClientsOut = true});

    if (!upstream) {
        location.answer = share(answerOf(action, 200, u"text/plain"_s, m_read.release));
        location.tuning = ResourceTuning::of({}, m_read.globals.config);
        if (location.use == Location::Use::Arm)
            return;
        if (route[u"errorPages"].isSet())
            reportUnused(route[u"errorPages"], Phrase::tr("the route answers by itself"), m_group->remarks)
                .at(m_server.name, location.path);
        if (action[u"return"] && route[u"location-snippets"].isSet() && m_read.settings.isOn(u"enable-snippets"))
            reportUnused(route[u"location-snippets"], Phrase::tr("the route answers by itself"), m_group->remarks)
                .at(m_server.name, location.path);
        return;
    }
    placeUpstream(location, upstream, proxy);
    placeRewrite(location, source, proxy[u"rewritePath"]);
    if (const auto headers = headersOf(proxy, m_server, m_read.release))
        location.steps.append(*headers);
    addErrorPages(location, source);
}

void RouteTranslator::placeUpstream(Location &location, const SpecNode &upstream, const SpecNode &proxy)
{
    const ObjectKey &owner = m_server.owner.key;
    const ObjectRef &source = m_group->id.source;
    QString prefix = u"vs_%1_%2_"_s.arg(owner.namespaceName, owner.name);
    if (source != m_server.owner)
        prefix += u"vsr_%1_%2_"_s.arg(source.key.namespaceName, source.key.name);
    passTo(location, upstream, proxy, prefix, m_read);
    location.asksForClusterIp = m_usesClusterIp[location.backendKey()];
    m_usedUpstreams.insert(location.declared->name);
    if (location.declared->backup && source.key.namespaceName != owner.namespaceName) {
        Upstream withoutBackup = *location.declared;
        withoutBackup.backup.reset();
        location.declared = share(withoutBackup);
        reportUnused(upstream[u"backup"], Phrase::tr("the VirtualServer is in another namespace"), m_group->remarks);
    }
}

void RouteTranslator::placeRewrite(Location &location, const RouteSource &source, const SpecNode &rewritePath)
{
    if (!rewritePath.isSet())
        return;
    const QString written = source.route[u"path"].text();
    const RoutePath path(written);
    const bool isArm = location.use == Location::Use::Arm;
    if (!isArm && !path.isRegex()) {
        if (location.isGrpc)
            reportUnused(rewritePath, Phrase::tr("gRPC paths are passed on as they are"), m_group->remarks);
        else
            location.rewritePrefix = rewritePath.text();
        return;
    }

    Option target = rewritePath.option();
    target.value = asNginxReads(target.value) + (path.isRegex() ? QString() : u"$1"_s);
    const QString pattern = path.isRegex() ? path.text.trimmed() : written.trimmed() + u"(.*)$"_s;
    location.steps.append(
        Rewrite{.pattern = u'^' + asNginxReads(pattern), .target = target, .startsFromRawPath = isArm});
    if (isArm && (path.match == Match::Exact || path.match == Match::LongestPrefix))
        m_group->remarks
            .report(Code::RewriteFails, location.source,
                    {location.path,
                     Phrase::tr("Write the path without %1, or as a regular expression.").arg(path.modifier)})
            .at(m_server.name, location.path);
}

void RouteTranslator::addErrorPages(Location &location, const RouteSource &source)
{
    QSet<int> ofGrpc;
    if (location.isGrpc) {
        const bool hasLocations = m_server.tls.state != TlsState::None && maySpeakHttp2(m_read);
        for (const ErrorPage &page : grpcErrorPages(location.get(Knob::Grpc), hasLocations)) {
            location.steps.append(page);
            ofGrpc += QSet(page.codes.begin(), page.codes.end());
        }
    }
    for (const SpecNode &node : source.errorPages.items()) {
        ErrorPage page{.answer = answerOf(node, 0, u"text/html"_s, m_read.release), .origin = node.place()};
        for (const SpecNode &code : node[u"codes"].items())
            page.codes.append(static_cast<int>(code.number()));
        location.steps.append(page);
        if (std::ranges::none_of(std::as_const(page.codes), [&](int code) { return ofGrpc.contains(code); }))
            continue;
        m_group->remarks.drawsWarning = true;
        m_group->remarks.report(Code::FieldUnused, location.source,
                                {node.path(), Phrase::tr("gRPC has answers of its own for those codes")});
    }
}

QList<Location> RouteTranslator::spareUpstreams()
{
    QList<Location> spares;
    for (const auto &[name, upstream] : std::as_const(m_upstreams).asKeyValueRange()) {
        if (m_usedUpstreams.contains(name) || !(m_usesClusterIp[backendKeyOf(upstream)] || upstream[u"backup"].isSet()))
            continue;
        Location &spare = spares.emplace_back(Location{{m_group->id.source}});
        spare.use = Location::Use::Spare;
        placeUpstream(spare, upstream, {});
    }
    return spares;
}

} // namespace gatehouse
