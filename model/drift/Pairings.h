#pragma once

#include "Analysis.h"
#include "Drift.h"
#include "Object.h"
#include "Result.h"
#include "Session.h"
#include "VirtualCluster.h"

#include <QList>
#include <QMap>
#include <QObject>
#include <QString>

#include <map>
#include <memory>
#include <optional>

namespace gatehouse {

/// A vcluster of the host, and the context that the user has said leads into it.
struct Pairing {
    QString context;
    std::optional<Result<QList<IngressPair>>> pairs; ///< Nothing until the first comparison has ended.
};

/// Keeps the pairings of one host's context, and compares each again whenever either side changes.
/// It lives on the main thread, and the session must outlive it.
class Pairings : public QObject
{
    Q_OBJECT

public:
    Pairings(const Session &host, QObject *parent);

    /// By the vcluster's namespace and name.
    [[nodiscard]] const QMap<ObjectKey, Pairing> &all() const { return m_pairings; }
    /// It is remembered for the host's context. An empty context takes a pairing away.
    [[nodiscard]] Result<void> pair(const ObjectKey &vcluster, const QString &context);

signals:
    void changed();

private:
    struct Link {
        std::unique_ptr<VirtualCluster> cluster;
        bool isComparing = false;
        bool isOutdated = false;
    };

    void link(const ObjectKey &vcluster, const QString &context);
    void noteHost();
    void compareSoon(const ObjectKey &vcluster);

    const Session &m_host;
    Ptr<Analysis> m_seen;
    QMap<ObjectKey, Pairing> m_pairings;
    std::map<ObjectKey, Link> m_links;
};

} // namespace gatehouse
