#include "Draft.h"

#include "History.h"
#include "Manifest.h"
#include "Masking.h"
#include "WriteFile.h"

#include <QByteArray>
#include <QCryptographicHash>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStringList>

namespace gatehouse {
namespace {

bool mayHoldCredentials(const QString &text)
{
    static const QRegularExpression places(u"[sS]nippet|[hH]eader|args|command|last-applied"_s);
    bool isFound = false;
    const auto read = readManifests({{}, text.toUtf8()}, {}, [&](const Manifest &manifest) {
        if (!isFound)
            isFound = holdsCredentials(QJsonDocument::fromJson(manifest.json).object());
    });
    // Comments and text that is half typed are no objects, so only their words can tell.
    static const QRegularExpression comment(u"#.*"_s);
    QStringList loose{read ? QString() : text};
    for (const QRegularExpressionMatch &match : comment.globalMatch(text))
        loose.append(match.captured());
    const QString words = loose.join(u'\n');
    return isFound || words.contains(places) || maskedValue({}, words) != words;
}

} // namespace

Draft::Draft(const QString &context)
{
    const QByteArray digest = QCryptographicHash::hash(context.toUtf8(), QCryptographicHash::Sha256).toHex();
    m_path = History::stateFolder() + u"/drafts/"_s + QString::fromLatin1(digest.left(16)) + u".json"_s;
}

bool Draft::mayHoldSecrets(const QString &text)
{
    // A Secret, its fields, an environment, or anything as long and unbroken as a line of a key.
    static const QRegularExpression signs(
        uR"re(kind\W*Secret|PRIVATE KEY|stringData|tls\.key|\benv\\?["']?\s*:|[A-Za-z0-9+/]{48})re"_s);
    static const QRegularExpression data(uR"re(\bdata\\?["']?\s*:)re"_s);
    return text.contains(signs) || text.count(data) > text.count("ConfigMap"_L1) || mayHoldCredentials(text);
}

Result<QString> Draft::load() const
{
    if (!QFile::exists(m_path))
        return QString();
    return TextFile::read(m_path)
        .and_then(&TextFile::toObject)
        .and_then([this](const QJsonObject &json) -> Result<QString> {
            if (json["version"_L1].toInt() != formatVersion)
                return failure(Error::BadInput, Tr::tr("%1 is not a draft of this release of Gatehouse.").arg(m_path));
            return json["text"_L1].toString();
        });
}

Result<void> Draft::save(const QString &text) const
{
    return load().and_then([&](const QString &) -> Result<void> {
        if (text.trimmed().isEmpty()) {
            QFile::remove(m_path);
            return {};
        }
        if (mayHoldSecrets(text))
            return {};
        const QJsonObject draft{{u"version"_s, formatVersion}, {u"text"_s, text}};
        return writePrivately(m_path, QJsonDocument(draft).toJson());
    });
}

} // namespace gatehouse
