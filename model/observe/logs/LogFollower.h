#pragma once

#include "ApiClient.h"
#include "ControllerPods.h"
#include "LogReading.h"
#include "Result.h"

#include <QElapsedTimer>
#include <QHash>
#include <QObject>

#include <chrono>
#include <functional>
#include <optional>

namespace gatehouse {

/// Hands over each line of one container's log exactly once, across rotations, restarts and cut connections. It lives
/// on any thread.
class LogFollower : public QObject
{
    Q_OBJECT

public:
    struct Options {
        std::chrono::seconds age{}; ///< Of the oldest line that is wanted.
        bool follows = false;       ///< Otherwise it stops at the present end.
    };

    LogFollower(ApiClient &client, const ControllerPod &pod, Options options, std::function<void(const LogLine &)> take,
                QObject *parent);

    /// It has been read to its end, or is being followed, or cannot be read.
    [[nodiscard]] bool isSettled() const { return m_isSettled; }
    /// Why it is not being read. Empty while all is well.
    [[nodiscard]] const QString &trouble() const { return m_trouble; }
    /// Where what has been read begins, if the log does not go back as far as was wanted.
    [[nodiscard]] std::optional<qint64> lateStart() const { return m_lateStart; }

signals:
    void changed();

private:
    void findStart();
    void readPrevious();
    void readCurrent();
    [[nodiscard]] LogQuery queryFromCursor() const;
    void takeLine(const LogLine &line);
    void takeEnd(const Result<void> &outcome, bool hasOpened);
    void settle(const QString &trouble);

    ApiClient &m_client;
    const LogQuery m_subject;
    const Options m_options;
    std::function<void(const LogLine &)> m_take;
    QElapsedTimer m_sinceStart;
    bool m_needsPrevious;
    int m_idleEnds = 0; ///< Since the last new line.
    bool m_isSettled = false;
    QString m_trouble;
    std::optional<qint64> m_lateStart;
    /// A log can be resumed only from a whole second, so the lines of the last one are remembered by their hashes.
    std::optional<qint64> m_cursor;
    QHash<size_t, int> m_seen;
    QHash<size_t, int> m_toSkip;
};

} // namespace gatehouse
