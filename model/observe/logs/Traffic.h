#pragma once

#include "Attribution.h"
#include "ErrorLine.h"
#include "Object.h"
#include "Phrase.h"

#include <QDateTime>
#include <QHash>
#include <QList>
#include <QMap>
#include <QString>

#include <array>
#include <optional>

namespace gatehouse {

/// Requests by the class of their status.
struct StatusCounts {
    /// From 1xx to 5xx. The first is for those without a status of HTTP, such as NGINX's 009.
    std::array<qint64, 6> byClass{};
    qint64 notHttp = 0; ///< Those with 009, where the backend did not answer in HTTP/1. They count as errors.

    void add(int status);
    StatusCounts &operator+=(const StatusCounts &other);
    [[nodiscard]] qint64 total() const;
    [[nodiscard]] qint64 serverErrors() const { return byClass[5] + notHttp; }
};

/// Requests over time.
struct RequestCounts {
    QMap<qint64, StatusCounts> byMinute; ///< Since the epoch.

    [[nodiscard]] StatusCounts sum() const;
};

/// NGINX's error lines with one cause, on one route.
struct LoggedErrors {
    ErrorCause cause = ErrorCause::Other;
    qint64 count = 0;
    // Of the last one.
    QDateTime time;
    QString message;
    QString backend; ///< The pod that was tried, or its address.
    ObjectKey controllerPod;
};

struct RouteTraffic {
    RequestCounts requests;
    QList<LoggedErrors> errors;
};

/// What the controllers' logs say. It holds no path, query or address of a client.
struct Traffic {
    /// The log of one controller pod.
    struct Source {
        ObjectKey pod;
        QDateTime lateStart; ///< Set where it does not go back as far as was wanted.
        QString trouble;     ///< Set where it is not being read.
        bool isSettled = false;
    };

    QDateTime from;
    QDateTime to;
    QList<Source> sources;
    QHash<RouteKey, RouteTraffic> routes;
    RequestCounts unrouted;  ///< Requests that no route took.
    RequestCounts ambiguous; ///< Requests whose lines do not tell the route.
    qint64 unreadLines = 0;  ///< Those in no known format.
    QList<Phrase> gaps;      ///< Why requests may be missing, apart from the sources' troubles.

    [[nodiscard]] bool hasAnySource() const;
    /// Why there is none.
    [[nodiscard]] QString whyUnread() const;
    /// All that keeps the counts from being whole, a sentence each.
    [[nodiscard]] QList<Phrase> caveats() const;
    [[nodiscard]] RequestCounts all() const;
    /// Whether a route with this many requests may have had all of its own among the ambiguous ones.
    [[nodiscard]] bool isUncounted(qint64 requests) const { return requests == 0 && !ambiguous.byMinute.isEmpty(); }
    /// The most errors first, and then the most requests.
    [[nodiscard]] QList<RouteKey> routesInOrder() const;
};

} // namespace gatehouse
