#include "KeyFiles.h"

#include "ChildProcess.h"
#include "Directive.h"
#include "KeyPair.h"
#include "Names.h"
#include "WriteFile.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QSet>
#include <QStringList>

#include <algorithm>
#include <iterator>
#include <utility>

namespace gatehouse {
namespace {

constexpr QLatin1StringView manifestName{".gatehouse-files"};

QByteArray contentAt(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Result<void> writeWhole(const QString &path, const QByteArray &content, bool isPrivate = false)
{
    if (QFile::exists(path) && contentAt(path) == content)
        return {};
    QDir().mkpath(QFileInfo(path).path());
    return writeFile(path, content, {.isPrivate = isPrivate, .isDurable = false});
}

} // namespace

QByteArray StandInKeys::contentOf(const KeyFile &file)
{
    if (file.type == KeyFile::Type::Authority) {
        QByteArray &made = m_made[u"authority"_s];
        if (made.isEmpty())
            made = Identity::issue({.commonName = u"Gatehouse stand-in"_s, .isAuthority = true}, nullptr, PrivateKey())
                       .certificate;
        return made;
    }
    if (file.type != KeyFile::Type::Tls)
        return file.type == KeyFile::Type::Jwk ? "{\"keys\": []}\n" : "# A stand-in: nobody can log in.\n";
    const KeyPair *pair = file.secret && file.secret->pair ? &*file.secret->pair : nullptr;
    if (pair && !pair->nginxLoads)
        return "A stand-in for a certificate and key that NGINX cannot load.\n";
    const Certificate leaf = pair && pair->leaf() ? *pair->leaf() : Certificate();
    QByteArray &made = m_made[leaf.keyType + u' ' + leaf.dnsNames.join(u' ')];
    if (!made.isEmpty())
        return made;
    CertificateOrder order{u"Gatehouse stand-in"_s};
    for (const QString &name : leaf.dnsNames) {
        if (isDnsSubdomain(name.mid(name.startsWith("*."_L1) ? 2 : 0)))
            order.alternativeNames.append(u"DNS:"_s + name);
    }
    // A list of ciphers may suit only one type of key.
    const auto type = leaf.keyType.startsWith("RSA"_L1) ? PrivateKey::Type::Rsa : PrivateKey::Type::Ecdsa;
    const auto key = m_keys.contains(type) ? m_keys.find(type) : m_keys.insert(type, PrivateKey(type));
    return made = Identity::issue(order, nullptr, *key).certificate + key->pem();
}

Result<void> writeConfiguration(const QString &folder, const Configuration &configuration, const KeySupply &supply)
{
    const QDir root(folder);
    for (const KeyFile &key : configuration.keys) {
        if (auto written = writeWhole(root.filePath(key.path), supply(key), true); !written)
            return written;
        if (key.type == KeyFile::Type::Htpasswd || key.type == KeyFile::Type::Jwk)
            shareWithWorkers(root.filePath(key.path));
    }
    for (const Configuration::File &file : configuration.files) {
        if (auto written = writeWhole(root.filePath(file.path), configText(file.lines)); !written)
            return written;
    }
    return {};
}

Result<void> exportConfiguration(const QString &folder, const Configuration &configuration)
{
    const QDir root(folder);
    const QStringList earlier =
        QString::fromUtf8(contentAt(root.filePath(manifestName))).split(u'\n', Qt::SkipEmptyParts);
    QStringList paths = configuration.keys.keys();
    std::ranges::transform(configuration.files, std::back_inserter(paths), &Configuration::File::path);
    const QSet<QString> ours(earlier.begin(), earlier.end());
    for (const QString &path : std::as_const(paths)) {
        if (!ours.contains(path) && root.exists(path))
            return failure(Error::BadInput,
                           Tr::tr("%1 exists and is not from Gatehouse, so nothing was written. Choose another folder.")
                               .arg(root.filePath(path)));
    }
    StandInKeys standIns;
    // Listed first, so that a run that is cut short leaves only files that the next one knows as its own.
    return writeWhole(root.filePath(manifestName), (earlier + paths).join(u'\n').toUtf8())
        .and_then([&] {
            return writeConfiguration(folder, configuration,
                                      [&](const KeyFile &key) { return standIns.contentOf(key); });
        })
        .and_then([&] {
            static const WholePattern rendered(uR"((conf\.d|secrets)/[^/]+)"_s);
            for (const QString &path : ours - QSet(paths.begin(), paths.end())) {
                if (rendered.matches(path))
                    QFile::remove(root.filePath(path));
            }
            return writeWhole(root.filePath(manifestName), paths.join(u'\n').toUtf8());
        });
}

void removeUnusedKeys(const QString &folder, const Configuration &configuration)
{
    QDir secrets(folder + u"/secrets"_s);
    for (const QString &name : secrets.entryList(QDir::Files)) {
        if (!configuration.keys.contains(u"secrets/"_s + name))
            secrets.remove(name);
    }
}

QByteArray apiKeyFileOf(const QByteArrayList &keys)
{
    // As patterns, because a map compares plain texts in any case.
    QByteArray text;
    for (const QByteArray &key : keys) {
        if (!key.isEmpty())
            text += "~^\\x" + key.toHex(' ').replace(' ', "\\x") + "$ 1;\n";
    }
    return text;
}

} // namespace gatehouse
