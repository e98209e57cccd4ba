#include "Rendering.h"

#include "Annotations.h"
#include "CredentialFinder.h"
#include "Grammar.h"
#include "Names.h"
#include "NginxSyntax.h"

#include <algorithm>

namespace gatehouse {
namespace {

void addBasicAuthentication(Rendering &rendering, Directive &parent, const Options &own)
{
    const Option secret = own.get(u"basic-auth-secret");
    if (!secret.setBy)
        return;
    const Option realm = own.get(u"basic-auth-realm");
    parent.add({u"auth_basic"_s, asNginxReads(realm.value)}, realm.setBy ? realm : secret);
    parent.add({u"auth_basic_user_file"_s,
                rendering.keyFile(KeyFile::Type::Htpasswd, ObjectKey{own.own->key().namespaceName, secret.value})},
               secret);
}

void addTokenAuthentication(Rendering &rendering, Directive &parent, const Options &own)
{
    const Option key = own.get(u"nginx.com/jwt-key");
    if (!key.setBy)
        return;
    if (!rendering.options.isPlus) {
        parent.comment(Phrase::tr("Only NGINX Plus can check a token, so nobody is let in."));
        parent.add({u"deny"_s, u"all"_s}, key);
        return;
    }
    QStringList words{u"auth_jwt"_s, asNginxReads(own.text(u"nginx.com/jwt-realm"))};
    if (const QString token = own.text(u"nginx.com/jwt-token"); !token.isEmpty())
        words.append(u"token="_s + token);
    parent.add(words, key);
    parent.add({u"auth_jwt_key_file"_s,
                rendering.keyFile(KeyFile::Type::Jwk, ObjectKey{own.own->key().namespaceName, key.value})},
               key);
    if (const Option login = own.get(u"nginx.com/jwt-login-url"); login.setBy)
        parent.add({u"error_page"_s, u"401"_s, u"=302"_s, login.value}, login);
}

void addProxyRedirect(Directive &parent, const Options &own)
{
    const Option from = own.get(u"proxy-redirect-from");
    const QString to = own.text(u"proxy-redirect-to");
    // NGINX takes "default" only after proxy_pass, where it is the default anyway.
    if (from.setBy && from.value != "default"_L1)
        parent.add(QStringList{u"proxy_redirect"_s, asNginxReads(from.value)}
                       + (to.isEmpty() ? QStringList() : QStringList{asNginxReads(to)}),
                   from);
}

/// Such a directive may keep a forged header from the pods, or a private one from the client. It reads no file and
/// looks up no name, so it is safe to write.
bool guardsHeader(const SnippetDirective &directive)
{
    static const WholePattern name(u"(proxy|grpc)_(set|hide)_header"_s);
    return !directive.hasBlock && name.matches(directive.words.first());
}

/// Whether a directive is known to keep no request from the pods.
bool letsEverybodyIn(const SnippetDirective &directive)
{
    static const WholePattern tuning(
        u"add_header|add_trailer|more_set_headers|expires|etag|charset|gzip\\w*|access_log|error_log|log_format|"
        "log_not_found|server_tokens|keepalive_\\w+|tcp_no\\w+|sendfile|\\w+_hash_(bucket|max)_size|limit_(req|conn)_zone|"
        "proxy_cache_path|(proxy|grpc)_(pass_header|\\w+_timeout|buffering|request_buffering|buffers|buffer_size|"
        "busy_buffers_size)"_s);
    // These only define what other directives may use.
    static const WholePattern definition(u"map|geo|split_clients|upstream"_s);
    return guardsHeader(directive) || (directive.hasBlock ? definition : tuning).matches(directive.words.first());
}

} // namespace

Option Rendering::configKey(const QString &key, const QString &fallback) const
{
    const NginxConfig &config = *analysis.config;
    return config.values.contains(key) ? Option{config.values[key], ObjectRef{Kind::ConfigMap, *config.source}, key}
                                       : Option{fallback};
}

QString Rendering::keyFile(KeyFile::Type type, const std::optional<ObjectKey> &secret)
{
    static const QStringList endings{u".pem"_s, u".htpasswd"_s, u".jwk"_s};
    const QString name = secret ? secret->namespaceName + u'_' + secret->name : u"default"_s;
    const QString path = u"secrets/"_s + fileNameFor(name + endings[static_cast<int>(type)]);
    const SecretStatus *status = secret ? analysis.secret(*secret) : nullptr;
    if (type == KeyFile::Type::Tls || !status || status->valid != false)
        keys.insert(path, {path, type, status ? status->secret : nullptr});
    return path;
}

void Rendering::addSnippet(Directive &parent, const Option &snippet)
{
    if (snippet.value.trimmed().isEmpty())
        return;
    // Where a snippet checks a password, a snapshot's stand-in would let in whoever knows that word.
    const bool lacksValues = options.failsClosed && isStandIn(snippet.value);
    if (options.includesSnippets && !lacksValues) {
        parent.snippet(snippet);
        return;
    }
    parent.comment(Phrase::tr("A snippet is left out here."), snippet);
    const auto directives = parseSnippet(snippet.value);
    if (!directives || !std::ranges::all_of(*directives, letsEverybodyIn)) {
        failClosed(
            parent,
            Phrase::tr(
                "The snippet %1 of %2 is not run and may keep clients out, so all that it covers gets 403. --run-snippets runs a snippet whose values are known.")
                .arg(snippet.key, snippet.setBy->toString()),
            snippet);
        return;
    }
    for (const SnippetDirective &directive : *directives) {
        if (options.failsClosed && guardsHeader(directive))
            parent.add(directive.words, snippet);
    }
}

void Rendering::failClosed(Directive &parent, const Phrase &why, const Option &origin)
{
    if (!options.failsClosed)
        return;
    parent.add({u"deny"_s, u"all"_s}, origin);
    // A snippet that does run may have "allow" or "satisfy any", and neither gets past this.
    if (parent.words.value(0) != "http"_L1)
        parent.add({u"return"_s, u"403"_s}, origin);
    if (closures.isEmpty() || closures.last() != why)
        closures.append(why);
}

void Rendering::addOwnDirectives(Directive &parent, const Options &own)
{
    addBasicAuthentication(*this, parent, own);
    addTokenAuthentication(*this, parent, own);
    addProxyRedirect(parent, own);
    addResponseHeaders(parent, own.get(u"add-header"));
    const Option inherit = own.get(u"add-header-inherit");
    if (!inherit.setBy || (own.master && inherit.setBy->kind != Kind::Ingress))
        return;
    if (isAtLeast(29, 3))
        parent.add({u"add_header_inherit"_s, inherit.value.trimmed().toLower()}, inherit);
    else
        parent.comment(Phrase::tr("%1 needs NGINX %2.").arg(u"add_header_inherit"_s, u"1.29.3"_s), inherit);
}

void addValue(Directive &parent, const Options &options, QStringView annotation, const QString &directive)
{
    const AnnotationSpec &spec = annotationNamed(annotation);
    const Option option = options.get(spec);
    if (option.value.isEmpty())
        return;
    QStringList words = option.value.simplified().split(u' ');
    if (spec.grammar == Grammar::Bool)
        words = {onOrOff(option.value)};
    else if (spec.grammar == Grammar::Time && accepts(spec.grammar, option.value, {}))
        words = {words.join(QString()) + (option.value.trimmed().back().isDigit() ? u"s"_s : QString())};
    else if (spec.grammar == Grammar::Anything)
        words = {option.value};
    parent.add(QStringList{directive.isEmpty() ? spec.directive : directive} + words, option);
}

void addPolicy(Directive &parent, PolicyEffect effect, const Options &options)
{
    const Option open = options.get(u"policies");
    const Option policies = open.setBy ? open : options.get(u"nginx.com/policies");
    if (effect == PolicyEffect::Broken) {
        parent.add({u"return"_s, u"500"_s}, policies);
    } else if (effect != PolicyEffect::None) {
        parent.comment(
            Phrase::tr("A Policy decides who gets in. Gatehouse does not render Policies, so here nobody does."));
        parent.add({u"deny"_s, u"all"_s}, policies);
    }
}

void addResponseHeaders(Directive &parent, const Option &headers)
{
    for (const QString &item : listItems(headers.value)) {
        QStringList words{u"add_header"_s, item.section(u':', 0, 0).trimmed(),
                          asNginxReads(item.section(u':', 1, 1).trimmed())};
        if (!item.section(u':', 2).trimmed().isEmpty())
            words.append(u"always"_s);
        parent.add(words, headers);
    }
}

QStringList listItems(const QString &commaSeparated)
{
    QStringList items;
    for (const QString &item : commaSeparated.split(u',')) {
        if (!item.trimmed().isEmpty())
            items.append(item.trimmed());
    }
    return items;
}

QString onOrOff(const QString &boolean)
{
    return parseBool(boolean) == true ? u"on"_s : u"off"_s;
}

} // namespace gatehouse
