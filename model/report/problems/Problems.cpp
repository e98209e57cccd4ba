#include "Problems.h"

#include "Names.h"
#include "Together.h"
#include "Tr.h"

#include <QJsonArray>

#include <algorithm>
#include <map>

namespace gatehouse {
namespace {

std::optional<Kind> kindAtFault(Code code)
{
    using enum Code;
    switch (code) {
    case ServiceMissing:
    case ServicePortMissing:
    case TargetPortUnknown:
    case TargetPortAmbiguous:
    case NoReadyEndpoints:
    case ExternalNameUnusable:
    case HealthCheckMissing:
    case HealthCheckPort:
    case AuthServiceDown:
        return Kind::Service;
    case SecretMissing:
    case SecretWrongType:
    case SecretInvalid:
    case KeyMismatch:
    case KeyEncrypted:
    case ChainOutOfOrder:
    case CertHostMismatch:
    case CertRefused:
        return Kind::Secret;
    case PolicyUnusable:
        return Kind::Policy;
    default:
        return std::nullopt;
    }
}

bool isAmong(Code code, std::initializer_list<Code> codes)
{
    return std::ranges::find(codes, code) != codes.end();
}

bool isRejection(Code code)
{
    return isAmong(code, {Code::IngressInvalid, Code::ResourceInvalid});
}

/// What goes wrong because another object was rejected belongs to that rejection.
const Finding *rejectionBehind(const Finding &finding, const QHash<ObjectRef, const Finding *> &rejections)
{
    if (!isAmong(finding.code, {Code::MasterMissing, Code::RouteMissing, Code::RouteOrphan, Code::PolicyUnusable}))
        return nullptr;
    for (const ObjectRef &other : finding.related) {
        if (const Finding *rejection = rejections.value(other))
            return rejection;
    }
    return nullptr;
}

/// Collects what the findings of one problem break.
class Damage
{
public:
    explicit Damage(const Analysis &selected) : m_selected(selected) {}

    void add(const Finding &finding)
    {
        using enum Code;
        if (isAmong(finding.code, {ControllerDown, ReloadBlocked}))
            m_isTotal = true;
        else if (isAmong(finding.code, {IngressInvalid, ResourceInvalid, MasterMissing, RouteOrphan, ConfigRefused,
                                        FileNameClash, ListenerTaken}))
            addUnservedSource(finding.subject);
        else if (isAmong(finding.code, {HostTaken, HostShadowed}))
            addUnservedSource(finding.subject, finding.host);
        else if (isAmong(finding.code, {PathTaken, PathRepeated, RouteMissing, RouteMisfit, PathNeverMatches}))
            m_unserved.append(finding.host.value_or(QString()) + finding.path.value_or(QString()));
        else if (finding.severity == Severity::Error
                 && (kindAtFault(finding.code)
                     || isAmong(finding.code, {CertExpired, CertNotYetValid, TlsSecretUnnamed, RewriteFails})))
            addFailing(finding);
    }

    void concludeIn(Problem &problem)
    {
        m_unserved.removeAll(QString());
        problem.routes = m_failing.isEmpty() ? m_unserved : m_failing;
        problem.routes.removeDuplicates();
        if (m_isTotal)
            problem.harm = Problem::Harm::Everything;
        else if (!m_failing.isEmpty())
            problem.harm = Problem::Harm::Failing;
        else if (!m_unserved.isEmpty())
            problem.harm = Problem::Harm::NotServed;
    }

private:
    void addUnservedSource(const ObjectRef &ref, const std::optional<QString> &onlyHost = std::nullopt)
    {
        if (ref.kind == Kind::Ingress) {
            if (const auto ingress = m_selected.state.find<Ingress>(ref.key)) {
                for (const IngressRule &rule : ingress->rules) {
                    if (onlyHost && rule.host != *onlyHost)
                        continue;
                    for (const IngressPath &path : rule.paths)
                        m_unserved.append(rule.host + path.path);
                }
            }
        } else if (const auto resource =
                       isCustomKind(ref.kind) ? m_selected.state.find<CustomResource>(ref.key, ref.kind) : nullptr) {
            const QJsonArray routes =
                resource->spec[ref.kind == Kind::VirtualServer ? "routes"_L1 : "subroutes"_L1].toArray();
            for (const QJsonValue route : routes)
                m_unserved.append(resource->host + route["path"_L1].toString());
        }
    }

    void addFailing(const Finding &finding)
    {
        const Analysis &taker = takerOf(m_selected, finding.subject);
        if (finding.subject.kind == Kind::TransportServer) {
            const Transport *transport = taker.transport(finding.subject.key);
            if (transport && transport->route.lacksEndpoints())
                m_failing.append(transport->label());
        } else if (finding.subject.kind == Kind::Secret) {
            const Shared<SecretStatus> secret = secretTogether(m_selected, finding.subject.key);
            for (const QString &name : secret ? secret->hosts : QStringList())
                addFailingOf(answererOf(m_selected, name).host(name));
        } else if (const Host *host = finding.host ? taker.host(*finding.host) : nullptr; host && !finding.path) {
            addFailingOf(host);
        } else if (host) {
            m_failing.append(host->name + *finding.path);
        }
    }

    void addFailingOf(const Host *host)
    {
        if (!host)
            return;
        for (const Route &route : host->routes) {
            if (route.health.level >= Health::Level::Warning && !route.health.reason.isEmpty())
                m_failing.append(host->name + route.path);
        }
    }

    const Analysis &m_selected;
    QStringList m_failing;
    QStringList m_unserved;
    bool m_isTotal = false;
};

} // namespace

QString Problem::describeHarm() const
{
    const bool isContested = isAmong(findings.first()->code, {Code::HostTaken, Code::HostShadowed, Code::PathTaken});
    switch (harm) {
    case Harm::Everything:
        return findings.first()->code == Code::ControllerDown ? Tr::tr("All its hosts are down")
                                                              : Tr::tr("No change reaches NGINX");
    case Harm::Failing:
        return routes.size() == 1 ? Tr::tr("Failing: %1").arg(routes.first())
                                  : Phrase::tr("%n route(s) failing", nullptr, routes.size()).toString();
    case Harm::NotServed:
        return routes.size() == 1
                   ? (isContested ? Tr::tr("Goes elsewhere: %1") : Tr::tr("Not served: %1")).arg(routes.first())
                   : (isContested ? Phrase::tr("%n route(s) lost to another object", nullptr, routes.size())
                                  : Phrase::tr("%n route(s) not served", nullptr, routes.size()))
                         .toString();
    case Harm::NoneKnown:
        break;
    }
    const Finding &first = *findings.first();
    const QString place = first.host.value_or(QString()) + first.path.value_or(QString());
    if (first.code == Code::TransportPlainText)
        return Tr::tr("Traffic is not encrypted");
    if (first.code == Code::PolicyNotInherited)
        return Tr::tr("Less protected: %1").arg(place);
    const bool mayHaveGuarded = first.code == Code::SnippetDropped && severity == Severity::Error && !place.isEmpty();
    return mayHaveGuarded ? Tr::tr("Not as written: %1").arg(place) : QString();
}

std::optional<ObjectRef> serviceMeantBy(const Finding &finding, const State &state)
{
    if (finding.code != Code::ServiceMissing)
        return std::nullopt;
    const ObjectKey missing = causeOf(finding).key;
    QStringList names;
    for (const Ptr<Service> &service : state.in<Service>(missing.namespaceName))
        names.append(service->key.name);
    const QString meant = closestSpelling(missing.name, names);
    if (meant.isEmpty() || meant == missing.name)
        return std::nullopt;
    return ObjectRef{Kind::Service, {missing.namespaceName, meant}};
}

ObjectRef causeOf(const Finding &finding)
{
    const auto culprit = std::ranges::find(finding.related, kindAtFault(finding.code), &ObjectRef::kind);
    return culprit == finding.related.end() ? finding.subject : *culprit;
}

QList<Problem> problemsOf(const Report &report)
{
    QHash<ObjectRef, const Finding *> rejections;
    for (const ReportedFinding &each : report.findings) {
        if (isRejection(each.finding->code) && !rejections.contains(each.finding->subject))
            rejections.insert(each.finding->subject, each.finding);
    }

    QList<Problem> problems;
    std::map<std::pair<Code, ObjectRef>, qsizetype> places;
    for (const ReportedFinding &each : report.findings) {
        const Finding *rejection = rejectionBehind(*each.finding, rejections);
        const Finding &root = rejection ? *rejection : *each.finding;
        const auto [place, isNew] = places.try_emplace({root.code, causeOf(root)}, problems.size());
        if (isNew)
            problems.append({.cause = causeOf(root), .findings = {&root}});
        Problem &problem = problems[place->second];
        if (each.finding != problem.findings.first())
            problem.findings.append(each.finding);
        problem.severity = std::max(problem.severity, each.finding->severity);
    }

    for (Problem &problem : problems) {
        Damage damage(*report.analysis);
        for (const Finding *finding : std::as_const(problem.findings))
            damage.add(*finding);
        damage.concludeIn(problem);
    }
    std::ranges::stable_sort(problems, std::greater(), [](const Problem &problem) {
        return std::tuple(problem.severity, problem.harm, problem.routes.size());
    });
    return problems;
}

} // namespace gatehouse
