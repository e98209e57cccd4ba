#include "Manifests.h"

#include "Finding.h"
#include "Json.h"
#include "Manifest.h"
#include "Pki.h"
#include "Report.h"
#include "Settings.h"
#include "StateBuilder.h"
#include "YamlScalar.h"
#include "YamlWriter.h"

#include <QDate>
#include <QDateTime>
#include <QJsonArray>
#include <QMap>
#include <QRegularExpression>
#include <QUuid>

#include <memory>
#include <tuple>
#include <utility>

namespace gatehouse::test {
namespace {

PrivateKey keyFor(const QStringList &options)
{
    static QMap<std::pair<PrivateKey::Type, bool>, PrivateKey> keys;
    const auto type = options.contains("rsa")       ? PrivateKey::Type::Rsa
                      : options.contains("ed25519") ? PrivateKey::Type::Ed25519
                                                    : PrivateKey::Type::Ecdsa;
    const std::pair which(type, options.contains("other"));
    return keys.contains(which) ? keys[which] : *keys.insert(which, PrivateKey(type));
}

QByteArray certificateFor(const QString &host, const QStringList &options)
{
    static const Identity authority =
        Identity::issue({.commonName = "test-ca", .firstDay = -500, .lastDay = 500, .isAuthority = true});
    CertificateOrder order{host, {}, {"DNS:" + host}};
    if (options.contains("expired"))
        std::tie(order.firstDay, order.lastDay) = std::pair(-400, -35);
    if (options.contains("future"))
        std::tie(order.firstDay, order.lastDay) = std::pair(35, 400);
    if (options.contains("soon"))
        order.lastDay = 10;
    if (options.contains("issued"))
        return Identity::issue(order, &authority, keyFor(options)).certificate;
    if (!options.contains("chain"))
        return Identity::issue(order, nullptr, keyFor(options)).certificate;
    const QByteArray leaf = Identity::issue(order, &authority, keyFor(options)).certificate;
    return options.contains("reversed") ? authority.certificate + leaf : leaf + authority.certificate;
}

QByteArray materialFor(const QString &kind, const QStringList &words)
{
    if (kind == "cert")
        return certificateFor(words.first(), words);
    if (kind == "key")
        return keyFor(words).pem(words.contains("traditional") ? PrivateKey::Form::Traditional
                                                               : PrivateKey::Form::Pkcs8);
    const QByteArray random = QUuid::createUuid().toByteArray(QUuid::Id128);
    return kind == "jwk" ? R"({"keys": [{"kty": "oct", "kid": "1", "k": ")" + random + "\"}]}"
                         : words.first().toUtf8() + ":{PLAIN}" + random + '\n';
}

} // namespace

QJsonObject IngressText::json() const
{
    const ObjectKey key = ObjectKey::parse(name, "default");
    QJsonObject metadata{{"name", key.name}, {"namespace", key.namespaceName}};
    QJsonObject named;
    for (const auto &[annotation, value] : annotations.asKeyValueRange())
        named[annotation.contains('/') ? annotation : "nginx.org/" + annotation] = value;
    if (!named.isEmpty())
        metadata["annotations"] = named;
    if (day != 0) {
        metadata["creationTimestamp"] = QDate(2026, 1, 1).addDays(day - 1).toString(Qt::ISODate) + "T09:00:00Z";
        metadata["uid"] = name;
    }
    QJsonArray routes;
    for (const QString &path : paths) {
        const QStringList words = path.split(' ');
        const QJsonObject service{{"name", words[1]}, {"port", QJsonObject{{"number", 80}}}};
        routes.append(QJsonObject{{"path", words[0]},
                                  {"pathType", words.value(2, "Prefix")},
                                  {"backend", QJsonObject{{"service", service}}}});
    }
    QJsonObject rule{{"host", host}};
    if (!routes.isEmpty())
        rule["http"] = QJsonObject{{"paths", routes}};
    QJsonObject spec{{"ingressClassName", "nginx"}, {"rules", QJsonArray{rule}}};
    if (!secret.isEmpty())
        spec["tls"] = QJsonArray{QJsonObject{{"hosts", QJsonArray{host}}, {"secretName", secret}}};
    return {{"apiVersion", "networking.k8s.io/v1"}, {"kind", "Ingress"}, {"metadata", metadata}, {"spec", spec}};
}

QString IngressText::yaml() const
{
    return document(json());
}

QString document(const QJsonObject &object)
{
    return toYaml(object) + "---\n";
}

QString ingress(const IngressText &text)
{
    return text.yaml();
}

QString master(IngressText text)
{
    text.annotations["mergeable-ingress-type"] = "master";
    return text.yaml();
}

QString minion(IngressText text)
{
    text.annotations["mergeable-ingress-type"] = "minion";
    return text.yaml();
}

QString namespaceNamed(const QString &name)
{
    return "apiVersion: v1\nkind: Namespace\nmetadata: {name: " + name + "}\n---\n";
}

QString backend(const QString &name, const QStringList &addresses)
{
    const ObjectKey key = ObjectKey::parse(name, "default");
    QStringList endpoints;
    for (const QString &address : addresses)
        endpoints.append("{addresses: [" + address + "], conditions: {ready: true}}");
    return QString(R"(apiVersion: v1
kind: Service
metadata: {name: %1, namespace: %2}
spec: {ports: [{name: http, port: 80, targetPort: 8080}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: %1-1, namespace: %2, labels: {kubernetes.io/service-name: %1}}
addressType: IPv4
ports: [{name: http, port: 8080}]
endpoints: [%3]
---
)")
        .arg(key.name, key.namespaceName, endpoints.join(", "));
}

QString tlsSecret(const QString &name, const QString &host, const QString &options)
{
    const ObjectKey key = ObjectKey::parse(name, "default");
    return QString::fromUtf8(withKeys(QString(R"(apiVersion: v1
kind: Secret
metadata: {name: %1, namespace: %2}
type: kubernetes.io/tls
stringData:
  tls.crt: "@cert %3@"
  tls.key: "@key %3@"
---
)")
                                          .arg(key.name, key.namespaceName, (host + ' ' + options).trimmed())));
}

QByteArray withKeys(QString text)
{
    static const QRegularExpression placeholder(R"re("@(cert|key|htpasswd|jwk)((?: [^\s"@]+)*)@")re");
    for (auto match = placeholder.match(text); match.hasMatch(); match = placeholder.match(text))
        text.replace(match.captured(),
                     jsonQuoted(materialFor(match.captured(1), match.captured(2).split(' ', Qt::SkipEmptyParts))));
    return text.toUtf8();
}

Result<State> readState(const FileSource &source)
{
    Intake intake;
    return readFileSource(source, intake).map([](const FileState &read) { return read.state; });
}

State stateOf(const QString &yaml)
{
    StateBuilder builder;
    const auto done = readManifests({"test", withKeys(yaml)}, "default", [&](const Manifest &manifest) {
        if (manifest.object)
            builder.add(manifest.object);
    });
    if (!done)
        qFatal("%s\n%s", qPrintable(done.error().message), qPrintable(yaml));
    State state = builder.finish();
    state.setIntended(true);
    return state;
}

Ptr<Analysis> analysed(const State &state, const StringMap &flags, const Analysis *previous)
{
    return std::make_shared<const Analysis>(
        analyse(state, resolveSettings(state, {flags}), {QDateTime::currentDateTimeUtc()}, previous));
}

Ptr<Analysis> analysed(const QString &yaml, const StringMap &flags)
{
    return analysed(stateOf(yaml), flags);
}

QStringList findingsOf(const Analysis &analysis)
{
    QStringList found;
    for (const Finding &finding : analysis.allFindings())
        found.append(entryOf(finding.code).name + ' ' + finding.subject.key.toString());
    found.sort();
    return found;
}

QJsonObject reportOf(const Ptr<Analysis> &analysis)
{
    QJsonObject json = toJson(Report(analysis, {}));
    json.remove("source");
    return json;
}

} // namespace gatehouse::test
