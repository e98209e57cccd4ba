#include "Passage.h"

#include "Masking.h"
#include "NginxSyntax.h"
#include "Variables.h"

#include <QHash>

namespace gatehouse {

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
    const auto location = expandWith(maskedUrl(words.value(1)).toUtf8(),
                                     [this](const QByteArray &name) { return requestVariable(name, request, uri); });
    const bool redirects = QList{301, 302, 303, 307, 308}.contains(status);
    if (status == 0 || (redirects && !location))
        return doubt(Phrase::tr("%1 returns something that Gatehouse cannot work out.").arg(who));
    if (redirects)
        return redirect(status, *location, Phrase::tr("%1 returns a redirect").arg(who));
    return answer(named.value(status, Trace::Outcome::Error), status,
                  Phrase::tr("%1 returns %2.").arg(who, Phrase::number(status)));
}

} // namespace gatehouse
