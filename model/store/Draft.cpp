#include "Draft.h"

#include "History.h"
#include "Manifest.h"

namespace gatehouse {

Draft::Draft(const QString &context)
    : m_path(
        History::stateFolder() + u"/drafts/"_s
        + QString::fromLatin1(QCryptographicHash::hash(context.toUtf8(), QCryptographicHash::Sha256).toHex().left(16))
        + u".json"_s)
{}

bool Draft::mayHoldSecrets(const QString &text)
{
    // A Secret, its fields, an environment, or anything as long and unbroken as a line of a key.
    static const QRegularExpression signs(
        uR"re(kind\W*Secret|PRIVATE KEY|stringData|tls\.key|\benv\\?["']?\s*:|[A-Za-z0-9+/]{48})re"_s);
    static const QRegularExpression data(uR"re(\bdata\\?["']?\s*:)re"_s);
    return text.contains(signs) || text.count(data) > text.count("ConfigMap"_L1);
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
        if (text.trimmed().isEmpty())
            QFile::remove(m_path);
        else if (!mayHoldSecrets(text))
            return writePrivately(
                m_path, QJsonDocument(QJsonObject{{u"version"_s, formatVersion}, {u"text"_s, text}}).toJson());
        return {};
    });
}

} // namespace gatehouse
