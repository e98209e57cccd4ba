#pragma once

#include "Analysis.h"
#include "Callback.h"
#include "Session.h"
#include "Traffic.h"

#include <QObject>

#include <chrono>
#include <optional>

namespace gatehouse {

struct TrafficOptions {
    std::chrono::seconds age = std::chrono::minutes(15); ///< Of the oldest request that is counted.
    bool follows = false;
    /// While it follows, what is older than this is forgotten.
    std::chrono::seconds memory = std::chrono::hours(1);
};

/// Counts the requests in the logs of all controller pods, on the session's thread for requests. It lives on the main
/// thread. The session must pass checkObservable(), and outlive it.
class TrafficWatch : public QObject
{
    Q_OBJECT

public:
    TrafficWatch(const Session &session, const TrafficOptions &options, QObject *parent);

    /// Null until the first changed().
    [[nodiscard]] const Ptr<Traffic> &traffic() const { return m_traffic; }
    /// Each log has been read to its end, or is being followed, or cannot be read.
    [[nodiscard]] bool isSettled() const;

signals:
    /// About once a second, and when it has settled.
    void changed();
    void analysed(const gatehouse::Ptr<gatehouse::Analysis> &analysis);

private:
    Ptr<Traffic> m_traffic;
};

/// Reads the logs once. When the time is up, it answers with what it has. An error means that no log could be read.
void readTraffic(const Session &session, std::chrono::seconds age, std::chrono::milliseconds patience, QObject *owner,
                 const Callback<Ptr<Traffic>> &done);

} // namespace gatehouse
