#pragma once

#include "Analysis.h"
#include "Backend.h"
#include "LabelIndex.h"
#include "Object.h"
#include "Pod.h"
#include "State.h"

#include <QHash>
#include <QList>
#include <QString>

namespace gatehouse {

/// One port of the pods that have some labels. A Service without a selector has a label of its own, with an empty key.
struct PodPort {
    QString namespaceName;
    StringMap labels; ///< Empty: it leads nowhere.
    PortRef port;     ///< Its name counts only where no pod tells its number.

    /// Whether all pods of the other are among its own, on the same port.
    [[nodiscard]] bool includes(const PodPort &other) const;
    bool operator==(const PodPort &) const = default;
};

size_t qHash(const PodPort &pods, size_t seed = 0);

/// With its subselector. An ExternalName that names a Service of the State leads where that one does.
PodPort podPortOf(const Backend &backend, const State &state);

/// Which pods the backends share before and after a change, though they name different Services. Pods go by the labels
/// that they have before it. It borrows the analyses.
class PodPorts
{
public:
    PodPorts(const Analysis &before, const Analysis &after);

    /// The pods behind a backend after the change that are not yet reached, in the groups that today's routes tell
    /// apart.
    QList<PodPort> newlyBehind(const Backend &backend, const QList<PodPort> &reached);
    /// Those that lead to these pods today, on any port, and that some route uses.
    QList<ObjectKey> servicesOf(const PodPort &pods);
    /// Those that may lead to other pods after the change, though their routes stay the same.
    [[nodiscard]] QList<ObjectKey> servicesThatMayMove() const;

private:
    /// A pod, or those of a workload, with other labels or ports than before.
    struct ChangedPod {
        StringMap labels;
        StringMap labelsBefore;
        Ptr<Pod> pod;
        Ptr<Workload> workload;
    };

    void findChangedPods();
    const LabelIndex<ServiceSelector> &selectorsIn(const QString &namespaceName);
    QList<PodPort> kindsOfPods(const Backend &backend, const PodPort &whole);
    QList<PodPort> groupsOf(const Backend &backend, const PodPort &whole);

    const Analysis &m_before;
    const Analysis &m_after;
    QHash<ObjectKey, QList<ObjectKey>> m_aliases;            ///< Today's, by the Service that they lead to.
    QHash<QString, LabelIndex<ServiceSelector>> m_selectors; ///< Today's, by namespace.
    QHash<QString, LabelIndex<ChangedPod>> m_changedPods;    ///< By namespace.
    QHash<PodPort, QList<PodPort>> m_groups;
};

} // namespace gatehouse
