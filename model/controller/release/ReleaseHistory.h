#pragma once

#include "Behaviour.h"
#include "Phrase.h"

#include <QList>
#include <QStringList>

namespace gatehouse {

/// One thing that a range of releases has. It is the smallest step that an upgrade is explained by.
struct Feature {
    enum class Type {
        Behaviours,
        Annotations, ///< By their names in the annotation table.
        Fields,      ///< "Kind.path", without list indexes. A VirtualServerRoute has those of a VirtualServer.
        Flags,
        ConfigKeys,
        Kubernetes, ///< The oldest version that it runs on.
        Advice,     ///< What an upgrade across it needs, and no state shows.
    };
    enum class Audience { Everybody, Helm, Plus, CustomResources };

    Type type = Type::Behaviours;
    QList<Behaviour> behaviours;
    QStringList names;
    Phrase what; ///< A clause in the present tense. Of advice, whole sentences.
    /// What works both with and without it, where anything does.
    Phrase fix;
    Audience audience = Audience::Everybody;
    QString since; ///< Empty: from the beginning.
    QString until; ///< The first release without it. Empty: to this day.
};

/// One release that was published.
struct ReleaseRow {
    QString name;
    QList<Feature> adds;
    QList<Feature> drops;  ///< Each is found by its behaviours or names.
    Phrase flaw;           ///< Why it should be avoided.
    bool isUnread = false; ///< What it changes is not known.
    /// For one of the long-term line: the release that it branches from, then those whose changes it has too.
    QStringList takesAfter;
};

/// The oldest first, then the long-term line.
const QList<ReleaseRow> &releaseHistory();

/// All that the history adds or drops, each once and with its range.
const QList<Feature> &releaseFeatures();

/// Its place among those, or -1 for a name that all releases have.
qsizetype featureNamed(Feature::Type type, const QString &name);
qsizetype featureOf(Behaviour behaviour);

/// The first release that has it.
QString firstReleaseWith(Behaviour behaviour);

} // namespace gatehouse
