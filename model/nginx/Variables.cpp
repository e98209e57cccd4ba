#include "Variables.h"

#include "Tr.h"

#include <QHash>
#include <QRegularExpression>
#include <QString>

#include <algorithm>

namespace gatehouse {

namespace {

/// The value of the first "name=value" in a list. Names are compared in any case.
QByteArray valueAmong(const QByteArrayList &pairs, const QByteArray &name)
{
    for (const QByteArray &pair : pairs) {
        if (pair.toLower().startsWith(name.toLower() + '='))
            return pair.mid(name.size() + 1);
    }
    return {};
}

QByteArray cookieOf(const HttpRequest &request, const QByteArray &name)
{
    QByteArrayList pairs = request.headers.value("cookie").split(';');
    std::ranges::transform(pairs, pairs.begin(), [](const QByteArray &pair) { return pair.trimmed(); });
    return valueAmong(pairs, name);
}

} // namespace

std::optional<QByteArray> requestVariable(const QByteArray &name, const HttpRequest &request, const QByteArray &uri)
{
    const QHash<QByteArray, QByteArray> known{{"host", request.hostName().toUtf8()},
                                              {"scheme", request.scheme()},
                                              {"request_uri", request.target},
                                              {"uri", uri},
                                              {"request_method", request.method},
                                              {"request_body", {}},
                                              {"https", request.isTls ? "on" : ""},
                                              {"args", request.query()},
                                              {"query_string", request.query()},
                                              {"is_args", request.query().isEmpty() ? "" : "?"},
                                              {"server_port", QByteArray::number(request.port)}};
    if (name.startsWith("http_"))
        return request.headers.value(name.mid(5).toLower().replace('_', '-'));
    if (name.startsWith("cookie_"))
        return cookieOf(request, name.mid(7));
    if (name.startsWith("arg_"))
        return valueAmong(request.query().split('&'), name.mid(4));
    return known.contains(name) ? std::optional(known[name]) : std::nullopt;
}

std::optional<QByteArray> expandWith(const QByteArray &text, const VariableLookup &lookUp)
{
    static const QRegularExpression variable(uR"(\$(?|([1-9])|\{(\w+)\}|(\w+)))"_s);
    QByteArray expanded;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : variable.globalMatch(QString::fromLatin1(text))) {
        const auto value = lookUp(match.captured(1).toLatin1());
        if (!value)
            return std::nullopt;
        expanded += text.sliced(done, match.capturedStart() - done) + *value;
        done = match.capturedEnd();
    }
    return expanded + text.mid(done);
}

QByteArray withQuery(const QByteArray &path, const QByteArray &query)
{
    return query.isEmpty() ? path : path + '?' + query;
}

} // namespace gatehouse
