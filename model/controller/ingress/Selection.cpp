#include "CheckedIngress.h"
#include "Finding.h"
#include "Ingress.h"
#include "IngressRules.h"
#include "Object.h"
#include "Phrase.h"
#include "Reader.h"
#include "Release.h"
#include "Settings.h"
#include "SourceTables.h"
#include "Validation.h"
#include "Verdict.h"

#include <QList>
#include <QString>

#include <optional>

namespace gatehouse {
namespace {

Role roleOf(const Ingress &ingress)
{
    const QString type = ingress.annotations.value(u"nginx.org/mergeable-ingress-type"_s);
    if (type == "master"_L1)
        return Role::Master;
    return type == "minion"_L1 ? Role::Minion : Role::Regular;
}

QString classOf(const Ingress &ingress, const Release &release)
{
    QString annotated = ingress.annotations.value(Ingress::classAnnotation);
    if (annotated.isEmpty() && release.has(Behaviour::NeedsIngressClass))
        return ingress.className.value_or(QString());
    return annotated;
}

bool hasClassOf(const Ingress &ingress, const ControllerSettings &settings)
{
    const QString name = classOf(ingress, settings.release);
    if (name == settings.ingressClass)
        return true;
    return name.isEmpty() && !settings.release.has(Behaviour::NeedsIngressClass)
           && !settings.isOn(u"use-ingress-class-only");
}

void adviseOnClassConflict(CheckedIngress &checked, const ControllerSettings &settings)
{
    const QString annotated = checked.source->annotations.value(Ingress::classAnnotation);
    const QString field = checked.source->className.value_or(annotated);
    if (!annotated.isEmpty() && annotated != field && (checked.hasOurClass || field == settings.ingressClass))
        checked.findings.append(Finding(Code::ClassConflict, checked.ref(), {annotated, field}));
}

void validate(CheckedIngress &checked, const ControllerSettings &settings)
{
    const QList<Phrase> objections = objectionsTo(*checked.source, checked.role, settings);
    for (const Phrase &objection : objections)
        checked.findings.append(Finding(Code::IngressInvalid, checked.ref(), {objection}));
    checked.isValid = objections.isEmpty();
    checked.values = actingAnnotations(*checked.source, checked.role, settings);
    const bool drawsWarning = adviseOnAnnotations(checked, settings) && settings.release.has(Behaviour::EmitsWarnings);

    if (!checked.isValid)
        checked.verdict = Verdict::Rejected;
    else
        checked.verdict = drawsWarning ? Verdict::Warning : Verdict::Accepted;
}

void explainOtherClass(CheckedIngress &checked, Reader &read)
{
    const QString &ourClass = read.settings.ingressClass;
    const auto reportUnserved = [&](const Phrase &reason) {
        checked.findings.append(Finding(Code::ClassUnserved, checked.ref(), {reason, ourClass}));
    };
    if (checked.className.isEmpty()) {
        checked.note = Phrase::tr("It has no class.");
        reportUnserved(Phrase::tr("it has no class"));
    } else if (const auto ingressClass = read.find<IngressClass>({{}, checked.className})) {
        checked.note =
            Phrase::tr("Its class %1 belongs to the controller %2.").arg(checked.className, ingressClass->controller);
    } else {
        checked.note = Phrase::tr("Its class is %1, not %2.").arg(checked.className, ourClass);
        if (checked.source->className == checked.className && read.hasAny(Kind::IngressClass))
            reportUnserved(Phrase::tr("there is no IngressClass %1").arg(checked.className));
    }
}

std::optional<ObjectRef> otherControllerOf(const Ingress &ingress, Reader &read)
{
    for (const ControllerSettings &other : read.otherControllers()) {
        if (hasClassOf(ingress, other) && read.watches(ingress.key.namespaceName, other))
            return other.selected->workload;
    }
    return std::nullopt;
}

/// The kinds among which a rival or a master may be.
QList<Kind> kindsOfRivals(const ControllerSettings &settings)
{
    QList<Kind> kinds{Kind::Ingress, Kind::Namespace};
    if (settings.takesCustomResources())
        kinds.append(Kind::VirtualServer);
    if (settings.takesCustomResources() && settings.isOn(u"enable-tls-passthrough"))
        kinds.append(Kind::TransportServer);
    return kinds;
}

} // namespace

std::optional<CheckedIngress> checkIngress(const ObjectKey &key, Reader &read)
{
    const Ptr<Ingress> ingress = read.find<Ingress>(key);
    if (!ingress)
        return std::nullopt;
    CheckedIngress checked{.source = ingress,
                           .role = roleOf(*ingress),
                           .className = classOf(*ingress, read.release),
                           .hasOurClass = hasClassOf(*ingress, read.settings)};
    adviseOnClassConflict(checked, read.settings);
    if (checked.hasOurClass)
        validate(checked, read.settings);
    const bool isWatched = read.watches(key.namespaceName);
    if (isWatched && checked.hasOurClass)
        return checked;

    checked.verdict = Verdict::Ignored;
    if (!isWatched)
        checked.findings.clear();
    checked.otherController = otherControllerOf(*ingress, read);
    if (checked.otherController)
        checked.note =
            Phrase::tr("It is taken by %1, and is not judged here.").arg(checked.otherController->toString());
    else if (!isWatched)
        checked.note = Phrase::tr("The controller does not watch the namespace %1.").arg(key.namespaceName);
    else
        explainOtherClass(checked, read);
    return checked;
}

Phrase doubtOfVerdict(const CheckedIngress &checked, Reader &read)
{
    if (isServed(checked.verdict)) {
        for (const Kind kind : kindsOfRivals(read.settings)) {
            if (Phrase hidden = read.hiddenBecause(kind); !hidden.isEmpty())
                return hidden;
        }
    }
    // Without its workload, the controller's class and flags are only assumed.
    return read.settings.selected ? Phrase() : read.hiddenBecause(Kind::Deployment);
}

Verdict verdictAfterContests(const CheckedIngress &checked, Reader &read)
{
    if (!isServed(checked.verdict))
        return checked.verdict;
    if (checked.role != Role::Minion) {
        const HostClaims &claims = *read.row(read.tables.hostClaims, checked.key());
        return claims.servers.isEmpty() && claims.note.isEmpty() ? Verdict::Rejected : checked.verdict;
    }
    const PathClaims &claims = *read.row(read.tables.pathClaims, checked.key());
    if (claims.masters.isEmpty())
        return Verdict::Orphan;
    return claims.isDropped ? Verdict::Rejected : checked.verdict;
}

} // namespace gatehouse
