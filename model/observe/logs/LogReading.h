#pragma once

#include "ApiClient.h"
#include "Callback.h"
#include "Object.h"

#include <QByteArray>
#include <QDateTime>
#include <QString>

#include <chrono>
#include <functional>
#include <optional>

namespace gatehouse {

/// A line of a container's log. It is a stranger's text.
struct LogLine {
    qint64 second = 0; ///< Since the epoch, by its node's clock.
    QString stamp;     ///< The same in full, as the kubelet has written it.
    QString text;      ///< Each byte is one character. A long line is cut short.

    [[nodiscard]] QDateTime time() const;
};

struct LogQuery {
    ObjectKey pod;
    QString container;
    bool follows = false;
    bool isOfPreviousContainer = false;
    std::optional<std::chrono::seconds> age; ///< Of the oldest line that is wanted.
    std::optional<qint64> sinceSecond;       ///< In place of that.
    std::optional<int> tailLines;
    std::optional<int> limitBytes; ///< It keeps the oldest.
};

struct LogHandlers {
    std::function<void()> opened;
    std::function<void(const LogLine &)> line;
    Callback<void> ended;
};

/// One request for a log. The handlers run on the owner's thread. An error names the right that is missing.
void readLog(ApiClient &client, const LogQuery &query, QObject *owner, const LogHandlers &handlers);

/// Cuts a log with timestamps into lines, however it arrives.
class LogSplitter
{
public:
    static constexpr qsizetype longestLine = 16384;

    void take(const QByteArray &chunk, const std::function<void(const LogLine &)> &each);
    /// What has not ended in a line break, if it has a timestamp.
    [[nodiscard]] std::optional<LogLine> rest();
    /// The kubelet sends a late fault as a last line without a timestamp.
    [[nodiscard]] bool endsInFault() const { return m_endsInFault; }

private:
    [[nodiscard]] std::optional<LogLine> lineOf(QByteArrayView bytes);

    QByteArray m_unfinished;
    bool m_endsInFault = false;
    QString m_lastWholeStamp; ///< Without its fraction. Most lines have that of the line before.
    qint64 m_lastSecond = 0;
};

/// Whether the controller has written it, in any of its formats, and not NGINX.
bool isControllersOwnLine(const QString &line);

} // namespace gatehouse
