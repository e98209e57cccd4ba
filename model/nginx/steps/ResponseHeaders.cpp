#include "Directive.h"
#include "LoadCheck.h"
#include "NginxSyntax.h"
#include "Option.h"
#include "Passage.h"
#include "Phrase.h"
#include "Rendering.h"
#include "Step.h"
#include "Steps.h"

#include <QStringList>

#include <optional>

namespace gatehouse {

void print(const ResponseHeaders &headers, Directive &parent, Rendering &rendering)
{
    // NGINX takes "default" only after proxy_pass, where it is the default anyway.
    if (headers.redirectFrom.setBy && headers.redirectFrom.value != "default"_L1) {
        QStringList words{u"proxy_redirect"_s, asNginxReads(headers.redirectFrom.value)};
        if (!headers.redirectTo.isEmpty())
            words.append(asNginxReads(headers.redirectTo));
        parent.add(words, headers.redirectFrom);
    }
    addResponseHeaders(parent, headers.added);
    const Option &inheritance = headers.inheritance;
    if (!inheritance.setBy)
        return;
    if (rendering.isAtLeast(29, 3))
        parent.add({u"add_header_inherit"_s, inheritance.value.trimmed().toLower()}, inheritance);
    else
        parent.comment(Phrase::tr("%1 needs NGINX %2.").arg(u"add_header_inherit"_s, u"1.29.3"_s), inheritance);
}

std::optional<Phrase> check(const ResponseHeaders &, const LoadContext &)
{
    return std::nullopt;
}

bool run(const ResponseHeaders &, Passage &)
{
    return false;
}

void addResponseHeaders(Directive &parent, const Option &headers)
{
    for (const QString &item : listItems(headers.value)) {
        const QString name = item.section(u':', 0, 0).trimmed();
        const QString value = item.section(u':', 1, 1).trimmed();
        QStringList words{u"add_header"_s, name, asNginxReads(value)};
        if (!item.section(u':', 2).trimmed().isEmpty())
            words.append(u"always"_s);
        parent.add(words, headers);
    }
}

} // namespace gatehouse
