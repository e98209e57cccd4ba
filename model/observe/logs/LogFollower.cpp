#include "LogFollower.h"

#include <QDateTime>
#include <QTimer>

#include <algorithm>
#include <memory>
#include <utility>

namespace gatehouse {

LogFollower::LogFollower(ApiClient &client, const ControllerPod &pod, Options options,
                         std::function<void(const LogLine &)> take, QObject *parent)
    : QObject(parent), m_client(client), m_subject{pod.pod->key, pod.container}, m_options(options),
      m_take(std::move(take)), m_needsPrevious(pod.pod->restarts > 0)
{
    m_sinceStart.start();
    findStart();
}

// The kubelet reads only the current file of a log, which a busy controller fills in minutes.
void LogFollower::findStart()
{
    LogQuery query = m_subject;
    query.limitBytes = 64;
    const qint64 wanted = QDateTime::currentSecsSinceEpoch() - m_options.age.count();
    const auto takeFirst = [this, wanted](const LogLine &line) {
        if (!m_lateStart && line.second > wanted)
            m_lateStart = line.second;
    };
    const auto isFirst = std::make_shared<bool>(true);
    readLog(m_client, query, this,
            {.line =
                 [isFirst, takeFirst](const LogLine &line) {
                     if (std::exchange(*isFirst, false))
                         takeFirst(line);
                 },
             .ended = [this](const Result<void> &) { readPrevious(); }});
}

LogQuery LogFollower::queryFromCursor() const
{
    LogQuery query = m_subject;
    query.sinceSecond = m_cursor;
    query.age =
        m_options.age + std::chrono::ceil<std::chrono::seconds>(std::chrono::milliseconds(m_sinceStart.elapsed()));
    return query;
}

void LogFollower::readPrevious()
{
    if (!m_needsPrevious) {
        readCurrent();
        return;
    }
    LogQuery query = queryFromCursor();
    query.isOfPreviousContainer = true;
    m_toSkip = m_seen;
    // Where there is none, the answer is 400.
    const auto end = [this](const Result<void> &) { readCurrent(); };
    readLog(m_client, query, this, {.line = std::bind_front(&LogFollower::takeLine, this), .ended = end});
}

void LogFollower::readCurrent()
{
    LogQuery query = queryFromCursor();
    query.follows = m_options.follows;
    m_toSkip = m_seen;
    const auto hasOpened = std::make_shared<bool>(false);
    const auto open = [this, hasOpened] {
        *hasOpened = true;
        if (m_options.follows)
            settle({});
    };
    readLog(m_client, query, this,
            {.opened = open,
             .line = std::bind_front(&LogFollower::takeLine, this),
             .ended = [this, hasOpened](const Result<void> &outcome) { takeEnd(outcome, *hasOpened); }});
}

void LogFollower::takeLine(const LogLine &line)
{
    if (line.second > m_cursor) {
        m_cursor = line.second;
        m_seen.clear();
    }
    const size_t hash = qHashMulti(0, line.stamp, line.text);
    if (const auto repeated = m_toSkip.find(hash); repeated != m_toSkip.end() && *repeated > 0) {
        --*repeated;
        return;
    }
    ++m_seen[hash];
    m_idleEnds = 0;
    if (m_lateStart)
        m_lateStart = std::min(*m_lateStart, line.second);
    m_take(line);
}

void LogFollower::takeEnd(const Result<void> &outcome, bool hasOpened)
{
    // The API server ends its answer in good order also where its own way to the kubelet was cut. So lines may be left
    // in a container that has been replaced since.
    m_needsPrevious = true;
    const bool wasCut = !outcome && hasOpened;
    ++m_idleEnds;
    if (!m_options.follows && (!wasCut || m_idleEnds > 3)) {
        settle(outcome ? QString() : outcome.error().message);
        return;
    }
    if (!outcome && !hasOpened)
        settle(outcome.error().message);
    if (outcome || outcome.error().code != Error::Forbidden)
        QTimer::singleShot(std::chrono::milliseconds(250 << std::min(m_idleEnds, 5)), this, &LogFollower::readPrevious);
}

void LogFollower::settle(const QString &trouble)
{
    m_isSettled = true;
    m_trouble = trouble;
    emit changed();
}

} // namespace gatehouse
