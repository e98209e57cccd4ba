#include "Masking.h"

#include "CredentialFinder.h"
#include "CustomResource.h"
#include "Tr.h"

#include <QByteArray>
#include <QHash>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>
#include <functional>
#include <utility>

namespace gatehouse {
namespace {

using Search = std::function<void(const CredentialFinder &)>;

QList<SensitiveText> foundBy(const Search &search)
{
    QList<SensitiveText> found;
    search(CredentialFinder([&](const SensitiveText &credential) {
        found.append(credential);
        return credential.text;
    }));
    return found;
}

QList<SensitiveText> foundIn(const QJsonObject &object)
{
    return foundBy([&](const CredentialFinder &finder) { finder.inObject(object); });
}

QHash<QString, QString> textsByPlace(const QList<SensitiveText> &credentials)
{
    QHash<QString, QString> texts;
    for (const SensitiveText &credential : credentials)
        texts.insert(credential.place, credential.text);
    return texts;
}

CredentialFinder hidingFinder(const QList<SensitiveText> &earlier = {})
{
    return CredentialFinder([known = textsByPlace(earlier)](const SensitiveText &credential) {
        const QString before = known.value(credential.place, credential.text);
        if (before == credential.text || (isStandIn(before) && isStandIn(credential.text)))
            return hiddenMark + credential.residue;
        const bool isComparable = !isStandIn(before) && !isStandIn(credential.text);
        return (isComparable ? u"(hidden, changed)"_s : u"(hidden, not compared)"_s) + credential.residue;
    });
}

QStringList textsOf(const QList<SensitiveText> &credentials)
{
    QStringList texts;
    for (const SensitiveText &credential : credentials) {
        texts.append(credential.text);
        if (credential.origin == SensitiveText::Origin::Secret)
            texts += QString::fromUtf8(QByteArray::fromBase64(credential.text.toLatin1())).split(u'\n');
        else if (credential.origin == SensitiveText::Origin::Other)
            texts.append(credential.text.section(u' ', -1)); // The token of "Bearer TOKEN" may be quoted alone.
    }
    return texts;
}

/// Where the value that begins at `at` ends: a quoted string, or brackets with such strings inside.
qsizetype endOfEcho(const QString &message, qsizetype at)
{
    int depth = 0;
    bool isQuoted = false;
    for (; at < message.size(); ++at) {
        const QChar letter = message[at];
        const bool closes = isQuoted ? letter == u'"' : letter == u'}' || letter == u']';
        if (isQuoted && letter == u'\\')
            ++at;
        else if (letter == u'"')
            isQuoted = !isQuoted;
        else if (!isQuoted && (letter == u'{' || letter == u'['))
            ++depth;
        else if (closes)
            --depth;
        if (closes && depth == 0)
            return at + 1;
    }
    return message.size();
}

/// The API server may echo a whole object or a part of it, as JSON or as Go prints it, with values that only the
/// cluster has. The reason follows it.
QString withoutEchoedObjects(const QString &message)
{
    static const QRegularExpression echo(uR"((?:Invalid|Duplicate|Unsupported) value: ()"
                                         uR"((?="(?:\{\\"|map\[))|[][*&.\w]{0,100}?(?=\{|\[[^]])))"_s);
    QString shown;
    qsizetype copied = 0;
    for (auto match = echo.match(message); match.hasMatch(); match = echo.match(message, copied)) {
        shown += message.sliced(copied, match.capturedStart(1) - copied) + hiddenMark;
        copied = endOfEcho(message, match.capturedEnd(1));
    }
    shown += message.sliced(copied);
    // For a pod it adds a diff.
    static const QRegularExpression diff(uR"((?s)pod updates may not change[^\n]*+\K\n.*)"_s);
    return shown.remove(diff);
}

/// As Go writes a text in JSON.
QString escapedAsByGo(QString text)
{
    text.replace(u'\\', "\\\\"_L1).replace(u'"', "\\\""_L1).replace(u'\n', "\\n"_L1);
    return text.replace(u'&', "\\u0026"_L1).replace(u'<', "\\u003c"_L1).replace(u'>', "\\u003e"_L1);
}

} // namespace

QJsonObject masked(const QJsonObject &object, const QJsonObject &earlier)
{
    return hidingFinder(foundIn(earlier)).inObject(object);
}

QString maskedValue(const QString &name, const QString &value, const QString &earlier)
{
    const auto before = foundBy([&](const CredentialFinder &finder) { finder.inValue(name, earlier); });
    return hidingFinder(before).inValue(name, value);
}

QString maskedHeader(const QString &name, const QString &value)
{
    return hidingFinder().inHeader(name, value);
}

QString maskedUrl(const QString &url)
{
    return hidingFinder().inUrl(url);
}

QString maskedMessage(const QString &message)
{
    static const QRegularExpression byValidation(
        uR"re((?:[sS]nippets?|-headers?|[hH]eaders\S{0,40}\.value)\]?: Invalid value: "\K(?:[^"\\]|\\.)*+)re"
        uR"re(|empty header name: \K[^,\]]++)re"_s);
    // NGINX quotes the word at which it stops, and does not escape it.
    static const QRegularExpression byNginx(
        uR"re((?:unknown directive|(?:invalid|conflicting) (?:parameter|value|condition)|unexpected) \\?"\K)re"
        uR"re((?![-a-z_;{}\d]{1,3}\\?"|[a-z]+(?:_[a-z]+\d?)+\\?")[^\n]{1,4096}?(?=\\?"(?: in |$)))re"_s,
        QRegularExpression::MultilineOption);
    return withoutEchoedObjects(message).replace(byValidation, hiddenMark).replace(byNginx, hiddenMark);
}

bool holdsCredentials(const QJsonObject &object)
{
    return !foundIn(object).isEmpty();
}

QStringList credentialsIn(const QJsonObject &object)
{
    return textsOf(foundIn(object));
}

QStringList credentialsIn(const QMap<QString, QString> &annotationsOrData)
{
    return textsOf(foundBy([&](const CredentialFinder &finder) {
        for (const auto &[name, value] : annotationsOrData.asKeyValueRange())
            finder.inValue(name, value);
    }));
}

QString maskedToolMessage(const QString &message)
{
    static const QRegularExpression quoted(
        uR"re((?:literal sources?:?|JSON patch from|in object|(?:unmarshal|decode) !!\w+|unknown anchor|map(?=\[|\{)) ?\K.*)re"_s,
        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression warning(uR"(^# Warning: .*\n?)"_s, QRegularExpression::MultilineOption);
    // "secret.yaml:12:5" is a place, and no name with its value.
    static const QRegularExpression afterFileName(uR"((?<=\.yaml|\.yml|\.tpl)(?=:\d+[:)]))"_s);
    QStringList parts =
        maskedMessage(QString(message).remove(warning).replace(quoted, hiddenMark)).split(afterFileName);
    for (QString &part : parts)
        part = hidingFinder().inText(part);
    return parts.join(QString());
}

QString without(QStringList credentials, QString message)
{
    // A shorter value would also be found in the message's own words.
    constexpr qsizetype shortest = 6;
    std::ranges::sort(credentials, std::greater(), &QString::size);
    for (const QString &credential : std::as_const(credentials)) {
        if (credential.size() >= shortest && !isStandIn(credential))
            message.replace(credential, hiddenMark).replace(escapedAsByGo(credential), hiddenMark);
    }
    return maskedMessage(message);
}

QJsonObject withStandIns(const QJsonObject &object)
{
    return CredentialFinder([](const SensitiveText &credential) { return standIn + credential.residue; })
        .inObject(object);
}

QJsonObject restoredFrom(const QJsonObject &source, const QJsonObject &object)
{
    const QList<SensitiveText> offered = foundIn(source);
    const QHash<QString, QString> known = textsByPlace(offered);
    // Values that only their order tells apart cannot be matched once one has been added or removed.
    const auto groupOf = [](const SensitiveText &credential) { return credential.place.section(" #"_L1, 0, 0); };
    QHash<QString, int> surplus;
    for (const SensitiveText &credential : offered)
        ++surplus[groupOf(credential)];
    for (const SensitiveText &credential : foundIn(object))
        --surplus[groupOf(credential)];
    const auto restore = [&](const SensitiveText &credential) {
        const bool isOnlyMark =
            credential.text == standIn + credential.residue || credential.text == hiddenMark + credential.residue;
        return isOnlyMark && surplus.value(groupOf(credential)) == 0 ? known.value(credential.place, credential.text)
                                                                     : credential.text;
    };
    return CredentialFinder(restore).inObject(object);
}

std::optional<QString> standInWithin(const QJsonObject &object)
{
    // The first snapshots had shorter stand-ins.
    static const QRegularExpression firstKind(u"^hidden-[0-9a-f]{12}$"_s);
    for (const SensitiveText &credential : foundIn(object)) {
        if (isStandIn(credential.text) || credential.text.contains(firstKind))
            return credential.place;
    }
    if (QJsonDocument(object).toJson(QJsonDocument::Compact).contains(standIn.data()))
        return object["metadata"_L1]["name"_L1].toString();
    return std::nullopt;
}

QStringList credentialsWrittenIn(const Object &source)
{
    if (!isCustomKind(source.kind))
        return credentialsIn(source.annotations);
    return credentialsIn(QJsonObject{{u"spec"_s, static_cast<const CustomResource &>(source).spec}});
}

} // namespace gatehouse
