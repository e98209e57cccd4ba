#include "Release.h"

#include "Tr.h"

#include <QHash>
#include <QRegularExpression>
#include <QVersionNumber>

#include <algorithm>

namespace gatehouse {
namespace {

bool isLongTerm(const QString &version)
{
    return version.contains("-lts"_L1);
}

qsizetype placeOf(const QString &release)
{
    static const auto places = [] {
        QHash<QString, qsizetype> found;
        for (const ReleaseRow &row : releaseHistory())
            found.insert(row.name, found.size());
        return found;
    }();
    return places.value(release, -1);
}

/// The newest row of the same line that is not newer. "5.5" takes in all its patches.
const ReleaseRow &rowUpTo(const QString &version)
{
    const QVersionNumber wanted = QVersionNumber::fromString(version);
    const ReleaseRow *found = &releaseHistory().first();
    for (const ReleaseRow &row : releaseHistory()) {
        const QVersionNumber number = QVersionNumber::fromString(row.name);
        if (isLongTerm(row.name) == isLongTerm(version) && (number <= wanted || wanted.isPrefixOf(number)))
            found = &row;
        if (row.name == version)
            return row;
    }
    return *found;
}

} // namespace

Release::Release(const ReleaseRow &row) : m_row(&row)
{
    const QList<Feature> &features = releaseFeatures();
    for (qsizetype at = 0; at < features.size(); ++at) {
        const Feature &feature = features[at];
        m_features.set(static_cast<size_t>(at), (feature.since.isEmpty() || hasReached(feature.since))
                                                    && (feature.until.isEmpty() || !hasReached(feature.until)));
    }
}

Release::Release()
{
    static const Release usual(rowUpTo(u"5.5.4"_s));
    *this = usual;
}

bool Release::hasReached(const QString &release) const
{
    const QStringList &models = m_row->takesAfter;
    return placeOf(release) <= placeOf(models.value(0, name())) || models.contains(release);
}

Result<Release> Release::named(const QString &version)
{
    static const QRegularExpression form(uR"(^v?(\d+\.\d+(\.\d+)?|\d{4}-lts(-r\d+)?)(-[a-z][-.\w]*)?$)"_s);
    const QString text = form.match(version.trimmed()).captured(1);
    const ReleaseRow &below = rowUpTo(text);
    const bool isIt = below.name == text || below.name.startsWith(text + (isLongTerm(text) ? u'-' : u'.'));
    if (!text.isEmpty() && isIt)
        return Release(below);
    if (text.isEmpty())
        return failure(Error::BadInput, Tr::tr("\"%1\" is not the version of a release, such as 3.7, %2 or %3.")
                                            .arg(version, Release().name(), releaseHistory().last().name));
    QStringList nearest;
    const qsizetype place = placeOf(below.name);
    for (const ReleaseRow &row : releaseHistory().mid(place, 2)) {
        if (isLongTerm(row.name) == isLongTerm(below.name))
            nearest.append(row.name);
    }
    return failure(Error::BadInput,
                   Tr::tr("Gatehouse knows no release %1 of the controller. The nearest that it knows: %2.")
                       .arg(text, nearest.join(u", "_s)));
}

Release Release::nearestTo(const QString &version)
{
    if (version.isEmpty())
        return {};
    const Release below(rowUpTo(version));
    // 1.5 came in 2019 too, but began the way to 3.0. The first two patches of that had a fault of their own.
    const bool isBetween = below.isOf2019() && QVersionNumber::fromString(version) >= QVersionNumber(1, 5);
    return isBetween ? Release(rowUpTo(u"3.0"_s)) : below;
}

Release Release::of2019()
{
    return Release(releaseHistory().first());
}

QList<Release> Release::all()
{
    QList<Release> releases;
    for (const ReleaseRow &row : releaseHistory())
        releases.append(Release(row));
    return releases.mid(1);
}

QStringList Release::names()
{
    QStringList names;
    for (const ReleaseRow &row : releaseHistory().mid(1))
        names.prepend(row.name);
    return names;
}

Release Release::newest()
{
    return Release(*std::find_if(releaseHistory().rbegin(), releaseHistory().rend(),
                                 [](const ReleaseRow &row) { return !isLongTerm(row.name); }));
}

bool Release::knows(const AnnotationSpec &spec) const
{
    return hasFeature(spec.feature) && (spec.has(AnnotationSpec::Legacy) || has(Behaviour::KnowsLaterAnnotations));
}

Grammar Release::grammarOf(const AnnotationSpec &spec) const
{
    using enum Grammar;
    switch (spec.grammar) {
    case RewriteTarget:
        if (has(Behaviour::RejectsDotDotInPaths))
            return RewriteTarget;
        return has(Behaviour::RestrictsRewriteTarget) ? PlainRewriteTarget : AnyRewriteTarget;
    case RateKey:
        if (has(Behaviour::RateKeyIsVariables))
            return RateKey;
        return has(Behaviour::RateKeyIsTextAndVariables) ? TextRateKey : Anything;
    case SetHeaders:
        return has(Behaviour::ChecksHeaderValues) ? SetHeaders : UnescapedHeaders;
    case LoginUrl:
        return has(Behaviour::ChecksLoginUrl) ? LoginUrl : AnyUrl;
    case LogDestinations:
        return has(Behaviour::ChecksWholeLogDestination) ? LogDestinations : PartialLogDestinations;
    default:
        return spec.grammar;
    }
}

Phrase Release::describeLack(qsizetype feature) const
{
    const Feature lacked = releaseFeatures().value(feature);
    if (!lacked.until.isEmpty() && hasReached(lacked.until))
        return Phrase::tr("is ignored from %1 on").arg(lacked.until);
    return Phrase::tr("is ignored before %1")
        .arg(lacked.since.isEmpty() ? firstReleaseWith(Behaviour::KnowsLaterAnnotations) : lacked.since);
}

QList<ReleaseStep> Release::stepsTo(const Release &target) const
{
    QList<ReleaseStep> steps;
    for (qsizetype at = 0; at < releaseFeatures().size(); ++at) {
        if (hasFeature(at) == target.hasFeature(at))
            continue;
        const Feature &feature = releaseFeatures()[at];
        const bool isGained = target.hasFeature(at);
        // The side that lacks it is either past its end or before its start.
        const bool isAtItsEnd = !feature.until.isEmpty() && (isGained ? *this : target).hasReached(feature.until);
        steps.append({at, isGained, isGained == isAtItsEnd});
    }
    std::ranges::stable_sort(steps, {}, [](const ReleaseStep &step) {
        const qsizetype place = placeOf(step.release()) * releaseFeatures().size() + step.feature;
        return step.isBackwards ? -place : place;
    });
    return steps;
}

Release Release::after(const QList<ReleaseStep> &steps) const
{
    Release changed = *this;
    for (const ReleaseStep &step : steps)
        changed.m_features.set(static_cast<size_t>(step.feature), step.isGained);
    return changed;
}

QString releaseNamedBy(const QString &text)
{
    static const QRegularExpression longTerm(uR"(\d{4}-lts(-r\d+)?)"_s);
    if (const auto match = longTerm.match(text); match.hasMatch())
        return match.captured();
    constexpr int smallestYear = 20;
    const QVersionNumber number = QVersionNumber::fromString(text.startsWith(u'v') ? text.mid(1) : text);
    return number.segmentCount() >= 2 && number.majorVersion() < smallestYear ? number.toString() : QString();
}

} // namespace gatehouse
