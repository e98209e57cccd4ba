#include "Estate.h"

#include "Decoder.h"
#include "EndpointForecast.h"
#include "NodeStandIn.h"
#include "Object.h"
#include "Pki.h"
#include "Pod.h"
#include "Service.h"
#include "State.h"
#include "Translation.h"
#include "Vcluster.h"
#include "Writer.h"
#include "YamlScalar.h"

#include <QDateTime>
#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QString>

#include <algorithm>
#include <tuple>

namespace gatehouse {
namespace {

/// Fills in "@certificate HOST DAYS@" and "@key HOST@". A key belongs to the certificate of the same host.
QByteArray withFreshKeys(QString text)
{
    static const QRegularExpression placeholder(uR"re("@(certificate|key) (\S+?)(?: (\d+))?@")re"_s);
    const Identity authority = Identity::issue(
        {.commonName = u"Gatehouse lab issuer"_s, .firstDay = -400, .lastDay = 3650, .isAuthority = true});
    QHash<QString, PrivateKey> keys;
    for (auto match = placeholder.match(text); match.hasMatch(); match = placeholder.match(text)) {
        const QString host = match.captured(2);
        const int days = match.captured(3).toInt();
        const CertificateOrder order{.commonName = host,
                                     .alternativeNames = {u"DNS:"_s + host},
                                     .firstDay = std::min(days - 90, -1),
                                     .lastDay = days};
        const QByteArray pem = match.captured(1) == "key"_L1
                                   ? keys[host].pem()
                                   : Identity::issue(order, &authority, keys[host]).certificate + authority.certificate;
        text.replace(match.capturedStart(), match.capturedLength(), QString::fromLatin1(jsonQuoted(pem)));
    }
    return text.toUtf8();
}

Result<QList<Manifest>> readEstateFile(const QString &path)
{
    QList<Manifest> manifests;
    return TextFile::read(path)
        .and_then([&](const TextFile &file) {
            return readManifests({path, withFreshKeys(QString::fromUtf8(file.text))}, {},
                                 [&](const Manifest &manifest) { manifests.append(manifest); });
        })
        .map([&] { return manifests; });
}

Result<QList<Manifest>> hostCopiesOf(const QList<Manifest> &manifests, const Vcluster &vcluster)
{
    QList<Manifest> copies;
    for (const Manifest &manifest : manifests) {
        const auto copy = translated(manifest, vcluster);
        if (!copy)
            return failure(copy);
        if (manifest.object->kind != Kind::Namespace)
            copies.append(*copy);
    }
    return copies;
}

QJsonObject objectOf(Kind kind, const ObjectKey &key, QJsonObject fields)
{
    fields["apiVersion"_L1] = infoOf(kind).apiVersions.first();
    fields["kind"_L1] = nameOf(kind);
    return withField(withField(fields, {u"metadata"_s, u"name"_s}, key.name), {u"metadata"_s, u"namespace"_s},
                     key.namespaceName);
}

QJsonObject sliceJson(const EndpointSlice &slice)
{
    QJsonArray ports;
    for (const int port : slice.group.ports)
        ports.append(QJsonObject{{u"port"_s, port}});
    QJsonArray endpoints;
    for (const Endpoint &each : slice.group.endpoints) {
        endpoints.append(QJsonObject{{u"addresses"_s, QJsonArray{each.address}},
                                     {u"conditions"_s, QJsonObject{{u"ready"_s, each.ready}}},
                                     {u"targetRef"_s, QJsonObject{{u"name"_s, each.podName}}}});
    }
    const QJsonObject fields{{u"ports"_s, ports}, {u"endpoints"_s, endpoints}};
    return objectOf(
        Kind::EndpointSlice, slice.key,
        withField(fields, {u"metadata"_s, u"labels"_s, u"kubernetes.io/service-name"_s}, slice.serviceName));
}

/// Adds the pod, with the status that it has once it has started, to `items` and to `pods`. True if it is Ready.
bool runPod(QJsonObject pod, const QList<Container> &containers, QJsonArray &items, State &pods)
{
    pod["status"_L1] = NodeStandIn::startedStatus(containers, static_cast<int>(items.size()));
    items.append(pod);
    const auto decoded = Decoder().object(QJsonDocument(pod).toJson(), Kind::Pod, {});
    if (decoded)
        pods.insert(*decoded);
    return decoded && static_cast<const Pod &>(**decoded).ready;
}

/// Adds the workload's pods to `items` and to `pods`, and returns it with the status that they give it.
QJsonObject runWorkload(const Workload &workload, QJsonObject json, QJsonArray &items, State &pods)
{
    const QString uid = workload.ref().toString();
    int ready = 0;
    for (int number = 1; number <= workload.replicas; ++number) {
        QJsonObject pod =
            objectOf(Kind::Pod, {workload.key.namespaceName, u"%1-%2"_s.arg(workload.key.name).arg(number)},
                     json.value("spec"_L1)["template"_L1].toObject());
        pod = withField(pod, {u"metadata"_s, u"ownerReferences"_s},
                        QJsonArray{QJsonObject{{u"uid"_s, uid}, {u"controller"_s, true}}});
        const bool isReady = runPod(pod, workload.containers, items, pods);
        if (isReady)
            ++ready;
    }
    json["status"_L1] = QJsonObject{
        {u"replicas"_s, workload.replicas}, {u"updatedReplicas"_s, workload.replicas}, {u"readyReplicas"_s, ready}};
    return withField(json, {u"metadata"_s, u"uid"_s}, uid);
}

} // namespace

Result<Estate> Estate::make()
{
    Estate estate;
    const Vcluster dev{u"dev"_s, u"team-a"_s};
    const Vcluster staging{u"staging"_s, u"team-b"_s};
    struct Part {
        QString file;
        QList<Manifest> *into = nullptr;
        const Vcluster *translatedFor = nullptr;
    };
    const QList<Part> parts{
        {.file = u"estate"_s, .into = &estate.older},
        {.file = u"second-controller"_s, .into = &estate.older},
        {.file = u"tenant-dev"_s, .into = &estate.older, .translatedFor = &dev},
        {.file = u"latecomers"_s, .into = &estate.younger},
        {.file = u"tenant-staging"_s, .into = &estate.younger, .translatedFor = &staging},
        {.file = u"tenant-dev"_s, .into = &estate.insideDev},
        {.file = u"tenant-dev-since"_s, .into = &estate.insideDev},
    };
    for (const auto &[name, into, vcluster] : parts) {
        auto manifests = readEstateFile(u":/lab/%1.yaml"_s.arg(name));
        if (manifests && vcluster)
            manifests = hostCopiesOf(*manifests, *vcluster);
        if (!manifests)
            return failure(manifests);
        *into += *manifests;
    }
    return estate;
}

QByteArray Estate::asOfflineList() const
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QList<Manifest> all = older + younger;
    QJsonArray items;
    State pods;
    for (qsizetype at = 0; at < all.size(); ++at) {
        const Object &object = *all[at].object;
        QJsonObject json =
            withField(QJsonDocument::fromJson(all[at].json).object(), {u"metadata"_s, u"creationTimestamp"_s},
                      now.addDays(at < older.size() ? -30 : -1).toString(Qt::ISODate));
        if (object.kind == Kind::Deployment || object.kind == Kind::ReplicationController)
            json = runWorkload(static_cast<const Workload &>(object), json, items, pods);
        if (object.kind == Kind::Pod)
            runPod(json, static_cast<const Pod &>(object).containers, items, pods);
        else
            items.append(json);
    }
    for (const Manifest &manifest : all) {
        if (manifest.object->kind != Kind::Service)
            continue;
        for (const auto &slice : forecastSlices(pods, static_cast<const Service &>(*manifest.object)))
            items.append(sliceJson(*slice));
    }
    return QJsonDocument(QJsonObject{{u"apiVersion"_s, u"v1"_s}, {u"kind"_s, u"List"_s}, {u"items"_s, items}}).toJson();
}

} // namespace gatehouse
