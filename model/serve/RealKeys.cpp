#include "RealKeys.h"

#include "InTurn.h"
#include "KeyFiles.h"
#include "Secret.h"
#include "SecretStatus.h"
#include "Writer.h"

#include <QJsonObject>
#include <QList>

namespace gatehouse {

void RealKeys::fetch(ApiClient &client, const Analysis &analysis, QObject *owner, const Callback<void> &done)
{
    QHash<ObjectKey, Held> stillUsed;
    QList<Ptr<Secret>> due;
    for (const SecretStatus &status : analysis.secrets) {
        const bool isUsedHere = !analysis.usesBySecret.members(status.key).isEmpty() || !status.specialRoles.isEmpty();
        if (status.valid != true || !isUsedHere)
            continue;
        if (const Held held = m_held.value(status.key); held.version == status.secret->resourceVersion)
            stillUsed.insert(status.key, held);
        else
            due.append(status.secret);
    }
    m_held = stillUsed;
    const auto fetchOne = [this, writer = Writer(client, owner), due](qsizetype at, const Callback<void> &next) {
        writer.read(due[at]->ref(), {}, [this, secret = due[at], next](const Result<QJsonObject> &reply) {
            if (!reply || (*reply)["metadata"_L1]["resourceVersion"_L1] != secret->resourceVersion) {
                next(reply ? failure(Error::Conflict, {}) : failure(reply));
                return;
            }
            Held &held = m_held[secret->key] = {secret->resourceVersion};
            for (const QString &name : secret->dataKeys)
                held.values[name] = Credential(QByteArray::fromBase64((*reply)["data"_L1][name].toString().toLatin1()));
            next({});
        });
    };
    inTurn(due.size(), fetchOne, done);
}

std::optional<QByteArray> RealKeys::contentOf(const KeyFile &file) const
{
    const auto held = file.secret ? m_held.constFind(file.secret->key) : m_held.cend();
    if (held == m_held.cend())
        return std::nullopt;
    const QMap<QString, Credential> &values = held->values;
    switch (file.type) {
    case KeyFile::Type::Tls:
        return values[u"tls.crt"_s].reveal() + '\n' + values[u"tls.key"_s].reveal();
    case KeyFile::Type::Htpasswd:
        return values[u"htpasswd"_s].reveal();
    case KeyFile::Type::Jwk:
        return values[u"jwk"_s].reveal();
    case KeyFile::Type::Authority:
        return values[u"ca.crt"_s].reveal();
    case KeyFile::Type::ApiKeys:
        break;
    }
    QByteArrayList keys;
    for (const Credential &key : values)
        keys.append(key.reveal());
    return apiKeyFileOf(keys);
}

} // namespace gatehouse
