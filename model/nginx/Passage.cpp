#include "Passage.h"

#include "AddressRange.h"
#include "Masking.h"
#include "NginxSyntax.h"
#include "Variables.h"

#include <QHash>

#include <algorithm>
#include <utility>

namespace gatehouse {

qsizetype Passage::ask(const QList<Phrase> &cases)
{
    return answerTo({cases});
}

bool Passage::mayAssumeCredentials(const Phrase &premise)
{
    return answerTo({.cases = {Phrase(), premise}, .isOfCredentials = true}) == 1;
}

qsizetype Passage::answerTo(const Question &question)
{
    const auto settled = std::ranges::find(assumptions.settled, question.cases, &Question::cases);
    if (settled != assumptions.settled.end())
        return settled->answer;
    if (!firstOpenQuestion)
        firstOpenQuestion = question;
    return 0;
}

void Passage::tell(const QList<Finding> &findings, std::initializer_list<Code> codes)
{
    trace.steps += messagesOf(findings, codes);
}

bool Passage::answer(Trace::Outcome outcome, std::optional<int> status, const Phrase &why)
{
    trace.outcome = outcome;
    trace.status = status;
    say(why);
    return true;
}

bool Passage::redirect(int status, const QByteArray &location, const Phrase &cause)
{
    QByteArray origin = request.scheme() + "://" + request.hostName().toUtf8();
    if (const int usualPort = request.isTls ? 443 : 80; request.port != usualPort)
        origin += ':' + QByteArray::number(request.port);
    trace.redirect = location.startsWith('/') ? origin + location : location;
    return answer(Trace::Outcome::Redirect, status,
                  Phrase::tr("%1, so the answer is %2 to %3.")
                      .arg(cause, Phrase::number(status), QString::fromUtf8(*trace.redirect)));
}

bool Passage::give(const Answer &own, int status, const Phrase &cause)
{
    const int given = own.status == 0 ? status : own.status;
    const QString text = own.isRedirect ? maskedUrl(own.text) : own.text;
    const auto filled = expandWith(text.toUtf8(), [this](const QByteArray &name) { return variable(name); });
    trace.redirect.reset();
    trace.upstreamUri.reset();
    if (!own.isRedirect) {
        trace.body = request.method == "HEAD" || given == 204 ? QByteArray() : filled;
        return answer(Trace::Outcome::Returned, given,
                      Phrase::tr("%1, so NGINX itself answers %2.").arg(cause, Phrase::number(given)));
    }
    // NGINX takes a URL that starts with a slash for one of its own locations.
    if (!filled || filled->startsWith('/'))
        return doubt(Phrase::tr("%1. It redirects to a place that Gatehouse cannot work out.").arg(cause));
    return redirect(given, *filled, cause);
}

std::optional<QByteArray> Passage::variable(const QByteArray &name) const
{
    if (name == "remote_addr") {
        const auto client = AddressRange::parseAddress(clientAddress());
        return client ? std::optional(client->address().toLatin1()) : std::nullopt;
    }
    if (name == "upstream_status")
        return hasTriedUpstream ? "502" : "";
    if (name == "server_name" && trace.server)
        return trace.server->name.toUtf8();
    // Whether a client speaks HTTP/2 is open only where it may.
    if (!request.isTls || !routing.globals.config->isOn(u"http2"_s)) {
        const QHash<QByteArray, QByteArray> ofProtocol{
            {"http2", {}},
            {"server_protocol", "HTTP/1.1"},
            {"request", request.method + ' ' + request.target + " HTTP/1.1"}};
        if (ofProtocol.contains(name))
            return ofProtocol[name];
    }
    return requestVariable(name, request, uri);
}

QString Passage::clientAddress() const
{
    const NginxConfig &config = *routing.globals.config;
    const QList<AddressRange> proxies = AddressRange::parseAll(listItems(config.get(u"set-real-ip-from"_s).value));
    const QByteArray header = config.get(u"real-ip-header"_s, u"X-Real-IP"_s).value.toLower().toUtf8();
    QStringList forwarded = listItems(QString::fromUtf8(request.headers.value(header)));
    QString address = request.client;
    while (!forwarded.isEmpty()) {
        const auto peer = AddressRange::parseAddress(address);
        if (!peer || !peer->isWithin(proxies) || !AddressRange::parseAddress(forwarded.last()))
            break;
        address = forwarded.takeLast();
        if (!config.isOn(u"real-ip-recursive"_s))
            break;
    }
    return address;
}

bool Passage::runDirectives(const QString &text, const Phrase &who)
{
    const auto directives = parseSnippet(text);
    if (!directives)
        return doubt(Phrase::tr("%1 returns something that Gatehouse cannot work out.").arg(who));
    for (const SnippetDirective &directive : *directives) {
        const QString &name = directive.words.first();
        if (name == "return"_L1 && !hasStoppedRewriting)
            return runReturn(directive.words.mid(1), who);
        if (name != "return"_L1 && !cannotChangeTheAnswer(directive))
            return mayStop(Phrase::tr("%1 has the directive %2, which may change the answer.").arg(who, name));
    }
    return false;
}

bool Passage::runReturn(QStringList words, const Phrase &who)
{
    using enum Trace::Outcome;
    static const QHash<int, Trace::Outcome> named{{401, Unauthorized}, {404, NotFound}};
    if (words.size() == 1 && words.first().toInt() == 0)
        words.prepend(u"302"_s);
    const int status = words.value(0).toInt();
    const auto location =
        expandWith(maskedUrl(words.value(1)).toUtf8(), [this](const QByteArray &name) { return variable(name); });
    const bool redirects = QList{301, 302, 303, 307, 308}.contains(status);
    if (status == 0 || (redirects && !location))
        return doubt(Phrase::tr("%1 returns something that Gatehouse cannot work out.").arg(who));
    if (redirects)
        return redirect(status, *location, Phrase::tr("%1 returns a redirect").arg(who));
    return answer(named.value(status, Trace::Outcome::Error), status,
                  Phrase::tr("%1 returns %2.").arg(who, Phrase::number(status)));
}

} // namespace gatehouse
