#include "Masking.h"

#include "CredentialFinder.h"

#include <QJsonDocument>
#include <QRegularExpression>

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
    return QString(message).replace(byValidation, hiddenMark).replace(byNginx, hiddenMark);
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

QString without(QStringList credentials, QString message)
{
    // A shorter value would also be found in the message's own words.
    constexpr qsizetype shortest = 6;
    std::ranges::sort(credentials, std::greater(), &QString::size);
    for (const QString &credential : std::as_const(credentials)) {
        if (credential.size() >= shortest && !isStandIn(credential))
            message.replace(credential, hiddenMark);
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

} // namespace gatehouse
