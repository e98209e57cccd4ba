#pragma once

#include "Annotations.h"
#include "ReleaseHistory.h"
#include "Result.h"

#include <QString>

#include <bitset>

namespace gatehouse {

/// A feature that one release has and another lacks.
struct ReleaseStep {
    qsizetype feature = 0;
    bool isGained = true;
    bool isBackwards = false; ///< It undoes what a release brought.

    [[nodiscard]] const Feature &what() const { return releaseFeatures()[feature]; }
    /// The release that brought the change.
    [[nodiscard]] const QString &release() const { return isGained != isBackwards ? what().since : what().until; }
};

/// The features of one release. Rules ask it, and never compare versions.
class Release
{
public:
    /// The one that is assumed where none is told.
    Release();
    /// A release that was published. "5.5" stands for its newest patch. The error names the nearest ones.
    [[nodiscard]] static Result<Release> named(const QString &version);
    /// The one whose rules come closest to a version that a cluster runs.
    static Release nearestTo(const QString &version);
    static Release of2019();
    /// From 3.0 on: the oldest first, then the long-term line.
    static QList<Release> all();
    /// Of the same, the other way round.
    static QStringList names();
    static Release newest();

    [[nodiscard]] const ReleaseRow &row() const { return *m_row; }
    [[nodiscard]] const QString &name() const { return m_row->name; }
    /// For naming it. A rule asks for a behaviour.
    [[nodiscard]] bool isOf2019() const { return m_row == &releaseHistory().first(); }

    [[nodiscard]] bool has(Behaviour behaviour) const { return hasFeature(featureOf(behaviour)); }
    /// True, too, for a name that the history does not mention.
    [[nodiscard]] bool has(Feature::Type type, const QString &name) const
    {
        return hasFeature(featureNamed(type, name));
    }
    [[nodiscard]] bool hasFeature(qsizetype place) const { return place < 0 || m_features[static_cast<size_t>(place)]; }
    /// One that it lacks is ignored without a word.
    [[nodiscard]] bool knows(const AnnotationSpec &spec) const;
    /// What it demands of the annotation's value.
    [[nodiscard]] Grammar grammarOf(const AnnotationSpec &spec) const;
    /// "is ignored before 5.4.0", for a feature that it lacks.
    [[nodiscard]] Phrase describeLack(qsizetype feature) const;

    /// In the order that the releases between them took those steps.
    [[nodiscard]] QList<ReleaseStep> stepsTo(const Release &target) const;
    /// Part of the way to another release. It keeps its name.
    [[nodiscard]] Release after(const QList<ReleaseStep> &steps) const;

    bool operator==(const Release &) const = default;

private:
    explicit Release(const ReleaseRow &row);
    [[nodiscard]] bool hasReached(const QString &release) const;

    const ReleaseRow *m_row;
    std::bitset<192> m_features;
};

/// The version that an image's tag or a label names, in the history's spelling. Empty where it names none.
QString releaseNamedBy(const QString &text);

} // namespace gatehouse
