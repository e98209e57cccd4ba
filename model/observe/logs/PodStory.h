#pragma once

#include "Callback.h"
#include "Pod.h"
#include "Route.h"
#include "Session.h"

#include <QDateTime>
#include <QList>
#include <QString>
#include <QStringList>

#include <functional>

namespace gatehouse {

/// What Kubernetes and a workload's pod itself have said lately.
struct PodStory {
    struct Event {
        QDateTime time;
        bool isWarning = false;
        QString reason;
        QString message;
    };

    ObjectKey pod;
    QList<Event> events;  ///< The last few, the newest first.
    QStringList lines;    ///< The last few of its log, where they were asked for.
    QStringList troubles; ///< Why a part is missing.
};

enum class StoryDepth { Events, EventsAndLog };

/// Of a few of the pods behind a route, those in trouble first. Audit mode reads no workload's log. The session must
/// pass checkObservable(), and outlive the owner.
void readPodStories(const Session &session, const Route &route, StoryDepth depth, QObject *owner,
                    const std::function<void(const QList<PodStory> &)> &done);

/// A line of a workload's log or of an Event without queries, addresses and credentials, and cut short.
QString scrubbed(const QString &line);

} // namespace gatehouse
