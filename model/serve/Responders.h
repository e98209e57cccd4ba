#pragma once

#include "Analysis.h"
#include "Route.h"

#include <QHash>
#include <QList>
#include <QObject>
#include <QString>

#include <functional>
#include <utility>

class QTcpServer;

namespace gatehouse {

/// Stands in for pods, on loopback: each answers any request with the name of its pod and the URI that it got. The
/// status is 200, or 500 for a pod whose image is tagged `faulty`.
class Responders : public QObject
{
public:
    /// With more endpoints than this, the rest share one responder that names no pod.
    static constexpr qsizetype limit = 500;

    /// Has a responder listen for each endpoint, and returns RenderOptions::standInFor, which any thread may call.
    /// Those of the analysis before last are closed.
    std::function<QString(const Route &, const QString &)> cover(const Analysis &analysis);

private:
    QTcpServer *listen(const QList<std::pair<QString, QString>> &facts, bool fails = false);

    QHash<QString, QTcpServer *> m_current;
    QHash<QString, QTcpServer *> m_previous;
    QTcpServer *m_shared = nullptr;
};

} // namespace gatehouse
