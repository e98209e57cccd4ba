#include "Answer.h"
#include "Directive.h"
#include "LoadCheck.h"
#include "Passage.h"
#include "Rendering.h"
#include "Step.h"
#include "Steps.h"

#include <QList>
#include <QString>
#include <QStringList>

#include <optional>

namespace gatehouse {

void addErrorAnswer(Directive &location, const QList<int> &codes, const Answer &answer, Rendering &rendering)
{
    QStringList words{u"error_page"_s};
    for (const int code : codes)
        words.append(QString::number(code));
    if (answer.status != 0)
        words.append(u"=%1"_s.arg(answer.status));
    if (answer.isRedirect) {
        location.add(words << answer.text, answer.origin);
        return;
    }

    const QString name = u"@answer_%1"_s.arg(rendering.serverExtras.size());
    Directive named = Directive::block({u"location"_s, name});
    named.origin = answer.origin;
    named.add({u"default_type"_s, answer.type});
    for (const HttpHeader &header : answer.headers)
        named.add({u"add_header"_s, header.name, header.value, u"always"_s});
    // The status is that of the error_page.
    named.add({u"return"_s, u"200"_s, answer.text});
    rendering.serverExtras.insert(name, named);
    location.add(words << name, answer.origin);
}

void print(const ErrorPage &page, Directive &parent, Rendering &rendering)
{
    addErrorAnswer(parent, page.codes, page.answer, rendering);
}

std::optional<Phrase> check(const ErrorPage &page, const LoadContext &)
{
    if (page.codes.contains(499))
        return Phrase::tr("%1 has the code 499, for which NGINX takes no page").arg(page.origin.key);
    return std::nullopt;
}

bool run(const ErrorPage &, Passage &)
{
    return false;
}

void applyErrorPages(const Location &location, Passage &passage)
{
    const Trace &trace = passage.trace;
    if (!trace.status || trace.outcome == Trace::Outcome::Returned)
        return;
    const int status = *trace.status;
    for (const ErrorPage *page : stepsOfKind<ErrorPage>(location.steps)) {
        if (!page->codes.contains(status))
            continue;
        passage.give(page->answer, status,
                     Phrase::tr("%1 of %2 catches the %3")
                         .arg(page->origin.key, page->origin.setBy->toString(), Phrase::number(status)));
        return;
    }
}

} // namespace gatehouse
