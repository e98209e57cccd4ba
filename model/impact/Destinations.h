#pragma once

#include "Analysis.h"
#include "Backend.h"
#include "Object.h"
#include "State.h"

#include <QHash>
#include <QList>
#include <QString>

namespace gatehouse {

/// One port of the pods that have some labels. A Service without a selector has a label of its own, with an empty key.
struct Destination {
    QString namespaceName;
    StringMap labels; ///< Empty: it leads nowhere.
    int port = 0;

    /// Whether all pods of the other are among its own, on the same port.
    [[nodiscard]] bool includes(const Destination &other) const;
    bool operator==(const Destination &) const = default;
};

size_t qHash(const Destination &destination, size_t seed = 0);

/// With its subselector. An ExternalName that names a Service of the State leads where that one does.
Destination destinationOf(const Backend &backend, const State &state);

/// Which pods the routes of an analysis share, though they name different Services. It borrows the analysis.
class DestinationIndex
{
public:
    explicit DestinationIndex(const Analysis &analysis);

    /// The pods of a backend in a later State, in the groups that the routes of this analysis tell apart.
    QList<Destination> behind(const Backend &backend, const State &later);
    /// Those that some route uses, and whose selector or subselector takes these pods.
    QList<ObjectKey> servicesOf(const Destination &pods);

private:
    struct Selection {
        ObjectKey service;
        StringMap labels;
    };

    /// The selections of one namespace, by "key=value".
    struct Selections {
        QHash<QString, QList<Selection>> byFirstLabel;
        QHash<QString, QList<Selection>> byAnyLabel;
    };

    const Selections &selectionsIn(const QString &namespaceName);
    QList<Selection> selectionsTaking(const QString &namespaceName, const StringMap &labels);
    QList<Destination> groupsOf(const Backend &backend, const State &later);

    const Analysis &m_analysis;
    QHash<ObjectKey, QList<ObjectKey>> m_aliases; ///< By the Service that they name.
    QHash<QString, Selections> m_selections;
    QHash<const Backend *, QList<Destination>> m_behind;
};

} // namespace gatehouse
