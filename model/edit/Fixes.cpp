#include "Fixes.h"

#include "Annotations.h"
#include "Backend.h"
#include "CommunityTranslation.h"
#include "FullText.h"
#include "Host.h"
#include "Ingress.h"
#include "IngressManifest.h"
#include "Manifest.h"
#include "Names.h"
#include "ObjectDiff.h"
#include "Phrase.h"
#include "Pod.h"
#include "PodTemplate.h"
#include "ResourceFixes.h"
#include "Route.h"
#include "Secret.h"
#include "Settings.h"
#include "State.h"
#include "Together.h"
#include "Writer.h"

#include <QByteArray>
#include <QHash>
#include <QJsonArray>
#include <QJsonValue>
#include <QRegularExpression>

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

QString argumentOf(const Finding &finding, size_t index)
{
    return index < finding.arguments.size() ? finding.arguments[index].toString(Language::English) : QString();
}

bool rename(Ingress &ingress, const QString &from, const QString &to)
{
    const QString value = ingress.annotations.take(from);
    if (!ingress.annotations.contains(to))
        ingress.annotations[to] = value;
    return !to.isEmpty();
}

bool respell(Ingress &ingress, const QString &name, const ControllerSettings &settings)
{
    QStringList known;
    for (const AnnotationSpec &spec : annotationTable())
        known.append(spec.fullName());
    const QString meant = closestSpelling(name, known);
    return !meant.isEmpty() && settings.release.knows(*findAnnotation(meant)) && rename(ingress, name, meant);
}

bool listTlsHost(Ingress &ingress, const QString &host, const State &state)
{
    for (IngressTls &entry : ingress.tls) {
        const auto secret = state.find<Secret>({ingress.key.namespaceName, entry.secretName});
        if (secret && secret->pair && secret->pair->leaf() && secret->pair->leaf()->covers(host)) {
            entry.hosts.append(host);
            return true;
        }
    }
    return false;
}

bool editPaths(Ingress &ingress, const Finding &finding, const std::function<void(QList<IngressPath> &)> &edit)
{
    const auto rule = std::ranges::find(ingress.rules, finding.host.value_or(QString()), &IngressRule::host);
    if (rule == ingress.rules.end())
        return false;
    edit(rule->paths);
    dropUnusedServices(ingress);
    return !rule->paths.isEmpty();
}

bool fixIngress(Ingress &ingress, const Analysis &analysis, const Finding &finding)
{
    const auto isAtFault = [&](const IngressPath &path) {
        return (path.path.isEmpty() ? u"/"_s : path.path) == finding.path;
    };
    switch (finding.code) {
    case Code::AnnotationUnknown:
        return respell(ingress, argumentOf(finding, 0), analysis.settings);
    case Code::AnnotationDeprecated:
        return rename(ingress, argumentOf(finding, 0), argumentOf(finding, 1));
    case Code::ForeignAnnotation: {
        const auto translation = translateAnnotation(ingress, argumentOf(finding, 0), analysis.settings);
        applyTranslation(ingress, argumentOf(finding, 0), translation.value_or(AnnotationTranslation()));
        return translation.has_value();
    }
    case Code::ClassConflict:
        ingress.className = ingress.annotations.take(Ingress::classAnnotation);
        return true;
    case Code::TlsHostUnlisted:
        return listTlsHost(ingress, *finding.host, analysis.state);
    case Code::PathTaken:
        return editPaths(ingress, finding, [&](QList<IngressPath> &paths) { paths.removeIf(isAtFault); });
    case Code::PathRepeated:
        return editPaths(ingress, finding, [&](QList<IngressPath> &paths) {
            paths.removeIf([&, seen = false](const IngressPath &path) mutable {
                return isAtFault(path) && std::exchange(seen, true);
            });
        });
    case Code::PortMatchedUnnamed:
        return editPaths(ingress, finding, [&](QList<IngressPath> &paths) {
            for (IngressPath &path : paths)
                path.backend.port.number = isAtFault(path) ? argumentOf(finding, 3).toInt() : path.backend.port.number;
        });
    default:
        return false;
    }
}

/// An annotation that a master or minion drops goes to where it counts.
QList<Ingress> withAnnotationMoved(Ingress ingress, const Analysis &analysis, const QString &name)
{
    const Host *host = analysis.host(ingress.rules.first().host);
    if (!host || !host->isMaster)
        return {};
    const QString value = ingress.annotations.take(name);
    QList<Ingress> targets;
    if (host->owner == ingress.ref()) {
        for (const RouteGroup &minion : host->groups)
            targets.append(*analysis.state.find<Ingress>(minion.id.source.key));
    } else {
        targets.append(*analysis.state.find<Ingress>(host->owner.key));
    }
    targets.removeIf([&](const Ingress &target) { return target.annotations.contains(name); });
    for (Ingress &target : targets)
        target.annotations[name] = value;
    return targets << ingress;
}

QList<Ingress> fixedIngresses(const Analysis &analysis, const Finding &finding)
{
    const auto source =
        finding.subject.kind == Kind::Ingress ? analysis.state.find<Ingress>(finding.subject.key) : nullptr;
    if (!source)
        return {};
    Ingress ingress = *source;
    if (finding.code == Code::AnnotationDropped)
        return withAnnotationMoved(ingress, analysis, argumentOf(finding, 0));
    return fixIngress(ingress, analysis, finding) ? QList{ingress} : QList<Ingress>();
}

struct PortFix {
    ObjectKey service;
    int port = 0;
    PortRef target;
};

/// Where the pods have only one port, that is the one that their Service means.
std::optional<PortFix> portFixFor(const Analysis &analysis, const Finding &finding)
{
    const bool isOfRoute = finding.code == Code::TargetPortUnknown && finding.host && finding.path;
    const Host *host = isOfRoute ? analysis.host(*finding.host) : nullptr;
    const Route *found = host ? host->route({finding.subject, *finding.path}) : nullptr;
    if (!found)
        return std::nullopt;
    for (const Route *end : found->proxyingEnds()) {
        const Route &route = *end;
        if (route.backend->pods.isEmpty()
            || std::ranges::find(route.backend->troubles, finding.code, &Backend::Trouble::code)
                   == route.backend->troubles.end())
            continue;
        QList<ContainerPort> ports;
        for (const Container &container : route.backend->pods.first()->containers)
            ports += container.ports;
        if (ports.size() == 1 && ports.first().protocol == route.backend->servicePort->protocol)
            return PortFix{route.backend->serviceKey, route.backend->servicePort->port,
                           ports.first().name.isEmpty() ? PortRef{ports.first().number}
                                                        : PortRef{0, ports.first().name}};
    }
    return std::nullopt;
}

QJsonObject withTargetPort(const QJsonObject &service, const PortFix &fix)
{
    QJsonObject fixed = contentOf(service);
    const QJsonArray ports = service["spec"_L1]["ports"_L1].toArray();
    for (qsizetype at = 0; at < ports.size(); ++at) {
        if (ports[at]["port"_L1] == fix.port)
            fixed = withValueAt(fixed, u"/spec/ports/%1/targetPort"_s.arg(at),
                                fix.target.isNamed() ? QJsonValue(fix.target.name) : QJsonValue(fix.target.number));
    }
    return fixed;
}

void editStored(const Session &session, const ObjectRef &ref,
                const std::function<QJsonObject(const QJsonObject &)> &edit, QObject *owner,
                const Callback<EditableText> &done)
{
    readFullText(session, {ref}, owner, [ref, edit, done](const Result<QList<QJsonObject>> &found) {
        done(found.map([&](const QList<QJsonObject> &stored) {
            return EditableText{manifestText({edit(stored.first())}), {{ref, stored.first()}}};
        }));
    });
}

} // namespace

bool hasMechanicalFix(const Analysis &selected, const Finding &finding)
{
    const Analysis &analysis = takerOf(selected, finding.subject);
    return portFixFor(analysis, finding) || fixedSpec(analysis, finding)
           || !fixedIngresses(analysis, finding).isEmpty();
}

void mechanicalFix(const Session &session, const Finding &finding, QObject *owner, const Callback<EditableText> &done)
{
    const Analysis &analysis = takerOf(*session.analysis(), finding.subject);
    if (const auto spec = fixedSpec(analysis, finding)) {
        editStored(
            session, finding.subject,
            [spec](const QJsonObject &stored) { return withField(contentOf(stored), {u"spec"_s}, *spec); }, owner,
            done);
        return;
    }
    if (const auto fix = portFixFor(analysis, finding)) {
        editStored(
            session, {Kind::Service, fix->service},
            [fix](const QJsonObject &stored) { return withTargetPort(stored, *fix); }, owner, done);
        return;
    }
    const QString apiVersion = session.apiVersionOf(Kind::Ingress);
    QList<QJsonObject> manifests;
    QHash<ObjectRef, QJsonObject> bases;
    for (const Ingress &ingress : fixedIngresses(analysis, finding)) {
        manifests.append(manifestOf(ingress, apiVersion));
        bases.insert(ingress.ref(), manifestOf(*analysis.state.find<Ingress>(ingress.key), apiVersion));
    }
    if (manifests.isEmpty())
        done(failure(Error::NotFound, Tr::tr("This finding no longer has a fix.")));
    else
        done(EditableText{manifestText(manifests), bases});
}

Result<QJsonObject> withCertificate(const ObjectKey &key, const QJsonObject &current, const QStringList &pemFiles)
{
    static const QRegularExpression block(uR"(-----BEGIN ([A-Z0-9 ]+)-----.*?-----END \1-----)"_s,
                                          QRegularExpression::DotMatchesEverythingOption);
    QByteArray certificates;
    QByteArray keys;
    for (const QString &path : pemFiles) {
        const auto file = TextFile::read(path);
        if (!file)
            return failure(file);
        for (const QRegularExpressionMatch &match : block.globalMatch(QString::fromUtf8(file->text))) {
            if (match.captured(1) == "CERTIFICATE"_L1 || match.captured(1).endsWith("PRIVATE KEY"_L1))
                (match.captured(1) == "CERTIFICATE"_L1 ? certificates : keys) += match.captured().toUtf8() + '\n';
        }
    }
    if (certificates.isEmpty() || keys.isEmpty())
        return failure(Error::BadInput, (keys.isEmpty() ? Tr::tr("There is no private key in PEM form in %1.")
                                                        : Tr::tr("There is no certificate in PEM form in %1."))
                                            .arg(pemFiles.join(u", "_s)));
    QJsonObject secret =
        current.isEmpty()
            ? QJsonObject{{u"apiVersion"_s, u"v1"_s},
                          {u"kind"_s, nameOf(Kind::Secret)},
                          {u"type"_s, u"kubernetes.io/tls"_s},
                          {u"metadata"_s, QJsonObject{{u"name"_s, key.name}, {u"namespace"_s, key.namespaceName}}}}
            : contentOf(current);
    secret = withField(secret, {u"data"_s, u"tls.crt"_s}, QString::fromLatin1(certificates.toBase64()));
    return withField(secret, {u"data"_s, u"tls.key"_s}, QString::fromLatin1(keys.toBase64()));
}

} // namespace gatehouse
