#include "CheckedIngress.h"
#include "CheckedResource.h"
#include "LackedFields.h"
#include "Tr.h"
#include "Upgrade.h"
#include "Validation.h"

#include <algorithm>

namespace gatehouse {
namespace {

/// What some release does not take, by a text that changes whenever the value does.
using Objections = QMap<QString, Phrase>;

Objections objectionsToIngress(const CheckedIngress &checked, const ControllerSettings &settings)
{
    const Release &release = settings.release;
    Objections found;
    for (const auto &[name, value] : checked.source->annotations.asKeyValueRange()) {
        if (const AnnotationSpec *spec = findAnnotation(name); spec && !release.knows(*spec))
            found.insert(name + u'=' + value, Phrase::tr("%1 %2").arg(name, release.describeLack(spec->feature)));
    }
    for (const Phrase &objection : objectionsTo(*checked.source, checked.role, settings))
        found.insert(objection.toString(Language::English),
                     Phrase::tr("%1 rejects it, because %2").arg(release.name(), objection));
    return found;
}

Objections objectionsToResource(const Ptr<CustomResource> &resource, const ControllerSettings &settings)
{
    Objections found;
    const QList<Finding> findings = validated(resource, settings).findings;
    for (const Finding &finding : findings) {
        const QString field = finding.arguments.front().toString(Language::English);
        const QString key = nameOf(finding.severity) + field + SpecNode(*resource).at(field).text();
        if (finding.code == Code::ControllerOlder)
            found.insert(key, Phrase::tr("%1 %2").arg(field, finding.arguments[1]));
        else if (finding.code != Code::FieldUnknown)
            found.insert(key, Phrase::tr("%1 rejects it, because %2")
                                  .arg(settings.release.name(), Phrase::tr("%1 %2").arg(field, finding.arguments[1])));
    }
    return found;
}

/// Those that depend on the release. All that a release in between lacks or rejects, one of these three does too.
Objections objectionsOfSomeReleases(const Analysis &analysis, const ObjectRef &ref)
{
    static const QList<Release> releases{Release::all().first(), Release(), Release::newest()};
    const SourceStatus *status = analysis.status(ref);
    if (!status || status->verdict == Verdict::Ignored)
        return {};
    Objections ofSome;
    QHash<QString, qsizetype> counts;
    ControllerSettings settings = analysis.settings;
    for (const Release &release : releases) {
        settings.release = release;
        const Objections found = ref.kind == Kind::Ingress
                                     ? objectionsToIngress(*analysis.ingress(ref.key)->checked, settings)
                                     : objectionsToResource(analysis.resource(ref)->checked->source, settings);
        for (const auto &[key, objection] : found.asKeyValueRange()) {
            ofSome.insert(key, ofSome.value(key, objection));
            if (++counts[key] == releases.size())
                ofSome.remove(key);
        }
    }
    return ofSome;
}

} // namespace

void judgeAssumedRelease(const Impact &impact, const QList<ObjectEdit> &edits, Risks &risks)
{
    if (impact.after->settings.releaseAssumedBecause.isEmpty())
        return;
    for (const ObjectEdit &edit : edits) {
        const Objections now =
            isSourceKind(edit.ref.kind) ? objectionsOfSomeReleases(*impact.after, edit.ref) : Objections();
        const Objections before = now.isEmpty() ? now : objectionsOfSomeReleases(*impact.before, edit.ref);
        for (const auto &[key, objection] : now.asKeyValueRange()) {
            if (!before.contains(key))
                risks.doubt(
                    Phrase::tr("The controller's release is only assumed, and matters to %1: %2. Name it with --rules.")
                        .arg(edit.ref.toString(), objection));
        }
    }
}

} // namespace gatehouse
