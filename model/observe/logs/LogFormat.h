#pragma once

#include "Globals.h"

#include <QByteArray>
#include <QRegularExpression>
#include <QString>
#include <QStringList>

#include <optional>

namespace gatehouse {

/// What is kept of a request in a log, for as long as it takes to count it.
struct LoggedRequest {
    int status = 0;
    std::optional<QByteArray> path; ///< As the client sent it, without its query.
    bool isPathNormal = false;      ///< It is NGINX's $uri instead: decoded, and perhaps rewritten.
    // Each of these is empty where the line does not tell.
    QString serverName;
    QString host;
    QString upstream;
    QString sourceNamespace;
    QString sourceName;
    QString service;
};

/// Reads the lines of one `log_format`.
class LogFormat
{
public:
    /// The controller's own.
    [[nodiscard]] static QString usual();

    /// As the ConfigMap's keys `log-format` and `log-format-escaping` have it.
    explicit LogFormat(const QString &configured = {}, const QString &escaping = {});
    [[nodiscard]] static LogFormat of(const NginxConfig &config);

    /// Nothing for a line of another form.
    [[nodiscard]] std::optional<LoggedRequest> parse(const QString &line) const;

    /// What NGINX makes of the key's lines and quotes.
    [[nodiscard]] const QString &text() const { return m_text; }
    /// Those of its directive, after the name.
    [[nodiscard]] QStringList words() const;
    /// Whether a line tells this one, of those that say something about a route.
    [[nodiscard]] bool has(QStringView variable) const { return m_captured.contains(variable); }
    /// The variables to add, so that each line tells its status and route.
    [[nodiscard]] QStringList missingVariables() const;

    bool operator==(const LogFormat &other) const { return m_pattern == other.m_pattern; }

private:
    QString m_text;
    QString m_escaping;
    bool m_looksLikeTheControllers = false;
    QStringList m_captured; ///< Those that the pattern's groups hold, in order. Empty for one that cannot be told.
    QRegularExpression m_pattern;
};

/// The value of `log-format` with the missing variables, as further members where it is JSON.
QString completedLogFormat(const NginxConfig &config);

} // namespace gatehouse
