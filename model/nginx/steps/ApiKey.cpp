#include "Directive.h"
#include "KeyPair.h"
#include "LoadCheck.h"
#include "Names.h"
#include "Passage.h"
#include "Rendering.h"
#include "Step.h"
#include "Steps.h"
#include "Variables.h"

#include <QByteArray>
#include <QString>
#include <QStringList>

#include <algorithm>
#include <functional>
#include <optional>

namespace gatehouse {
namespace {

QString suppliedValue(const ApiKey &key, bool isInLocation)
{
    QString value;
    for (const QString &header : key.headers)
        value += u"${http_%1}"_s.arg(header.toLower().replace(u'-', u'_'));
    for (const QString &argument : isInLocation ? key.arguments : QStringList())
        value += u"${arg_%1}"_s.arg(argument);
    return value;
}

} // namespace

void addKeyValue(Directive &parent, const ApiKey &key, bool isInLocation)
{
    const QStringList assignment{u"set"_s, u"$api_key"_s, suppliedValue(key, isInLocation)};
    if (isInLocation) {
        parent.add(assignment, key.origin);
        return;
    }
    // The check is a subrequest, which passes the server again and must keep the value that its location has set.
    Directive outsideCheck = Directive::block({u"if"_s, u"($uri"_s, u"!~"_s, u"^/_check_api_key_)"_s});
    outsideCheck.origin = key.origin;
    outsideCheck.add(assignment);
    parent.add(std::move(outsideCheck));
}

// The controller checks keys with a script. A map does the same in an NGINX that has no module for scripts.
void print(const ApiKey &key, Directive &parent, Rendering &rendering)
{
    const QString isKnown = rendering.variableFor(u"api_key"_s, key.secret.toString());
    Directive keys = Directive::block({u"map"_s, u"$api_key"_s, isKnown});
    keys.add({u"volatile"_s});
    keys.add({u"default"_s, u"0"_s});
    keys.add({QString(), u"none"_s});
    keys.add({u"include"_s, rendering.keyFile(KeyFile::Type::ApiKeys, key.secret)});
    rendering.definitions.insert(isKnown, keys);

    const QString path = u"/_check_"_s + isKnown.mid(1);
    Directive check = Directive::block({u"location"_s, u"="_s, path});
    check.add({u"internal"_s});
    addIf(check, isKnown, u"none"_s, {u"return"_s, u"401"_s}, {});
    addIf(check, isKnown, u"0"_s, {u"return"_s, u"403"_s}, {});
    check.add({u"return"_s, u"204"_s});
    rendering.serverExtras.insert(path, check);
    parent.add({u"auth_request"_s, path}, key.origin);
}

std::optional<Phrase> check(const ApiKey &key, const LoadContext &)
{
    static const WholePattern name(uR"(\w+)"_s);
    if (std::ranges::all_of(key.arguments, [](const QString &argument) { return name.matches(argument); }))
        return std::nullopt;
    return Phrase::tr("%1 names an argument that no variable can stand for").arg(key.origin.setBy->toString());
}

bool run(const ApiKey &, Passage &)
{
    return false;
}

bool admit(const ApiKey &key, bool isInLocation, Passage &passage)
{
    const QString policy = key.origin.setBy->toString();
    const QByteArray supplied = expandWith(suppliedValue(key, isInLocation).toUtf8(), [&](const QByteArray &name) {
                                    return passage.variable(name);
                                }).value_or(QByteArray());
    const Phrase right = Phrase::tr("it has a valid API key");
    if (supplied.isEmpty() && !passage.mayAssumeCredentials(right))
        return passage.answer(Trace::Outcome::Unauthorized, 401,
                              Phrase::tr("%1 wants an API key in %2 and the request has none, so the answer is 401.")
                                  .arg(policy, Phrase::list(key.headers + key.arguments)));
    const bool isRight =
        supplied.isEmpty()
        || (key.digests ? std::ranges::binary_search(*key.digests, digestOfApiKey(supplied), std::less())
                        : passage.ask({right, Phrase::tr("its API key is wrong")}) == 0);
    if (!isRight)
        return passage.answer(
            Trace::Outcome::Forbidden, 403,
            Phrase::tr("The API key is not in Secret %1, so %2 answers 403.").arg(key.secret.toString(), policy));
    passage.say(Phrase::tr("The API key is in Secret %1, so %2 lets it in.").arg(key.secret.toString(), policy));
    return false;
}

} // namespace gatehouse
