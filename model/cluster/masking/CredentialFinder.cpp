#include "CredentialFinder.h"

#include "Masking.h"
#include "Names.h"
#include "Tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonValue>
#include <QRegularExpression>
#include <QVariant>

#include <utility>

namespace gatehouse {
namespace {

using Origin = SensitiveText::Origin;

QJsonValue searchField(const CredentialFinder &finder, const QString &key, const QJsonValue &value);

/// Tools keep whole objects in annotations, as JSON, and with them whatever is masked elsewhere.
QString searchStoredObject(const CredentialFinder &finder, const QString &name, const QString &text)
{
    const QJsonObject stored = QJsonDocument::fromJson(text.toUtf8()).object();
    if (stored.isEmpty())
        return text.contains("\"env\""_L1) ? finder.whole({}, text) : finder.inText(text);
    if (!holdsCredentials(stored))
        return finder.inText(text);
    // Our own rollout plans must stay readable.
    if (name.startsWith("gatehouse/"_L1))
        return QString::fromUtf8(QJsonDocument(finder.inObject(stored)).toJson(QJsonDocument::Compact));
    return finder.whole({}, text);
}

QJsonValue searchWhole(const CredentialFinder &finder, const QJsonValue &value)
{
    // A password that was typed without quotes may be a number. It goes as JSON behind this mark, and keeps its type.
    constexpr QChar otherType = QChar::ObjectReplacementCharacter;
    if (value.isNull())
        return value;
    const QString text =
        value.isString()
            ? value.toString()
            : otherType + QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact));
    const QString replaced = finder.whole({}, text);
    return replaced.startsWith(otherType) ? QJsonDocument::fromJson(replaced.mid(1).toUtf8())[0] : QJsonValue(replaced);
}

QJsonValue searchEachWhole(const CredentialFinder &finder, const QJsonValue &map)
{
    if (!map.isObject())
        return searchWhole(finder, map);
    QJsonObject members = map.toObject();
    for (auto member = members.begin(); member != members.end(); ++member)
        member.value() = searchWhole(finder.at(u'[' + member.key() + u']'), member.value());
    return members;
}

QJsonValue searchNamedValues(const CredentialFinder &finder, const QJsonValue &map)
{
    QJsonObject members = map.toObject();
    for (auto member = members.begin(); member != members.end(); ++member) {
        const CredentialFinder inner = finder.at(u'[' + member.key() + u']');
        if (member.value().isString())
            member.value() = inner.inValue(member.key(), member.value().toString());
    }
    return members;
}

QJsonValue searchWords(const CredentialFinder &finder, QJsonArray items)
{
    QStringList words;
    for (const auto &item : std::as_const(items))
        words.append(item.toVariant().toString());
    const QStringList replaced = finder.from(Origin::Argument).inArguments(words);
    for (qsizetype at = 0; at < words.size(); ++at) {
        if (replaced[at] != words[at])
            items[at] = replaced[at];
    }
    return items;
}

/// The "value" of an item in the list called `list`: a variable, a header, or a VirtualServer's condition.
QJsonValue searchItemValue(const CredentialFinder &finder, const QString &list, const QJsonObject &item)
{
    static const QStringList headerLists{u"httpHeaders"_s, u"headers"_s, u"set"_s, u"add"_s};
    const QJsonValue value = item["value"_L1];
    if (list == "env"_L1)
        return searchWhole(finder.from(Origin::Environment), value);
    if (headerLists.contains(list))
        return value.isString() ? finder.inHeader(item["name"_L1].toString(), value.toString())
                                : searchWhole(finder, value);
    for (const auto subject : {"name"_L1, "header"_L1, "cookie"_L1, "argument"_L1, "variable"_L1}) {
        if (namesCredential(item[subject].toString()))
            return searchWhole(finder, value);
    }
    return item.contains("variable"_L1) && setsCredential(value.toString()) ? searchWhole(finder, value) : value;
}

QJsonObject searchMembers(const CredentialFinder &finder, const QString &parentKey, const QJsonObject &object)
{
    QJsonObject members = object;
    for (auto member = members.begin(); member != members.end(); ++member) {
        const CredentialFinder inner = finder.at(u'.' + member.key());
        member.value() = member.key() == "value"_L1 ? searchItemValue(inner, parentKey, object)
                                                    : searchField(inner, member.key(), member.value());
    }
    return members;
}

QJsonValue searchField(const CredentialFinder &finder, const QString &key, const QJsonValue &value)
{
    if (value.isString() && key.endsWith("snippets"_L1, Qt::CaseInsensitive))
        return finder.inSnippet(value.toString());
    if (value.isString() && (key == "command"_L1 || key == "args"_L1))
        return finder.from(Origin::Argument).whole({}, value.toString());
    if (value.isString()
        && (key.endsWith("URI"_L1) || key.endsWith("Endpoint"_L1) || key == "url"_L1 || key == "rewritePath"_L1))
        return finder.inUrl(value.toString());
    // The residue keeps a value invalid that is so. One that is no name is the secret itself, pasted by mistake.
    if (value.isString() && key == "clientSecret"_L1 && !isDnsSubdomain(value.toString()))
        return finder.whole({}, value.toString(), u"_"_s);
    if (value.isString() && key == "send"_L1) {
        static const QRegularExpression flaw(uR"re((?<!\\)"|\\x(?![0-9a-fA-F]{2}))re"_s);
        return finder.whole({}, value.toString(), flaw.match(value.toString()).captured());
    }
    if (value.isString() && key == "authExtraArgs"_L1)
        return finder.inText(value.toString());
    if (value.isObject() && (key == "annotations"_L1 || key == "options"_L1 || key == "volumeAttributes"_L1))
        return searchNamedValues(finder, value);
    if (value.isObject()) {
        QJsonObject members = searchMembers(finder, key, value.toObject());
        if ((key == "httpGet"_L1 || key == "healthCheck"_L1) && members.value("path"_L1).isString())
            members["path"_L1] = finder.at(u".path"_s).inUrl(members.value("path"_L1).toString());
        return members;
    }
    if (!value.isArray())
        return value;
    QJsonArray items = value.toArray();
    if (key == "command"_L1 || key == "args"_L1)
        return searchWords(finder, items);
    for (qsizetype at = 0; at < items.size(); ++at) {
        const QString label = items.at(at)["name"_L1].toString(QString::number(at));
        items[at] = searchField(finder.at(u'[' + label + u']'), key, items.at(at));
    }
    return items;
}

QJsonValue searchSecretField(const CredentialFinder &finder, const QString &key, const QJsonValue &value)
{
    // "facts" is what a snapshot has in place of the values.
    static const QStringList open{u"apiVersion"_s, u"kind"_s, u"type"_s, u"immutable"_s, u"facts"_s};
    if (open.contains(key))
        return value;
    if (key == "data"_L1 || key == "stringData"_L1)
        return searchEachWhole(finder.from(Origin::Secret), value);
    // Values may stand under a misspelt field too.
    if (key != "metadata"_L1)
        return searchWhole(finder.from(Origin::Secret), value);
    QJsonObject metadata = value.toObject();
    QJsonObject annotations = metadata.value("annotations"_L1).toObject();
    for (auto entry = annotations.begin(); entry != annotations.end(); ++entry) {
        const CredentialFinder inner = finder.at(u".annotations["_s + entry.key() + u']');
        const QString text = entry.value().toString();
        if (entry.value().isString())
            entry.value() = text.startsWith(u'{') ? inner.whole({}, text) : inner.inValue(entry.key(), text);
    }
    if (!annotations.isEmpty())
        metadata["annotations"_L1] = annotations;
    return metadata;
}

/// The controllers' own annotations name Secrets and variables, as in "basic-auth-secret", and hold none.
bool isControllerAnnotation(const QString &name)
{
    static const QStringList withoutPrefix{u"limit-req-key"_s, u"basic-auth-secret"_s};
    static const WholePattern prefixed(uR"((nginx\.org|nginx\.com|[a-z]+\.f5\.com)/.*)"_s);
    return withoutPrefix.contains(name) || prefixed.matches(name);
}

bool takesUrls(const QString &annotation)
{
    static const WholePattern name(
        uR"((nginx\.(org|com)/)?(jwt-login-url|rewrite-target|rewrites|app-root|proxy-redirect-(from|to))|.*rewritePath)"_s);
    return name.matches(annotation);
}

/// The controller validates these URLs, so a stand-in keeps the variables and the characters that it may refuse.
QString searchValidatedUrls(const CredentialFinder &finder, const QString &value)
{
    static const QRegularExpression notable(uR"re(\$(\d|[a-z_]++\b|\{\w++\})?|[][\s"\\{}`|<>,^~])re"_s);
    const CredentialFinder keepingFlaws([&](const SensitiveText &found) {
        QString residue;
        for (const QRegularExpressionMatch &match : notable.globalMatch(found.text))
            residue += match.captured();
        return finder.whole(found.place.trimmed(), found.text, residue);
    });
    QStringList items = value.split(u';');
    for (QString &item : items)
        item = keepingFlaws.inUrl(item);
    return items.join(u';');
}

} // namespace

bool setsCredential(const QString &query)
{
    static const QRegularExpression parameter(uR"(([-\w]++)=[^&])"_s);
    for (const QRegularExpressionMatch &match : parameter.globalMatch(query)) {
        if (namesCredential(match.captured(1)))
            return true;
    }
    return false;
}

CredentialFinder::CredentialFinder(Replace replace) : m_shared(std::make_shared<Shared>(Shared{std::move(replace)})) {}

CredentialFinder CredentialFinder::at(const QString &step) const
{
    CredentialFinder inner = *this;
    inner.m_place += step;
    return inner;
}

CredentialFinder CredentialFinder::from(SensitiveText::Origin origin) const
{
    CredentialFinder inner = *this;
    inner.m_origin = origin;
    return inner;
}

QString CredentialFinder::whole(const QString &label, const QString &text, const QString &residue) const
{
    // Without a label the whole field is the credential, white space included.
    const QString core = label.isEmpty() ? text : text.trimmed();
    if (core.isEmpty())
        return text;
    QString place = label.isEmpty() ? m_place : m_place + u' ' + label;
    const int times = ++m_shared->occurrences[place];
    if (times > 1)
        place += u" #"_s + QString::number(times);
    const QString replacement = m_shared->replace({place, core, residue, m_origin});
    return QString(text).replace(text.indexOf(core.front()), core.size(), replacement);
}

QJsonObject CredentialFinder::inObject(const QJsonObject &object) const
{
    const QString kind = object["kind"_L1].toString();
    QJsonObject members = object;
    for (auto member = members.begin(); member != members.end(); ++member) {
        const QString key = member.key();
        const QJsonValue value = member.value();
        const CredentialFinder inner = at(m_place.isEmpty() ? key : u'.' + key);
        if (kind == "Secret"_L1)
            member.value() = searchSecretField(inner, key, value);
        else if (key == "data"_L1 && value.isObject())
            member.value() = searchNamedValues(inner, value);
        else if (key == "binaryData"_L1)
            member.value() = searchEachWhole(inner, value);
        else
            member.value() = searchField(inner, key, value);
    }
    return members;
}

QString CredentialFinder::inValue(const QString &name, const QString &value) const
{
    if (name.contains("snippet"_L1))
        return inSnippet(value);
    if (name.contains("set-header"_L1))
        return inRequestHeaders(value);
    if (name.endsWith("add-header"_L1) || name.endsWith("add-headers"_L1))
        return inResponseHeaders(value);
    if (takesUrls(name))
        return searchValidatedUrls(*this, value);
    if (isControllerAnnotation(name) || name.startsWith("checksum/"_L1))
        return value;
    const bool isNamed = name.endsWith("header-value"_L1) || namesCredential(name.section(u'/', -1));
    const bool isSwitch = value == "true"_L1 || value == "false"_L1;
    if ((isNamed && !isSwitch) || value == standIn || value == hiddenMark)
        return whole({}, value);
    return value.startsWith(u'{') ? searchStoredObject(*this, name, value) : inText(value);
}

} // namespace gatehouse
