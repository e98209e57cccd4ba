#include "Annotations.h"
#include "CheckedIngress.h"
#include "Finding.h"
#include "Grammar.h"
#include "Ingress.h"
#include "Phrase.h"
#include "Release.h"
#include "Settings.h"
#include "Validation.h"

#include <QList>
#include <QString>

namespace gatehouse {
namespace {

/// Collects the checks and quirks of 5.5 that an older release lacks and that concern one Ingress.
class ReleaseDifferences
{
public:
    ReleaseDifferences(const CheckedIngress &checked, const ControllerSettings &settings)
        : m_checked(checked), m_settings(settings)
    {}

    QList<Phrase> find()
    {
        noteLaxCheck(u"limit-req-key"_s, Behaviour::ChecksValuesStrictly);
        noteLaxCheck(u"proxy-set-headers"_s, Behaviour::ChecksValuesStrictly);
        noteLaxCheck(u"rewrite-target"_s, Behaviour::ChecksValuesStrictly);
        noteLaxCheck(u"nginx.com/jwt-login-url"_s, Behaviour::ChecksLoginUrl);
        for (const IngressRule &rule : m_checked.source->rules) {
            if (rule.host.isEmpty() && m_checked.isValid)
                note(Behaviour::TakesEmptyHost, Phrase::tr("a rule without a host is rejected before %1"));
            for (const IngressPath &path : rule.paths)
                notePath(path.path);
        }
        return m_differences;
    }

private:
    void add(Behaviour later, const Phrase &difference)
    {
        if (!m_settings.release.has(later) && !m_differences.contains(difference))
            m_differences.append(difference);
    }

    void note(Behaviour later, const Phrase &sentence) { add(later, sentence.arg(firstReleaseWith(later))); }

    void noteLaxCheck(const QString &annotation, Behaviour later)
    {
        if (!m_checked.isValid && m_checked.values.contains(annotation))
            add(later, Phrase::tr("%1 is checked less strictly before %2").arg(annotation, firstReleaseWith(later)));
    }

    void notePath(const QString &path)
    {
        if (path.isEmpty())
            note(Behaviour::TakesEmptyPaths, Phrase::tr("an empty path is rejected before %1"));
        if (path.contains(u'%'))
            note(Behaviour::SpoilsPercentInPaths, Phrase::tr("a percent sign in a path is kept before %1"));
        if (path.contains(u"(?="_s) || path.contains(u"(?!"_s) || path.contains(u"(?<"_s))
            note(Behaviour::TakesLookArounds, Phrase::tr("look-arounds are rejected before %1"));
        if (path.startsWith("//"_L1) || hasDotDotSegment(path))
            note(Behaviour::RejectsDotDotInPaths, Phrase::tr("a path with // or .. is accepted before %1"));
    }

    const CheckedIngress &m_checked;
    const ControllerSettings &m_settings;
    QList<Phrase> m_differences;
};

} // namespace

void adviseOnRelease(CheckedIngress &checked, const ControllerSettings &settings)
{
    if (!settings.selected || !settings.release.has(Behaviour::ValidatesIngresses))
        return;
    const auto report = [&](const Phrase &difference) {
        checked.findings.append(Finding(Code::ControllerOlder, checked.ref(), {settings.selected->version, difference})
                                    .with(settings.selected->workload));
    };
    for (const QString &name : checked.source->annotations.keys()) {
        const AnnotationSpec *spec = findAnnotation(name);
        if (spec && !settings.release.knows(*spec))
            report(Phrase::tr("%1 is ignored before %2").arg(name, spec->since.toString()));
    }
    for (const Phrase &difference : ReleaseDifferences(checked, settings).find()) {
        report(difference);
        checked.uncertainBecause = difference;
    }
}

} // namespace gatehouse
