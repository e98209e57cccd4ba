#include "Rendering.h"

#include "Grammar.h"
#include "NginxSyntax.h"
#include "SecretStatus.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <utility>

namespace gatehouse {
namespace {

QString endingOf(KeyFile::Type type)
{
    switch (type) {
    case KeyFile::Type::Tls:
        return u".pem"_s;
    case KeyFile::Type::Htpasswd:
        return u".htpasswd"_s;
    case KeyFile::Type::Jwk:
        return u".jwk"_s;
    case KeyFile::Type::Authority:
        return u".crt"_s;
    case KeyFile::Type::ApiKeys:
        return u".keys"_s;
    }
    Q_UNREACHABLE();
}

} // namespace

QString Rendering::keyFile(KeyFile::Type type, const std::optional<ObjectKey> &secret)
{
    const QString name = secret ? secret->namespaceName + u'_' + secret->name : u"default"_s;
    const QString path = u"secrets/"_s + fileNameFor(name + endingOf(type));
    const SecretStatus *status = secret ? routing.secret(*secret) : nullptr;
    if (type == KeyFile::Type::Tls || !status || status->valid != false)
        keys.insert(path, {path, type, status ? status->secret : nullptr});
    return path;
}

QString Rendering::digestOf(const QString &text)
{
    return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(12));
}

QString Rendering::variableFor(const QString &purpose, const QString &subject) const
{
    return u"$%1_%2"_s.arg(purpose, digestOf(fileName + u' ' + subject));
}

QString Rendering::withKnownVariables(QString text) const
{
    static const QRegularExpression ofToken(uR"(\$\{?jwt_\w+\}?)"_s);
    static const QRegularExpression ofApiKey(uR"(\$\{?apikey_\w+\}?)"_s);
    text.replace(ofApiKey, u"${api_key}"_s);
    return options.isPlus ? text : text.replace(ofToken, u"${resource_name}"_s);
}

void Rendering::addDefinitions(Directive &parent)
{
    for (const Directive &definition : std::as_const(definitions))
        parent.add(definition);
    definitions.clear();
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

QStringList wordsOf(Knob knob, const QString &value)
{
    const Grammar grammar = specOf(knob).grammar;
    if (grammar == Grammar::Bool)
        return {onOrOff(value)};
    if (grammar == Grammar::Anything)
        return {value};
    QStringList words = value.simplified().split(u' ');
    if (grammar != Grammar::Time || !accepts(grammar, value, {}))
        return words;
    const QString time = words.join(QString());
    return {time.back().isDigit() ? time + u's' : time};
}

void addValue(Directive &parent, Knob knob, const Option &option, const QString &directive)
{
    if (option.value.isEmpty())
        return;
    const QString name = directive.isEmpty() ? specOf(knob).directive : directive;
    parent.add(QStringList{name} + wordsOf(knob, option.value), option);
}

void addIf(Directive &parent, const QString &variable, const QString &value, const QStringList &action,
           const Option &origin)
{
    Directive test = Directive::block({u"if"_s, u'(' + variable, u"="_s, value + u')'});
    test.origin = origin;
    test.add(action);
    parent.add(std::move(test));
}

QString onOrOff(const QString &boolean)
{
    return parseBool(boolean) == true ? u"on"_s : u"off"_s;
}

QStringList unquotedWords(const QString &word, const QString &path)
{
    const qsizetype at = indexOfWordBreak(path);
    return at < 0 ? QStringList{word} : QStringList{path.left(at), path.mid(at)};
}

QStringList listenAddresses(const Rendering &rendering, int port, const ListenAddresses &boundTo)
{
    if (rendering.options.listenerFor && port <= 65535)
        return {rendering.options.listenerFor(port)};
    QStringList addresses{boundTo.v4.isEmpty() ? QString::number(port) : joinHostPort(boundTo.v4, port)};
    if (rendering.globals().listensOnIpv6)
        addresses.append(joinHostPort(boundTo.v6.isEmpty() ? u"::"_s : boundTo.v6, port));
    return addresses;
}

} // namespace gatehouse
