#include "LogReading.h"

#include "ApiCatalog.h"

#include <QRegularExpression>

#include <memory>
#include <utility>

namespace gatehouse {
namespace {

Request requestOf(const LogQuery &query)
{
    Request request{.path = pathOf({Kind::Pod, query.pod}) + u"/log"_s,
                    .query = {{u"container"_s, query.container}, {u"timestamps"_s, u"true"_s}},
                    .accept = "*/*",
                    .patience = query.follows ? std::chrono::seconds(120) : std::chrono::seconds(15)};
    if (query.follows)
        request.query.append({u"follow"_s, u"true"_s});
    if (query.isOfPreviousContainer)
        request.query.append({u"previous"_s, u"true"_s});
    if (query.sinceSecond)
        request.query.append({u"sinceTime"_s, LogLine{*query.sinceSecond}.time().toString(Qt::ISODate)});
    else if (query.age)
        request.query.append({u"sinceSeconds"_s, QString::number(std::max<qint64>(query.age->count(), 1))});
    if (query.tailLines)
        request.query.append({u"tailLines"_s, QString::number(*query.tailLines)});
    if (query.limitBytes)
        request.query.append({u"limitBytes"_s, QString::number(*query.limitBytes)});
    return request;
}

} // namespace

QDateTime LogLine::time() const
{
    return QDateTime::fromSecsSinceEpoch(second).toUTC();
}

void LogSplitter::take(const QByteArray &chunk, const std::function<void(const LogLine &)> &each)
{
    for (qsizetype start = 0; start < chunk.size();) {
        const qsizetype lineBreak = chunk.indexOf('\n', start);
        const qsizetype end = lineBreak < 0 ? chunk.size() : lineBreak;
        m_unfinished.append(
            QByteArrayView(chunk).sliced(start, std::min(end - start, longestLine - m_unfinished.size())));
        if (lineBreak < 0)
            return;
        if (const std::optional<LogLine> line = lineOf(m_unfinished))
            each(*line);
        m_unfinished.resize(0);
        start = lineBreak + 1;
    }
}

std::optional<LogLine> LogSplitter::rest()
{
    return m_unfinished.isEmpty() ? std::nullopt : lineOf(std::exchange(m_unfinished, {}));
}

std::optional<LogLine> LogSplitter::lineOf(QByteArrayView bytes)
{
    static const QRegularExpression stamped(uR"(^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.\d{1,9})?(Z|[-+]\d\d:\d\d) )"_s);
    const QString whole = QString::fromLatin1(bytes.endsWith('\r') ? bytes.chopped(1) : bytes);
    const QRegularExpressionMatch match = stamped.match(whole);
    m_endsInFault = !match.hasMatch();
    if (m_endsInFault)
        return std::nullopt;
    if (const QString wholeStamp = match.captured(1) + match.captured(2); wholeStamp != m_lastWholeStamp) {
        m_lastWholeStamp = wholeStamp;
        m_lastSecond = QDateTime::fromString(wholeStamp, Qt::ISODate).toSecsSinceEpoch();
    }

    return LogLine{m_lastSecond, match.captured(), whole.mid(match.capturedLength())};
}

void readLog(ApiClient &client, const LogQuery &query, QObject *owner, const LogHandlers &handlers)
{
    const auto splitter = std::make_shared<LogSplitter>();
    const auto end = [splitter, query, handlers](const Result<void> &outcome) {
        // After a cut, the rest is half a line, and comes again.
        if (const std::optional<LogLine> rest = outcome ? splitter->rest() : std::nullopt)
            handlers.line(*rest);
        if (!outcome && outcome.error().code == Error::Forbidden)
            handlers.ended(failure(Error::Forbidden, Tr::tr("You may not read logs in the namespace %1: that takes the "
                                                            "right \"get\" on pods/log.")
                                                         .arg(query.pod.namespaceName)));
        else if (outcome && splitter->endsInFault() && !query.limitBytes)
            handlers.ended(failure(Error::Unreachable, Tr::tr("The kubelet could not read this log to its end.")));
        else
            handlers.ended(outcome);
    };
    client.stream(
        requestOf(query), owner,
        {.opened = handlers.opened,
         .received = [splitter, each = handlers.line](const QByteArray &chunk) { splitter->take(chunk, each); },
         .ended = end});
}

bool isControllersOwnLine(const QString &line)
{
    static const QRegularExpression own(
        uR"(^(?:[DIWEF]\d{4}(?:\d{4})? [\d:.]{8,15} |time=\S+ level=|\{"time":[^,]+,"level":"[A-Z]+",))"_s);
    return own.match(line).hasMatch();
}

} // namespace gatehouse
