#include "Directive.h"
#include "HttpRequest.h"
#include "LoadCheck.h"
#include "Passage.h"
#include "Phrase.h"
#include "Rendering.h"
#include "Step.h"
#include "Steps.h"

#include <QByteArray>
#include <QString>

#include <optional>

namespace gatehouse {

void print(const RedirectIf &redirect, Directive &parent, Rendering &)
{
    const auto returnIf = [&](const QString &variable, const QString &value, const QString &url) {
        addIf(parent, variable, value, {u"return"_s, redirect.status, url}, redirect.origin);
    };
    switch (redirect.when) {
    case RedirectIf::When::PlainHttp:
        returnIf(u"$scheme"_s, u"http"_s,
                 redirect.target.isEmpty() ? u"https://$host$request_uri"_s
                                           : u"https://$host:%1$request_uri"_s.arg(redirect.target));
        break;
    case RedirectIf::When::ForwardedAsHttp:
        returnIf(u"$http_x_forwarded_proto"_s, u"http"_s, u"https://$host$request_uri"_s);
        break;
    case RedirectIf::When::RootPath:
        returnIf(u"$uri"_s, u"/"_s, u"$scheme://$http_host"_s + redirect.target);
        break;
    }
}

std::optional<Phrase> check(const RedirectIf &, const LoadContext &)
{
    return std::nullopt;
}

bool run(const RedirectIf &redirect, Passage &passage)
{
    const HttpRequest &request = passage.request;
    const int status = redirect.status.toInt();
    const QByteArray target = redirect.target.toUtf8();
    const QByteArray secure = "https://" + request.hostName().toUtf8();
    switch (redirect.when) {
    case RedirectIf::When::PlainHttp:
        if (request.isTls)
            return false;
        if (target.isEmpty())
            return passage.redirect(status, secure + request.target, Phrase::tr("tls.redirect is on"));
        return passage.redirect(status, secure + ':' + target + request.target,
                                Phrase::tr("The host has TLS and ssl-redirect is on"));
    case RedirectIf::When::ForwardedAsHttp:
        if (request.headers.value("x-forwarded-proto") != "http") {
            if (!request.isTls)
                passage.say(
                    Phrase::tr("%1 does not redirect it, because it acts only on the header X-Forwarded-Proto: http.")
                        .arg(redirect.origin.key.section(u'/', -1)));
            return false;
        }
        return passage.redirect(
            status, secure + request.target,
            Phrase::tr("%1 is on and X-Forwarded-Proto is http").arg(redirect.origin.key.section(u'/', -1)));
    case RedirectIf::When::RootPath:
        if (passage.uri != "/")
            return false;
        return passage.redirect(status, request.scheme() + "://" + request.headers["host"] + target,
                                Phrase::tr("The host has an app-root"));
    }
    Q_UNREACHABLE();
}

} // namespace gatehouse
