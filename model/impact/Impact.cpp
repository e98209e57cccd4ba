#include "Impact.h"

#include "CheckedIngress.h"
#include "Grammar.h"
#include "Masking.h"
#include "Risks.h"
#include "Settings.h"

#include <QMultiHash>
#include <QSet>

#include <algorithm>
#include <functional>
#include <iterator>
#include <memory>
#include <utility>

namespace gatehouse {
namespace {

QList<Phrase> differences(const Host &oldHost, const Route &before, const Host &newHost, const Route &after)
{
    QList<Phrase> details;
    const auto describe = [&](const Phrase &what, const Phrase &one, const Phrase &other) {
        const auto shown = [](const Phrase &value) { return value.isEmpty() ? Phrase::tr("none") : value; };
        details.append(Phrase::tr("%1: %2 → %3").arg(what, shown(one), shown(other)));
    };
    const auto compare = [&](const Phrase &what, const Phrase &one, const Phrase &other) {
        if (one != other)
            describe(what, one, other);
    };
    const auto backendOf = [](const Route &route) {
        return route.target.service + u':' + route.target.port.toString();
    };
    if (before.ingress() != after.ingress())
        compare(nameOf(Kind::Ingress), before.ingress().toString(), after.ingress().toString());
    if (before.target != after.target)
        compare(Phrase::tr("backend"), backendOf(before), backendOf(after));
    // Behind a cluster IP, the endpoints do not show it.
    if (after.usesClusterIp && before.target == after.target && before.backend->targetPort != 0
        && after.backend->targetPort != 0)
        compare(u"targetPort"_s, Phrase::number(before.backend->targetPort), Phrase::number(after.backend->targetPort));
    if (before.match != after.match)
        compare(Phrase::tr("match"), nameOf(before.match), nameOf(after.match));
    if (before.isGrpc != after.isGrpc)
        details.append(after.isGrpc ? Phrase::tr("it is passed on as gRPC")
                                    : Phrase::tr("it is no longer passed on as gRPC"));
    if (before.healthCheck != after.healthCheck)
        details.append(after.healthCheck ? Phrase::tr("its health check changes")
                                         : Phrase::tr("its health check goes"));
    if (before.policy != after.policy || oldHost.policy != newHost.policy)
        details.append(Phrase::tr("its Policies act differently"));
    if (haveSameValues(before.options, after.options))
        return details;
    for (const AnnotationSpec &spec : annotationTable()) {
        const QString oldValue = valueFor(oldHost, before, spec);
        const QString newValue = valueFor(newHost, after, spec);
        if (oldValue != newValue)
            describe(spec.name, maskedValue(spec.name, oldValue), maskedValue(spec.name, newValue, oldValue));
    }
    return details;
}

void compareRoutes(Impact &impact, const QString &name, const Host *before, const Host *after)
{
    QMultiHash<QString, const Route *> unpaired;
    for (qsizetype at = 0; before && at < before->routes.size(); ++at)
        unpaired.insert(before->routes[at].path, &before->routes[at]);
    QList<RouteChange> changes;
    for (qsizetype at = 0; after && at < after->routes.size(); ++at)
        changes.append({name, after->routes[at].path, nullptr, &after->routes[at]});
    // A path may stand twice, as a prefix and exactly, so routes of the same match are paired first.
    for (const bool needsSameMatch : {true, false}) {
        for (RouteChange &change : changes) {
            for (const Route *old : change.before ? QList<const Route *>() : unpaired.values(change.path)) {
                if (!change.before && (!needsSameMatch || old->match == change.after->match)
                    && unpaired.remove(change.path, old) > 0)
                    change.before = old;
            }
        }
    }
    for (RouteChange &change : changes) {
        if (change.before)
            change.details = differences(*before, *change.before, *after, *change.after);
        if (!change.before || !change.details.isEmpty() || change.before->endpoints != change.after->endpoints)
            impact.routes.append(change);
    }
    for (qsizetype at = 0; before && at < before->routes.size(); ++at) {
        if (const Route *old = &before->routes[at]; unpaired.contains(old->path, old))
            impact.routes.append({name, old->path, old, nullptr});
    }
}

void compareHosts(Impact &impact)
{
    QStringList names;
    for (const Analysis *side : {impact.before.get(), impact.after.get()})
        std::ranges::transform(side->hosts, std::back_inserter(names), &Host::name);
    names.sort();
    names.removeDuplicates();
    for (const QString &name : std::as_const(names)) {
        const Host *before = impact.before->host(name);
        const Host *after = impact.after->host(name);
        if (!before || !after || before->owner != after->owner || before->tls != after->tls)
            impact.hosts.append({name, before, after});
        if (!before || !after || !before->routes.isSharedWith(after->routes) || before->policy != after->policy)
            compareRoutes(impact, name, before, after);
    }
}

void compareVerdicts(Impact &impact)
{
    for (const IngressStatus &status : impact.after->ingresses) {
        const IngressStatus *old = impact.before->ingress(status.checked->key());
        if (!old || old->verdict != status.verdict)
            impact.verdicts.append(
                {status.checked->key(), old ? std::optional(old->verdict) : std::nullopt, status.verdict});
    }
    for (const IngressStatus &status : impact.before->ingresses) {
        if (!impact.after->ingress(status.checked->key()))
            impact.verdicts.append({status.checked->key(), status.verdict, std::nullopt});
    }
    std::ranges::sort(impact.verdicts,
                      [](const VerdictChange &one, const VerdictChange &other) { return one.ingress < other.ingress; });
}

QList<Finding> findingsOnlyIn(const Analysis &one, const Analysis &other)
{
    QList<Finding> found;
    for (const Finding &finding : one.findings) {
        // The controller has not yet spoken of a change that has not been made, nor have its pods.
        if (finding.code != Code::EventDisagrees && finding.code != Code::KindsAbsent
            && finding.code != Code::ControllerDown && !other.findingsAbout(finding.subject).contains(finding))
            found.append(finding);
    }
    return found;
}

Impact differenceBetween(const Ptr<Analysis> &before, const Ptr<Analysis> &after)
{
    Impact impact{before, after};
    compareHosts(impact);
    compareVerdicts(impact);
    impact.addedFindings = findingsOnlyIn(*after, *before);
    impact.resolvedFindings = findingsOnlyIn(*before, *after);
    return impact;
}

/// Adds what changes for another controller.
void mergeInto(Impact &impact, const Impact &part)
{
    impact.otherAnalyses << part.before << part.after;
    impact.routes += part.routes;
    impact.hosts += part.hosts;

    const auto isNeverTaken = [](const VerdictChange &change) {
        return change.before.value_or(Verdict::Ignored) == change.after.value_or(Verdict::Ignored);
    };
    QSet<ObjectKey> taken;
    for (const VerdictChange &change : part.verdicts) {
        if (!isNeverTaken(change)) {
            impact.verdicts.append(change);
            taken.insert(change.ingress);
        }
    }
    impact.verdicts.removeIf(
        [&](const VerdictChange &change) { return isNeverTaken(change) && taken.contains(change.ingress); });
    std::ranges::stable_sort(impact.verdicts, std::less(), &VerdictChange::ingress);

    const auto addOwn = [](QList<Finding> &to, const QList<Finding> &findings, const Analysis &selected) {
        for (const Finding &finding : findings) {
            if (finding.code != Code::ClassUnserved && !selected.findingsAbout(finding.subject).contains(finding))
                to.append(finding);
        }
    };
    addOwn(impact.addedFindings, part.addedFindings, *impact.after);
    addOwn(impact.resolvedFindings, part.resolvedFindings, *impact.before);
}

} // namespace

QString valueFor(const Host &host, const Route &route, const AnnotationSpec &spec)
{
    const QString value = route.options.get(spec).value;
    const QString &service = route.target.service;
    if (spec.grammar == Grammar::Role || spec.name.endsWith("/ssl-redirect"_L1))
        return {};
    if (spec.name == "ssl-redirect"_L1)
        return host.tlsPorts.isEmpty() ? spec.fallback : route.options.sslRedirect().value;
    if (spec.grammar == Grammar::Services)
        return route.options.lists(spec.name, service) ? service : QString();
    if (spec.grammar == Grammar::Rewrites)
        return route.rewritePrefix.value_or(QString());
    if (spec.grammar == Grammar::Sticky)
        return parseStickyCookies(value).value(service);
    if (spec.merge != AnnotationSpec::Merge::Both || !route.options.master)
        return value;
    QStringList both{host.options.get(spec).value, value};
    both.removeAll(QString());
    return both.join(u", "_s);
}

bool haveSameValues(const Options &one, const Options &other)
{
    const auto valuesOf = [](const Ptr<CheckedIngress> &ingress) { return ingress ? ingress->values : StringMap(); };
    return valuesOf(one.own) == valuesOf(other.own) && valuesOf(one.master) == valuesOf(other.master)
           && one.config->values == other.config->values;
}

bool Impact::isEmpty() const
{
    return routes.isEmpty() && hosts.isEmpty() && verdicts.isEmpty() && addedFindings.isEmpty()
           && resolvedFindings.isEmpty();
}

QStringList Impact::gist() const
{
    QList<Phrase> lines;
    for (const RouteChange &change : routes) {
        if (!change.before || !change.after || !change.details.isEmpty() || change.isHarmful)
            lines << change.host + change.path << (change.before ? change.before->ingress().toString() : QString())
                  << change.details;
    }
    for (const HostChange &change : hosts)
        lines << change.host << describeHost(change.before) << describeHost(change.after);
    for (const VerdictChange &change : verdicts)
        lines << change.ingress.toString() << describeVerdict(change.before) << describeVerdict(change.after);
    QStringList texts;
    for (const Phrase &line : lines + disruptions + uncertainties)
        texts.append(line.toString(Language::English));
    return texts;
}

Impact impactOf(const Ptr<Analysis> &before, const Ptr<Analysis> &after, const QList<ObjectEdit> &edits)
{
    Impact impact = differenceBetween(before, after);
    Risks risks;
    judgeForController(impact, edits, risks);
    for (const Controller &other : before->settings.others()) {
        const ControllerSettings settings = settingsOf(before->settings.controllers, other);
        const auto earlier = std::make_shared<const Analysis>(analyse(before->state, settings, before->clock));
        const auto later = std::make_shared<const Analysis>(
            analyse(after->state, settingsCarriedTo(after->state, settings, {}), after->clock, earlier.get()));
        Impact part = differenceBetween(earlier, later);
        judgeForController(part, edits, risks);
        mergeInto(impact, part);
    }
    judgeUnmodelled(impact, edits, risks);
    impact.disruptions = risks.disruptions();
    impact.uncertainties = risks.uncertainties();
    return impact;
}

Phrase describeTls(const Tls &tls)
{
    switch (tls.state) {
    case TlsState::None:
        return Phrase::tr("no TLS");
    case TlsState::Serving:
        return tls.secret ? Phrase::tr("TLS from %1").arg(tls.secret->toString())
                          : Phrase::tr("TLS from the default certificate");
    case TlsState::HandshakeRejected:
        return Phrase::tr("TLS handshakes fail");
    case TlsState::Unknown:
        break;
    }
    return Phrase::tr("TLS not known");
}

Phrase describeHost(const Host *host)
{
    return host ? Phrase::tr("%1, %2").arg(host->owner.toString(), describeTls(host->tls)) : Phrase::tr("not served");
}

Phrase describeVerdict(const std::optional<Verdict> &verdict)
{
    return verdict ? labelOf(*verdict) : Phrase::tr("absent");
}

} // namespace gatehouse
