#include "NginxSyntax.h"

#include "Names.h"
#include "Tr.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <openssl/err.h>
#include <openssl/ssl.h>

#include <memory>

namespace gatehouse {

QString asNginxReads(const QString &word)
{
    static const QString escaped = u"\\\"'trn"_s;
    static const QString meant = u"\\\"'\t\r\n"_s;
    if (!word.contains(u'\\'))
        return word;
    QString read;
    for (qsizetype at = 0; at < word.size(); ++at) {
        const qsizetype known = word[at] == u'\\' && at + 1 < word.size() ? escaped.indexOf(word[at + 1]) : -1;
        read += known < 0 ? word[at] : meant[known];
        at += known < 0 ? 0 : 1;
    }
    return read;
}

std::optional<qint64> nginxSize(const QString &text)
{
    static const WholePattern size(uR"(\s*(\d{1,12})([kKmM]?)\s*)"_s);
    const auto match = size.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const QString unit = match.captured(2).toLower();
    return match.captured(1).toLongLong() << (unit.isEmpty() ? 0 : unit == u'k' ? 10 : 20);
}

QStringList variablesIn(const QString &text)
{
    static const QRegularExpression variable(uR"(\$(?|([1-9])|\{(\w*)\}|(\w*)))"_s);
    QStringList names;
    for (const QRegularExpressionMatch &match : variable.globalMatch(text))
        names.append(match.captured(1));
    return names;
}

qint64 nginxSeconds(const QString &text)
{
    static const QRegularExpression part(uR"((\d{1,9})(ms|[yMwdhms])?)"_s);
    static const QHash<QString, qint64> units{{u"y"_s, 31'536'000}, {u"M"_s, 2'592'000}, {u"w"_s, 604'800},
                                              {u"d"_s, 86'400},     {u"h"_s, 3600},      {u"m"_s, 60},
                                              {u"ms"_s, 0}};
    qint64 seconds = 0;
    for (const QRegularExpressionMatch &match : part.globalMatch(text))
        seconds += match.captured(1).toLongLong() * units.value(match.captured(2), 1);
    return seconds;
}

bool isBuiltInVariable(const QString &name)
{
    static const WholePattern families(
        u"[1-9]|(http|sent_http|sent_trailer|cookie|arg|upstream|proxy_protocol|ssl|tcpinfo|jwt|apikey|connections)_\\w+"_s);
    static const QStringList names =
        u"args binary_remote_addr body_bytes_sent bytes_sent connection connection_requests connection_time "
        "connection_upgrade content_length content_type date_gmt date_local document_root document_uri gzip_ratio "
        "host hostname http2 http3 https invalid_referer is_args is_request_port limit_conn_status limit_rate "
        "limit_req_status modern_browser ancient_browser msec msie nginx_version pid pipe proxy_add_x_forwarded_for "
        "proxy_host proxy_port query_string realip_remote_addr realip_remote_port realpath_root remote_addr "
        "remote_port remote_user request request_body request_body_file request_completion request_filename "
        "request_id request_length request_method request_port request_time request_uri resource_name "
        "resource_namespace resource_type scheme secure_link server_addr server_name server_port server_protocol "
        "service slice_range status time_iso8601 time_local uid_got uid_reset uid_set uri"_s.split(u' ');
    return names.contains(name, Qt::CaseInsensitive) || families.matches(name.toLower());
}

qsizetype indexOfWordBreak(const QString &text)
{
    static const QRegularExpression breaksWord(uR"([\s;]|(?<![$\\])\{)"_s);
    return text.indexOf(breaksWord);
}

bool swallowsClosingQuote(const QString &path)
{
    static const WholePattern endsInOpenVerb(uR"(([^%]|%[-+# 0]*+\d*+.)*+%[-+# 0]*\d*)"_s);
    return path.contains(u'%') && endsInOpenVerb.matches(path);
}

std::optional<QList<SnippetDirective>> parseSnippet(const QString &text)
{
    static const QRegularExpression token(
        uR"re((?:\s|#[^\n]*)*+(?:([;{}])|"((?:[^"\\]|\\.)*+)"|'((?:[^'\\]|\\.)*+)'|((?!["'])(?:\$\{|\\.|[^\s;{])++)|$))re"_s,
        QRegularExpression::DotMatchesEverythingOption);
    QList<SnippetDirective> directives;
    QStringList words;
    int depth = 0;
    for (qsizetype at = 0; at < text.size();) {
        const auto match =
            token.match(text, at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch())
            return std::nullopt;
        at = match.capturedEnd();
        const QString mark = match.captured(1);
        if (match.lastCapturedIndex() > 1) {
            words.append(asNginxReads(match.captured(match.lastCapturedIndex())));
        } else if (mark == u'}') {
            if (!words.isEmpty() || --depth < 0)
                return std::nullopt;
        } else if (!mark.isEmpty()) {
            if (words.isEmpty())
                return std::nullopt;
            if (depth == 0)
                directives.append({words, mark == u'{'});
            depth += mark == u'{' ? 1 : 0;
            words.clear();
        }
    }
    return words.isEmpty() && depth == 0 ? std::optional(directives) : std::nullopt;
}

bool cannotChangeTheAnswer(const SnippetDirective &directive)
{
    static const QStringList harmless =
        u"add_header add_trailer proxy_set_header proxy_hide_header proxy_pass_header expires access_log error_log "
        "gzip gzip_types charset proxy_buffering proxy_read_timeout proxy_send_timeout proxy_connect_timeout"_s.split(
            u' ');
    const QString &name = directive.words.first();
    const qsizetype arguments = directive.words.size() - 1;
    if (directive.hasBlock || !harmless.contains(name))
        return false;
    // With the wrong number of arguments, NGINX refuses the whole file.
    if (name == "add_header"_L1 || name == "add_trailer"_L1)
        return arguments == 2 || (arguments == 3 && directive.words.last() == "always"_L1);
    if (name == "expires"_L1)
        return arguments == 1 || (arguments == 2 && directive.words[1] == "modified"_L1);
    if (name == "gzip_types"_L1 || name.endsWith("_log"_L1))
        return arguments > 0;
    return arguments == (name == "proxy_set_header"_L1 ? 2 : 1);
}

bool isValidCipherList(const QString &ciphers)
{
    const std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)> context(SSL_CTX_new(TLS_server_method()), SSL_CTX_free);
    const bool isValid = SSL_CTX_set_cipher_list(context.get(), ciphers.toUtf8().constData()) == 1;
    ERR_clear_error();
    return isValid;
}

} // namespace gatehouse
