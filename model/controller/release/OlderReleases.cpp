#include "Annotations.h"
#include "CheckedIngress.h"
#include "Finding.h"
#include "Grammar.h"
#include "Ingress.h"
#include "Phrase.h"
#include "RuleSet.h"
#include "Settings.h"
#include "Stages.h"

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
        noteLaxCheck(u"limit-req-key"_s, u"5.5.0"_s);
        noteLaxCheck(u"proxy-set-headers"_s, u"5.5.0"_s);
        noteLaxCheck(u"rewrite-target"_s, u"5.5.0"_s);
        noteLaxCheck(u"nginx.com/jwt-login-url"_s, u"5.5.2"_s);
        for (const IngressRule &rule : m_checked.source->rules) {
            if (rule.host.isEmpty() && m_checked.isValid)
                note(u"5.5.0"_s, Phrase::tr("a rule without a host is rejected before %1"));
            for (const IngressPath &path : rule.paths)
                notePath(path.path);
        }
        return m_differences;
    }

private:
    void add(const QString &since, const Phrase &difference)
    {
        if (m_settings.isOlderThan(since) && !m_differences.contains(difference))
            m_differences.append(difference);
    }

    void note(const QString &since, const Phrase &sentence) { add(since, sentence.arg(since)); }

    void noteLaxCheck(const QString &annotation, const QString &since)
    {
        if (!m_checked.isValid && m_checked.values.contains(annotation))
            add(since, Phrase::tr("%1 is checked less strictly before %2").arg(annotation, since));
    }

    void notePath(const QString &path)
    {
        if (path.isEmpty())
            note(u"3.1.0"_s, Phrase::tr("an empty path is rejected before %1"));
        if (path.contains(u'%'))
            note(u"3.3.0"_s, Phrase::tr("a percent sign in a path is kept before %1"));
        if (path.contains(u"(?="_s) || path.contains(u"(?!"_s) || path.contains(u"(?<"_s))
            note(u"3.4.0"_s, Phrase::tr("look-arounds are rejected before %1"));
        if (path.startsWith("//"_L1) || hasDotDotSegment(path))
            note(u"5.5.0"_s, Phrase::tr("a path with // or .. is accepted before %1"));
    }

    const CheckedIngress &m_checked;
    const ControllerSettings &m_settings;
    QList<Phrase> m_differences;
};

} // namespace

const RuleSet &rulesOf(const ControllerSettings &settings)
{
    return settings.rules == Rules::Legacy ? legacyRules() : currentRules();
}

bool isKnownTo(const ControllerSettings &settings, const AnnotationSpec &spec)
{
    return rulesOf(settings).knowsAnnotation(spec) && (spec.since.isEmpty() || !settings.isOlderThan(spec.since));
}

Ingress withoutLaterAnnotations(Ingress ingress, const ControllerSettings &settings)
{
    for (const AnnotationSpec &spec : annotationTable()) {
        if (!spec.since.isEmpty() && settings.isOlderThan(spec.since))
            ingress.annotations.remove(spec.fullName());
    }
    return ingress;
}

void adviseOnRelease(CheckedIngress &checked, const ControllerSettings &settings)
{
    if (!settings.selected || settings.release.isNull())
        return;
    const auto report = [&](const Phrase &difference) {
        checked.findings.append(Finding(Code::ControllerOlder, checked.ref(), {settings.selected->version, difference})
                                    .with(settings.selected->workload));
    };
    for (const QString &name : checked.source->annotations.keys()) {
        const AnnotationSpec *spec = findAnnotation(name);
        if (spec && !isKnownTo(settings, *spec))
            report(Phrase::tr("%1 is ignored before %2").arg(name, spec->since));
    }
    for (const Phrase &difference : ReleaseDifferences(checked, settings).find()) {
        report(difference);
        checked.uncertainBecause = difference;
    }
}

} // namespace gatehouse
