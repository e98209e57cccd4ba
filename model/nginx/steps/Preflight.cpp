#include "Directive.h"
#include "LoadCheck.h"
#include "Passage.h"
#include "Rendering.h"
#include "Step.h"
#include "Steps.h"

#include <QList>
#include <QRegularExpression>
#include <QString>

#include <optional>
#include <utility>

namespace gatehouse {
namespace {

/// The value of Access-Control-Allow-Origin.
QString allowedOrigin(const Preflight &cors, Rendering &rendering)
{
    if (cors.origins.size() == 1 && !cors.origins.first().contains("*."_L1))
        return cors.origins.first();
    const QString variable = rendering.variableFor(u"cors"_s, cors.origin.setBy->toString());
    Directive origins = Directive::block({u"map"_s, u"$http_origin"_s, variable});
    origins.add({u"default"_s, QString()});
    for (const QString &origin : cors.origins)
        origins.add({u"~^%1$"_s.arg(QRegularExpression::escape(origin).replace("\\*\\."_L1, "[^.]+\\."_L1)),
                     u"$http_origin"_s});
    rendering.definitions.insert(variable, origins);
    return variable;
}

} // namespace

void addPreflight(Directive &location, const Preflight &cors, Rendering &rendering)
{
    Directive options = Directive::block({u"if"_s, u"($request_method"_s, u"="_s, u"OPTIONS)"_s});
    options.origin = cors.origin;
    const QList<HttpHeader> headers =
        QList{HttpHeader{u"Access-Control-Allow-Origin"_s, allowedOrigin(cors, rendering)}} + cors.headers;
    for (const HttpHeader &header : headers) {
        location.add({u"add_header"_s, header.name, header.value, u"always"_s}, cors.origin);
        options.add({u"add_header"_s, header.name, header.value});
    }
    options.add({u"return"_s, u"204"_s});
    location.add(std::move(options));
}

// It is written into each location that it is in force in.
void print(const Preflight &, Directive &, Rendering &) {}

std::optional<Phrase> check(const Preflight &, const LoadContext &)
{
    return std::nullopt;
}

bool run(const Preflight &, Passage &)
{
    return false;
}

bool answerPreflight(const Preflight &cors, Passage &passage)
{
    if (passage.request.method != "OPTIONS" || passage.hasStoppedRewriting)
        return false;
    return passage.give({.status = 204}, 0,
                        Phrase::tr("%1 takes every OPTIONS for a preflight").arg(cors.origin.setBy->toString()));
}

} // namespace gatehouse
