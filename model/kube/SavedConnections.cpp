#include "SavedConnections.h"

#include "Channel.h"
#include "Keychain.h"

#include <QByteArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSslCertificate>
#include <QUrl>

#include <algorithm>

namespace gatehouse {
namespace {

QString keychainEntryOf(const QString &name)
{
    return u"connection/"_s + name;
}

Connection connectionFrom(const SavedConnection &facts, const Credential &token, const Credential &key)
{
    return {.context = facts.name,
            .user = token.isEmpty() ? Tr::tr("saved client key") : Tr::tr("saved token"),
            .defaultNamespace = u"default"_s,
            .server = QUrl(facts.server, QUrl::StrictMode),
            .authorities = facts.authorities,
            .credentials = {.certificates = facts.certificates, .key = key, .token = token}};
}

/// A file of certificates may hold the key as well, and the settings must not.
QByteArray onlyCertificatesOf(const QByteArray &pem)
{
    QByteArray kept;
    for (const QSslCertificate &certificate : QSslCertificate::fromData(pem))
        kept += certificate.toPem();
    return kept;
}

Result<Connection> unlockedConnection(const SavedConnection &facts, const QByteArray &stored)
{
    const QJsonDocument secret = QJsonDocument::fromJson(stored);
    if (secret["version"_L1] != 1)
        return failure(
            Error::BadInput,
            Tr::tr("The keychain's entry for %1 is damaged, or is from a later release of Gatehouse.").arg(facts.name));
    // Whoever edits the settings must not be able to send the secret elsewhere.
    if (secret["server"_L1] != facts.server)
        return failure(Error::BadInput,
                       Tr::tr("The secret of %1 was saved for another server than %2. Forget it, and add it again.")
                           .arg(facts.name, facts.server));
    return connectionFrom(facts, Credential(secret["token"_L1].toString().toUtf8()),
                          Credential(secret["key"_L1].toString().toUtf8()));
}

} // namespace

Result<Connection> newConnection(const SavedConnection &facts, const Credential &token, const Credential &key,
                                 const QList<ContextEntry> &known)
{
    Connection connection = connectionFrom(facts, Credential(token.reveal().trimmed()), key);
    const QUrl &server = connection.server;
    if (facts.name.trimmed().isEmpty())
        return failure(Error::BadInput, Tr::tr("The connection needs a name."));
    if (std::ranges::find(known, facts.name, &ContextEntry::name) != known.end())
        return failure(Error::BadInput, Tr::tr("There is a context called %1 already.").arg(facts.name));
    if (server.scheme() != "https"_L1 || server.host().isEmpty() || !server.userInfo().isEmpty() || server.hasQuery())
        return failure(Error::BadInput, Tr::tr("The server must be an address such as https://example.com:6443."));
    const bool hasToken = !connection.credentials.token.isEmpty();
    const bool hasKey = !key.isEmpty();
    const bool hasCertificate = !facts.certificates.isEmpty();
    if (hasToken == hasKey || hasKey != hasCertificate)
        return failure(Error::BadInput, Tr::tr("Give either a token, or a client certificate and its key."));
    if (const auto channel = Channel::create(connection); !channel)
        return failure(channel);
    connection.authorities = onlyCertificatesOf(connection.authorities);
    connection.credentials.certificates = onlyCertificatesOf(connection.credentials.certificates);
    return connection;
}

void saveConnection(const Preferences &preferences, const Connection &connection, QObject *owner,
                    const Callback<void> &done)
{
    const SavedConnection facts{.name = connection.context,
                                .server = connection.address(),
                                .authorities = connection.authorities,
                                .certificates = connection.credentials.certificates};
    const QJsonObject secret{{u"version"_s, 1},
                             {u"server"_s, facts.server},
                             {u"token"_s, QString::fromUtf8(connection.credentials.token.reveal())},
                             {u"key"_s, QString::fromUtf8(connection.credentials.key.reveal())}};
    const QString entry = keychainEntryOf(facts.name);
    keychainWrite(entry, QJsonDocument(secret).toJson(QJsonDocument::Compact), owner, [=](const Result<void> &written) {
        const Result<void> saved = written.and_then([&] { return preferences.addConnection(facts); });
        if (written && !saved)
            keychainForget(entry, owner, [done, saved](const Result<void> &) { done(saved); });
        else
            done(saved);
    });
}

void forgetConnection(const Preferences &preferences, const QString &name, QObject *owner, const Callback<void> &done)
{
    const auto saved = preferences.connections();
    if (!saved) {
        done(failure(saved));
        return;
    }
    if (std::ranges::find(*saved, name, &SavedConnection::name) == saved->end()) {
        done(failure(Error::NotFound, Tr::tr("There is no saved connection \"%1\".").arg(name)));
        return;
    }
    keychainForget(keychainEntryOf(name), owner, [=](const Result<void> &forgotten) {
        done(forgotten.and_then([&] { return preferences.removeConnection(name); }));
    });
}

Result<QList<ContextEntry>> allContexts(const Preferences &preferences, const QString &kubeconfig)
{
    auto entries = readContexts(kubeconfig);
    if (!entries && entries.error().code == Error::NotFound)
        entries = QList<ContextEntry>();
    if (!entries)
        return failure(entries);
    const auto saved = preferences.connections();
    if (!saved)
        return failure(saved);
    for (const SavedConnection &facts : *saved) {
        if (std::ranges::find(*entries, facts.name, &ContextEntry::name) == entries->end())
            entries->append({.name = facts.name,
                             .server = facts.server,
                             .user = facts.certificates.isEmpty() ? Tr::tr("saved token") : Tr::tr("saved client key"),
                             .isSaved = true});
    }
    return entries;
}

void openConnection(const Preferences &preferences, const KubeconfigChoice &choice, QObject *owner,
                    const Callback<Connection> &done)
{
    const QList<SavedConnection> saved = preferences.connections().value_or(QList<SavedConnection>());
    const auto facts = std::ranges::find(saved, choice.context, &SavedConnection::name);
    const auto isInKubeconfig = [&] {
        const QList<ContextEntry> entries = readContexts(choice.kubeconfig).value_or(QList<ContextEntry>());
        return std::ranges::find(entries, choice.context, &ContextEntry::name) != entries.end();
    };
    if (facts == saved.end() || isInKubeconfig()) {
        done(readConnection(choice));
        return;
    }
    keychainRead(keychainEntryOf(facts->name), owner, [facts = *facts, choice, done](const Result<QByteArray> &stored) {
        if (!stored)
            done(failure(Error::BadInput,
                         Tr::tr("The secret of %1 cannot be read. %2").arg(facts.name, stored.error().message)));
        else
            done(unlockedConnection(facts, *stored).and_then([&](const Connection &connection) {
                return impersonating(connection, choice);
            }));
    });
}

} // namespace gatehouse
