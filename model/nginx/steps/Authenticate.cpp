#include "Directive.h"
#include "LoadCheck.h"
#include "Masking.h"
#include "NginxSyntax.h"
#include "Passage.h"
#include "Phrase.h"
#include "Render.h"
#include "Rendering.h"
#include "Step.h"
#include "Steps.h"
#include "Trace.h"

#include <QStringList>

#include <optional>

namespace gatehouse {
namespace {

void printBasic(const Authenticate &login, Directive &parent, Rendering &rendering)
{
    parent.add({u"auth_basic"_s, asNginxReads(login.realm.value)}, login.realm.setBy ? login.realm : login.origin);
    parent.add({u"auth_basic_user_file"_s, rendering.keyFile(KeyFile::Type::Htpasswd, login.secret)}, login.origin);
}

void printToken(const Authenticate &login, Directive &parent, Rendering &rendering)
{
    if (!rendering.options.isPlus || login.scheme == Authenticate::Scheme::Session) {
        parent.comment(Phrase::tr("Only the controller's NGINX Plus can check this login, so nobody is let in."));
        parent.add({u"deny"_s, u"all"_s}, login.origin);
        return;
    }
    QStringList words{u"auth_jwt"_s, asNginxReads(login.realm.value)};
    if (!login.tokenSource.isEmpty())
        words.append(u"token="_s + login.tokenSource);
    parent.add(words, login.origin);
    if (login.keysUrl.isEmpty())
        parent.add({u"auth_jwt_key_file"_s, rendering.keyFile(KeyFile::Type::Jwk, login.secret)}, login.origin);
    else
        parent.comment(Phrase::tr("The keys come from %1.").arg(maskedUrl(login.keysUrl)), login.origin);
    if (login.loginUrl.setBy)
        parent.add({u"error_page"_s, u"401"_s, u"=302"_s, login.loginUrl.value}, login.loginUrl);
}

} // namespace

void print(const Authenticate &login, Directive &parent, Rendering &rendering)
{
    if (login.scheme == Authenticate::Scheme::Basic)
        printBasic(login, parent, rendering);
    else
        printToken(login, parent, rendering);
}

std::optional<Phrase> check(const Authenticate &, const LoadContext &)
{
    return std::nullopt;
}

bool run(const Authenticate &, Passage &)
{
    return false;
}

bool askForCredentials(const Authenticate &login, Passage &passage)
{
    const Phrase cause =
        Phrase::tr("%1 of %2 asks for credentials").arg(login.origin.key, login.origin.setBy->toString());
    const QByteArray source = login.scheme == Authenticate::Scheme::Session ? "cookie_auth_token"
                              : login.tokenSource.isEmpty()                 ? "http_authorization"
                                                                            : login.tokenSource.mid(1).toUtf8();
    const Phrase right = Phrase::tr("it has the right credentials");
    const bool hasSome = passage.variable(source) != QByteArray();
    if (hasSome ? passage.ask({right, Phrase::tr("its credentials are wrong")}) == 0
                : passage.mayAssumeCredentials(right)) {
        passage.say(Phrase::tr("%1, and Gatehouse does not check them.").arg(cause));
        return false;
    }
    if (!login.loginUrl.value.isEmpty())
        return passage.redirect(302, maskedUrl(login.loginUrl.value).toUtf8(), cause);
    return passage.answer(Trace::Outcome::Unauthorized, 401,
                          (hasSome ? Phrase::tr("%1, and wrong ones get 401.")
                                   : Phrase::tr("%1 and the request has none, so the answer is 401."))
                              .arg(cause));
}

} // namespace gatehouse
