#include "Risks.h"

#include "Analysis.h"
#include "CheckedIngress.h"
#include "Finding.h"
#include "Ingress.h"
#include "SecretStatus.h"
#include "State.h"

#include <algorithm>

namespace gatehouse {
namespace {

bool hasCodeAmong(const Finding &finding, std::initializer_list<Code> codes)
{
    return std::ranges::find(codes, finding.code) != codes.end();
}

bool stopsController(const Impact &impact, const Finding &finding)
{
    using enum Code;
    if (hasCodeAmong(finding,
                     {ReloadBlocked, ControllerCrash, ConfigRefused, ClassMissing, ClassForeign, ConfigMapMissing}))
        return true;
    if (finding.code == ConfigMapValue)
        return finding.severity == Severity::Error;
    const SecretStatus *secret =
        finding.subject.kind == Kind::Secret ? impact.after->secret(finding.subject.key) : nullptr;
    return secret && !secret->specialRoles.isEmpty() && finding.severity == Severity::Error;
}

bool stopsClients(const Impact &impact, const Finding &finding)
{
    using enum Code;
    if (finding.severity != Severity::Error
        || !hasCodeAmong(finding,
                         {CertExpired, CertNotYetValid, CertHostMismatch, CertRefused, SecretMissing, SecretWrongType,
                          SecretInvalid, KeyMismatch, KeyEncrypted, ChainOutOfOrder, PolicyBypassed}))
        return false;
    if (isSourceKind(finding.subject.kind) && !impact.before->status(finding.subject))
        return false;
    const auto wasServed = [&](const QString &name) { return impact.before->host(name) != nullptr; };
    if (finding.subject.kind == Kind::TransportServer)
        return impact.before->transport(finding.subject.key) != nullptr;
    if (finding.host)
        return wasServed(*finding.host);
    const SecretStatus *secret = impact.after->secret(finding.subject.key);
    const auto isServedStream = [&](const ObjectRef &user) {
        return user.kind == Kind::TransportServer && impact.before->transport(user.key);
    };
    return secret
           && (std::ranges::any_of(secret->hosts, wasServed)
               || std::ranges::any_of(secret->otherUsers, isServedStream));
}

void judgeFindings(const Impact &impact, Risks &risks)
{
    const auto isNewSource = [&](const ObjectRef &ref) {
        return isSourceKind(ref.kind) && !impact.before->status(ref);
    };
    const auto castsDoubt = [&](const Finding &finding) {
        if (finding.code == Code::ChainIncomplete)
            return finding.severity == Severity::Warning && impact.before->state.find(finding.subject);
        return hasCodeAmong(finding, {Code::TargetPortAmbiguous, Code::HealthCheckPort, Code::ChainOutOfOrder})
               && !isNewSource(finding.subject);
    };
    for (const Finding &finding : impact.addedFindings) {
        if (stopsController(impact, finding) || stopsClients(impact, finding))
            risks.disrupt(finding.message());
        else if (castsDoubt(finding))
            risks.doubt(finding.message());
        else if (hasCodeAmong(finding, {Code::HostTaken, Code::PathTaken, Code::ListenerTaken})
                 && isNewSource(finding.subject) && isNewSource(finding.related.first()))
            risks.doubt(Phrase::tr("%1 and %2 are both new and compete; within one second, chance decides.")
                            .arg(finding.related.first().toString(), finding.subject.toString()));
    }
}

/// A snippet that NGINX has not yet loaded may be refused, and one that goes may have served requests of its own.
void judgeOwnSnippets(const IngressStatus *before, const IngressStatus *after, Risks &risks)
{
    const auto snippetOf = [](const IngressStatus *status, const QString &name) {
        return status && status->isServed() ? status->checked->values.value(name) : QString();
    };
    const ObjectRef owner = (after ? after : before)->checked->ref();
    for (const QString &name : {u"server-snippets"_s, u"location-snippets"_s})
        judgeSnippet(name, owner, snippetOf(before, name), snippetOf(after, name), risks);
}

/// An edit that keeps its hosts, Secrets and Policies stands to hidden ones as it did before.
bool mayMeetWhatIsHidden(const Analysis &analysis, const Ingress &before, const Ingress &after)
{
    const auto secretsAndPoliciesOf = [](const Ingress &ingress) {
        QList<ObjectRef> named = objectsNamedBy(ingress);
        named.removeIf([](const ObjectRef &ref) { return ref.kind == Kind::Service; });
        return named;
    };
    const bool areSettingsAssumed = !analysis.settings.selected && analysis.state.hidden(Kind::Deployment);
    return areSettingsAssumed || secretsAndPoliciesOf(before) != secretsAndPoliciesOf(after)
           || !std::ranges::equal(before.rules, after.rules, {}, &IngressRule::host, &IngressRule::host);
}

bool keepsItsBackend(const Route &end, const Route *before)
{
    return before && std::ranges::any_of(before->proxyingEnds(), [&](const Route *old) {
               return old->backendKey() == end.backendKey()
                      && old->endpointsUnknownBecause == end.endpointsUnknownBecause
                      && old->asksForClusterIp == end.asksForClusterIp;
           });
}

void judgeIngress(const Analysis &after, const IngressStatus *old, const IngressStatus &status, Risks &risks)
{
    const bool isWritten = !old || old->checked->source != status.checked->source;
    if (isWritten || old->verdict != status.verdict)
        judgeOwnSnippets(old, &status, risks);
    if (!isWritten)
        return;
    if (!old || mayMeetWhatIsHidden(after, *old->checked->source, *status.checked->source))
        risks.doubtHidden(status.uncertainBecause);
}

void judgeIngresses(const Impact &impact, Risks &risks)
{
    const QList<ObjectKey> keys = impact.after->ingressesChangedSince(*impact.before);
    for (const ObjectKey &key : keys) {
        if (const IngressStatus *status = impact.after->ingress(key))
            judgeIngress(*impact.after, impact.before->ingress(key), *status, risks);
    }
    for (const ObjectKey &key : keys) {
        if (impact.after->ingress(key))
            continue;
        const IngressStatus &deleted = *impact.before->ingress(key);
        judgeOwnSnippets(&deleted, nullptr, risks);
        risks.doubtHidden(deleted.uncertainBecause);
    }
}

void judgeBlindSpots(const Impact &impact, Risks &risks)
{
    risks.doubtHidden(hiddenBecause(impact.after->state, Kind::Ingress));
    for (const RouteChange &change : impact.routes) {
        for (const Route *end : change.after ? change.after->proxyingEnds() : QList<const Route *>()) {
            if (!keepsItsBackend(*end, change.before)
                || (change.after->dispatch && describeAction(*change.after) != describeAction(*change.before)))
                risks.doubtHidden(end->endpointsUnknownBecause);
        }
    }
    if (impact.routes.isEmpty() && impact.hosts.isEmpty())
        return;
    const Analysis &after = *impact.after;
    if (after.globals.hasCustomTemplate)
        risks.doubt(
            Phrase::tr("The controller has a custom template, so NGINX may do something else with this change."));
    if (!after.foreignController.isEmpty())
        risks.doubt(Phrase::tr("The class %1 belongs to %2, which Gatehouse does not model.")
                        .arg(after.settings.ingressClass, after.foreignController));
}

} // namespace

void Risks::add(QList<Phrase> &sentences, const Phrase &sentence)
{
    const QString text = sentence.toString(Language::English);
    if (sentence.isEmpty() || m_known.contains(text))
        return;
    m_known.insert(text);
    sentences.append(sentence);
}

void Risks::doubtHidden(const Phrase &because)
{
    if (!because.isEmpty())
        doubt(Phrase::tr("Part of the effect is hidden: %1.").arg(because));
}

void Risks::doubtFields(const ObjectRef &ref, QStringList fields)
{
    fields.removeDuplicates();
    if (!fields.isEmpty())
        doubt(Phrase::tr("%1 may affect requests through fields that are not modelled: %2.")
                  .arg(ref.toString(), Phrase::list(fields)));
}

void judgeForController(Impact &impact, const QList<ObjectEdit> &edits, Risks &risks)
{
    judgeControllerItself(impact, edits, risks);
    Routers routers{Router(*impact.before), Router(*impact.after)};
    judgeRequests(impact, routers, risks);
    judgeDetours(impact, routers, risks);
    judgeFindings(impact, risks);
    judgeResources(impact, edits, risks);
    judgeDependencies(impact, edits, risks);
    judgeIngresses(impact, risks);
    judgeBlindSpots(impact, risks);
}

} // namespace gatehouse
