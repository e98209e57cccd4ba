#pragma once

#include "Analysis.h"
#include "ApiClient.h"
#include "ControllerPods.h"
#include "LineCounter.h"
#include "LogFollower.h"
#include "Traffic.h"
#include "TrafficWatch.h"

#include <QDateTime>
#include <QMap>
#include <QObject>

#include <map>

namespace gatehouse {

/// The part of a TrafficWatch that lives on its client's thread.
class TrafficReader : public QObject
{
    Q_OBJECT

public:
    TrafficReader(ApiClient &client, const TrafficOptions &options) : m_client(client), m_options(options) {}

    void start(const Ptr<Analysis> &analysis);
    void takeAnalysis(const Ptr<Analysis> &analysis);

signals:
    void counted(const gatehouse::Ptr<gatehouse::Traffic> &traffic);

private:
    struct Followed {
        ObjectKey pod;
        LogFollower *follower = nullptr;
        QDateTime goneSince; ///< Its last lines may still be on their way.
    };

    void adoptNewest();
    void followPods(const Analysis &analysis, LineCounter &counter, QSet<QString> &running);
    void forgetBefore(const QDateTime &moment);
    void publish();

    ApiClient &m_client;
    const TrafficOptions m_options;
    QDateTime m_wantedFrom;
    QDateTime m_earliest;
    Ptr<Analysis> m_newest; ///< Set until it is adopted.
    std::map<ObjectRef, LineCounter> m_counters;
    QMap<QString, Followed> m_followed; ///< By the pod's name and uid.
    Traffic m_traffic;
};

} // namespace gatehouse
