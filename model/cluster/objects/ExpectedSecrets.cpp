#include "ExpectedSecrets.h"

#include "CertManager.h"
#include "CustomResource.h"
#include "Ingress.h"

#include <QJsonValue>
#include <QSet>

namespace gatehouse {

std::shared_ptr<Secret> expectedSecret(const ObjectKey &key, const QString &type, const QString &madeBy)
{
    auto secret = std::make_shared<Secret>();
    secret->kind = Kind::Secret;
    secret->key = key;
    secret->type = type;
    secret->content = Secret::Content::Expected;
    secret->madeBy = madeBy;
    return secret;
}

QList<std::shared_ptr<Secret>> secretsExpectedOfCertManager(const State &state)
{
    QList<std::shared_ptr<Secret>> secrets;
    QSet<ObjectKey> known;
    const auto expect = [&](const Object &asker, const QString &name) {
        const ObjectKey key{asker.key.namespaceName, name};
        if (asker.created || name.isEmpty() || known.contains(key) || state.find<Secret>(key))
            return;
        known.insert(key);
        secrets.append(expectedSecret(key, u"kubernetes.io/tls"_s, u"cert-manager"_s));
    };
    for (const auto &certificate : state.all<ManagedCertificate>())
        expect(*certificate, certificate->secretName);
    for (const auto &ingress : state.all<Ingress>()) {
        const StringMap &annotations = ingress->annotations;
        if (!annotations.contains(issuerAnnotation) && !annotations.contains(clusterIssuerAnnotation)
            && annotations.value(u"kubernetes.io/tls-acme"_s) != "true"_L1)
            continue;
        // cert-manager passes over an entry without hosts.
        for (const IngressTls &entry : ingress->tls)
            expect(*ingress, entry.hosts.isEmpty() ? QString() : entry.secretName);
    }
    for (const auto &server : state.all<CustomResource>(Kind::VirtualServer)) {
        const QJsonValue tls = server->spec["tls"_L1];
        if (tls["cert-manager"_L1].isObject())
            expect(*server, tls["secret"_L1].toString());
    }
    return secrets;
}

} // namespace gatehouse
