#include "Host.h"
#include "Impact.h"
#include "NginxSyntax.h"
#include "Object.h"
#include "Option.h"
#include "Phrase.h"
#include "Risks.h"
#include "Step.h"
#include "Tuning.h"

#include <QRegularExpression>
#include <QSet>
#include <QStringList>

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

bool stopsNoRequest(const FieldVersions &change)
{
    const auto &[before, after] = change;
    if (after.isSwitch && before.option.value.isEmpty() == after.option.value.isEmpty())
        return true;
    return before.allowance && after.allowance && *after.allowance >= *before.allowance;
}

/// To NGINX, a timeout of 0 has passed at once.
bool timesOutAtOnce(const Field &field)
{
    static const QRegularExpression names(uR"((connect|read|send|^proxy)[-_]timeout$)"_s);
    static const QRegularExpression zero(uR"(^(0+[a-zA-Z]* *)+$)"_s);
    return field.name.contains(names) && field.option.value.contains(zero);
}

/// Whether NGINX is sure to accept the directive, and no request fails for having or lacking it.
bool isInertDirective(const SnippetDirective &directive)
{
    // Those that the controller writes itself are not here, because NGINX refuses a second one.
    static const QRegularExpression inert(
        uR"(^((add_header|add_trailer|proxy_hide_header|proxy_pass_header|proxy_set_header) .*|gzip (on|off))"
        uR"(|expires (modified )?(off|max|epoch|[-+]?\d+[smhdwMy]?)|charset [-\w]+|gzip_types( [-+.\w/*]+)+)$)"_s);
    const bool carriesRequest = directive.words.first() == "proxy_set_header"_L1
                                && backendMayRelyOn(directive.words.value(1), directive.words.value(2));
    const QString text = directive.words.join(u' ');
    return cannotChangeTheAnswer(directive) && text.contains(inert) && !carriesRequest
           && std::ranges::all_of(variablesIn(text), isBuiltInVariable);
}

/// The directives of a snippet that may stop a request or a reload.
QList<SnippetDirective> actingDirectives(const QString &snippet)
{
    QList<SnippetDirective> acting;
    QSet<QString> seen;
    for (const SnippetDirective &directive :
         parseSnippet(snippet).value_or(QList<SnippetDirective>{{{u"?"_s}, true}})) {
        const QString &name = directive.words.first();
        const bool mayRepeat = name.endsWith("_header"_L1) || name == "add_trailer"_L1;
        if (!isInertDirective(directive) || (seen.contains(name) && !mayRepeat))
            acting.append(directive);
        seen.insert(name);
    }
    return acting;
}

QStringList namesOf(const QList<SnippetDirective> &directives)
{
    QStringList names;
    for (const SnippetDirective &directive : directives)
        names.append(directive.words.first());
    names.removeDuplicates();
    return names;
}

QSet<QString> protectionsAmong(const QList<SnippetDirective> &directives)
{
    static const QSet<QString> protections{u"auth_request"_s,      u"auth_basic"_s,   u"auth_jwt"_s, u"deny"_s,
                                           u"ssl_verify_client"_s, u"limit_except"_s, u"internal"_s};
    const QStringList names = namesOf(directives);
    return QSet<QString>(names.begin(), names.end()).intersect(protections);
}

} // namespace

QSet<QString> protectionsIn(const QString &snippet)
{
    return protectionsAmong(actingDirectives(snippet));
}

void judgeSnippet(const QString &name, const ObjectRef &owner, const QString &before, const QString &after,
                  Risks &risks)
{
    if (before == after)
        return;
    const QList<SnippetDirective> oldDirectives = actingDirectives(before);
    const QList<SnippetDirective> newDirectives = actingDirectives(after);
    // What is inside a block is not read, so it may differ.
    const auto isSame = [](const SnippetDirective &one, const SnippetDirective &other) {
        return one.words == other.words && !one.hasBlock && !other.hasBlock;
    };
    if (std::ranges::equal(oldDirectives, newDirectives, isSame))
        return;
    QStringList lost = (protectionsAmong(oldDirectives) - protectionsAmong(newDirectives)).values();
    lost.sort();
    if (lost.isEmpty())
        risks.doubt(Phrase::tr("The %1 of %2 change in directives that are not modelled: %3.")
                        .arg(name, owner.toString(), Phrase::list(namesOf(oldDirectives + newDirectives))));
    else
        risks.disrupt(Phrase::tr("The %1 of %2 no longer protect its requests with %3.")
                          .arg(name, owner.toString(), Phrase::list(lost)));
}

Phrase judgeOptions(const PlacedRoute &before, const PlacedRoute &after, Risks &risks)
{
    if (Phrase harm = judgeGuards(before, after, risks); !harm.isEmpty())
        return harm;
    if (before.route.isGrpc != after.route.isGrpc)
        risks.doubtFields(after.route.source, {after.route.declared ? u"type"_s : u"grpc-services"_s});
    return judgeFields(fieldChanges(before, after), before.route, after.route, risks);
}

Phrase judgeFields(const QList<FieldVersions> &changes, const Route &before, const Route &after, Risks &risks)
{
    for (const FieldVersions &change : changes) {
        if (stopsNoRequest(change))
            continue;
        const Option &oldOption = change.before.option;
        const Option &newOption = change.after.option;
        const ObjectRef owner = newOption.setBy.value_or(oldOption.setBy.value_or(after.source));
        switch (std::max(change.before.effect, change.after.effect)) {
        case Field::Effect::Judged:
            if (timesOutAtOnce(change.after))
                risks.doubt(Phrase::tr("%1 sets %2 to 0, which to NGINX means at once.")
                                .arg(owner.toString(), change.after.name));
            break;
        case Field::Effect::OfBackend:
            if (before.backendKey() == after.backendKey() || (oldOption.isOn() && !newOption.isOn()))
                risks.doubtFields(owner, {change.after.name});
            break;
        case Field::Effect::Unmodelled:
            risks.doubtFields(owner, {change.after.name});
            break;
        case Field::Effect::Snippet:
            judgeSnippet(change.after.name, owner, oldOption.value, newOption.value, risks);
            break;
        case Field::Effect::WebSockets:
            if (newOption.value.isEmpty())
                return Phrase::tr("no longer passes WebSockets on");
            break;
        }
    }
    return {};
}

} // namespace gatehouse
