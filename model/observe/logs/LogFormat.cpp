#include "LogFormat.h"

#include "LogReading.h"
#include "NginxSyntax.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gatehouse {
namespace {

/// The template puts each line that is not empty in single quotes, with a space before all but the first.
QString asNginxGetsIt(const QString &configured)
{
    QString directive = u"log_format"_s;
    const QStringList lines = configured.split(u'\n');
    for (qsizetype at = 0; at < lines.size(); ++at) {
        if (!lines[at].isEmpty())
            directive += (at == 0 ? u" '"_s : u" ' "_s) + lines[at] + u'\'';
    }
    const auto parsed = parseSnippet(directive + u';');
    return parsed && parsed->size() == 1 ? parsed->first().words.mid(1).join(QString()) : configured;
}

QString literalPattern(const QString &text)
{
    return QRegularExpression::escape(QString::fromLatin1(text.toUtf8()));
}

/// Stands for "$is_args$args".
constexpr QLatin1StringView queryWithItsMark{"is_args_and_args"};

/// NGINX gives these a value for each endpoint that it has tried.
bool isListOfAttempts(const QString &name)
{
    static const QStringList names =
        u"upstream_addr upstream_status upstream_response_time upstream_connect_time "
        "upstream_header_time upstream_response_length upstream_bytes_received upstream_bytes_sent"_s.split(u' ');
    return names.contains(name);
}

/// What a variable might hold, to try a format's pattern on.
QString sampleOf(const QString &name)
{
    static const QHash<QString, QString> samples{{u"status"_s, u"502"_s},
                                                 {u"time_local"_s, u"01/Jan/2026:00:00:00 +0000"_s},
                                                 {u"request"_s, u"GET /some/path?a=b HTTP/1.1"_s},
                                                 {u"request_uri"_s, u"/some/path?a=b"_s},
                                                 {u"request_uri_no_args"_s, u"/some/path"_s},
                                                 {u"uri"_s, u"/some/path"_s},
                                                 {u"document_uri"_s, u"/some/path"_s},
                                                 {queryWithItsMark, u"?a=b"_s}};
    return samples.value(name, u"some.name"_s);
}

QString variablePattern(const QString &name, const QString &escaping, bool endsAtQuote)
{
    static const QStringList words =
        u"remote_addr server_name host request_uri request_uri_no_args request_method "
        "server_protocol scheme proxy_host resource_name resource_namespace resource_type "
        "service request_time request_id body_bytes_sent bytes_sent time_iso8601"_s.split(u' ');
    if (name == "status"_L1)
        return uR"(\d{3})"_s;
    if (name == "time_local"_L1)
        return uR"(\d\d/\w{3}/\d{4}:[\d:]{8} [-+]\d{4})"_s;
    // Unless nothing is escaped, no value holds a bare quote.
    QString character = escaping == "json"_L1 ? uR"((?:[^"\\]|\\.))"_s : escaping == "none"_L1 ? u"."_s : uR"([^"])"_s;
    if (endsAtQuote && escaping != "none"_L1)
        return character + u"*+"_s;
    // These shapes tell where one variable ends and the next begins, as in "$host$request_uri".
    if (name.startsWith("request_uri"_L1))
        return uR"((?:/[^ "]*?|[-*])?)"_s;
    if (name == "uri"_L1 || name == "document_uri"_L1)
        return u"(?:/%1*?|-)?"_s.arg(character);
    if (name == queryWithItsMark)
        return uR"((?:\?[^ "]*?|-)?)"_s;
    if (isListOfAttempts(name))
        return uR"([^ "]*?(?:(?:, | : )[^ "]+?)*)"_s;
    return words.contains(name) ? uR"([^ "]*?)"_s : character + u"*?"_s;
}

QByteArray unescaped(const QString &value, const QString &escaping)
{
    if (!value.contains(u'\\') || escaping == "none"_L1)
        return value.toLatin1();
    if (escaping == "json"_L1)
        return QJsonDocument::fromJson(u"[\"%1\"]"_s.arg(value).toUtf8()).array().at(0).toString().toLatin1();
    return QByteArray::fromPercentEncoding(value.toLatin1().replace("\\x", "\\"), '\\');
}

/// Of "/tea?x=1" or of "http://cafe.example.com/tea".
QByteArray pathIn(QByteArray target)
{
    if (const qsizetype scheme = target.indexOf("://"); scheme > 0 && !target.startsWith('/')) {
        const qsizetype slash = target.indexOf('/', scheme + 3);
        target = slash < 0 ? "/" : target.mid(slash);
    }
    const qsizetype query = target.indexOf('?');
    return query < 0 ? target : target.left(query);
}

/// False for a variable that says nothing about the route.
bool takeVariable(LoggedRequest &request, const QString &name, const QByteArray &value)
{
    static const QHash<QString, QString LoggedRequest::*> names{
        {u"server_name"_s, &LoggedRequest::serverName},
        {u"host"_s, &LoggedRequest::host},
        {u"http_host"_s, &LoggedRequest::host},
        {u"proxy_host"_s, &LoggedRequest::upstream},
        {u"resource_namespace"_s, &LoggedRequest::sourceNamespace},
        {u"resource_name"_s, &LoggedRequest::sourceName},
        {u"service"_s, &LoggedRequest::service}};
    if (name == "status"_L1) {
        request.status = value.toInt();
    } else if (name == "request"_L1 || name == "request_uri"_L1 || name == "request_uri_no_args"_L1) {
        request.path = pathIn(name == "request"_L1 ? value.split(' ').value(1) : value);
        request.isPathNormal = false;
    } else if (name == "uri"_L1 || name == "document_uri"_L1) {
        if (!request.path) {
            request.path = value;
            request.isPathNormal = true;
        }
    } else if (const auto field = names.value(name)) {
        if (value != "-")
            request.*field = QString::fromLatin1(value);
    } else {
        return false;
    }
    return true;
}

} // namespace

LogFormat::LogFormat(const QString &configured, const QString &escaping)
    : m_text(configured.trimmed().isEmpty() ? usual() : asNginxGetsIt(configured)),
      m_escaping(configured.trimmed().isEmpty() ? QString() : escaping.trimmed())
{
    static const QRegularExpression variable(uR"(\$(?|\{(\w+)\}|(\w+)))"_s);
    static const QRegularExpression query(uR"(\$\{?is_args\}?\$\{?(?:args|query_string)\b\}?)"_s);
    const QString text = QString(m_text).replace(query, u"${%1}"_s.arg(queryWithItsMark));
    // No line can make the search take long.
    QString pattern = u"(*LIMIT_MATCH=100000)^"_s;
    QString sample;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : variable.globalMatch(text)) {
        const QString name = match.captured(1).toLower();
        const QString literal = text.mid(done, match.capturedStart() - done);
        const bool endsAtQuote = !literal.isEmpty() && QStringView(text).mid(match.capturedEnd()).startsWith(u'"');
        const QString part = variablePattern(name, m_escaping, endsAtQuote);
        pattern += literalPattern(literal);
        sample += literal + sampleOf(name);
        if (LoggedRequest trial; takeVariable(trial, name, {})) {
            m_captured.append(name);
            pattern += u'(' + part + u')';
        } else {
            pattern += part;
        }
        done = match.capturedEnd();
    }
    m_pattern.setPattern(pattern + literalPattern(text.mid(done)) + u'$');
    sample = QString::fromLatin1(QString(sample + text.mid(done)).toUtf8());
    m_looksLikeTheControllers = isControllersOwnLine(sample);

    // A variable that runs into its neighbour tells nothing.
    const QRegularExpressionMatch trial = m_pattern.match(sample);
    for (int group = 0; group < m_captured.size(); ++group) {
        if (trial.captured(group + 1) != sampleOf(m_captured[group]))
            m_captured[group].clear();
    }
}

QString LogFormat::usual()
{
    return uR"($remote_addr - $remote_user [$time_local] "$request" $status $body_bytes_sent "$http_referer" )"
           uR"("$http_user_agent" "$http_x_forwarded_for")"_s;
}

LogFormat LogFormat::of(const NginxConfig &config)
{
    return LogFormat(config.values.value(u"log-format"_s), config.values.value(u"log-format-escaping"_s));
}

std::optional<LoggedRequest> LogFormat::parse(const QString &line) const
{
    const QRegularExpressionMatch match = m_pattern.match(line);
    // A format that is mostly variables may fit any line.
    if (!match.hasMatch() || (!m_looksLikeTheControllers && isControllersOwnLine(line)))
        return std::nullopt;
    LoggedRequest request;
    for (int group = 0; group < m_captured.size(); ++group)
        takeVariable(request, m_captured[group], unescaped(match.captured(group + 1), m_escaping));
    return request;
}

QStringList LogFormat::words() const
{
    return m_escaping.isEmpty() ? QStringList{m_text} : QStringList{u"escape="_s + m_escaping, m_text};
}

QStringList LogFormat::missingVariables() const
{
    QStringList missing;
    if (!has(u"status"))
        missing.append(u"status"_s);
    if (!has(u"server_name") && !has(u"host") && !has(u"http_host"))
        missing.append(u"server_name"_s);
    if (!has(u"request") && !has(u"request_uri") && !has(u"request_uri_no_args"))
        missing.append(u"request_uri"_s);
    return missing;
}

QString completedLogFormat(const NginxConfig &config)
{
    const LogFormat format = LogFormat::of(config);
    QString text = config.values.value(u"log-format"_s).trimmed();
    if (text.isEmpty())
        text = LogFormat::usual();
    const bool isJson = format.text().trimmed().startsWith(u'{') && format.text().trimmed().endsWith(u'}');
    for (const QString &name : format.missingVariables()) {
        if (isJson)
            text.insert(text.lastIndexOf(u'}'), uR"(, "%1": "$%1")"_s.arg(name));
        else
            text += uR"( "$%1")"_s.arg(name);
    }
    return text;
}

} // namespace gatehouse
