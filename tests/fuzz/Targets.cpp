#include "Targets.h"

#include "Analysis.h"
#include "Annotations.h"
#include "Decoder.h"
#include "ExplainedTrace.h"
#include "Finding.h"
#include "HttpRequest.h"
#include "Ingress.h"
#include "Kubeconfig.h"
#include "LineCounter.h"
#include "ListSplitter.h"
#include "Manifest.h"
#include "Object.h"
#include "Settings.h"
#include "Snapshot.h"
#include "State.h"
#include "StateBuilder.h"
#include "StateFiles.h"

#include <QByteArrayList>
#include <QByteArrayView>
#include <QCryptographicHash>
#include <QDateTime>
#include <QFile>
#include <QIODevice>
#include <QStringList>
#include <QTemporaryDir>

#include <memory>
#include <utility>

namespace gatehouse::fuzz {
namespace {

void require(bool holds, const char *promise)
{
    if (!holds)
        qFatal("Broken promise: %s", promise);
}

Analysis analysisOf(const State &state, const StringMap &flags)
{
    Analysis analysis =
        analyse(state, resolveSettings(state, {flags}), {QDateTime::fromSecsSinceEpoch(1'800'000'000).toUTC()});
    for (const Finding &finding : analysis.allFindings())
        require(!finding.message().toString().isEmpty(), "a finding has a message");
    return analysis;
}

void analyseUnderAllRules(const State &state)
{
    analysisOf(state, {{u"nginx-plus"_s, u"true"_s}, {u"enable-snippets"_s, u"true"_s}});
    analysisOf(state, {{u"rules"_s, u"legacy"_s}});
}

/// Whatever was read before an error is kept too.
template <typename Read>
State stateReadBy(Read read)
{
    StateBuilder builder;
    const auto done = read([&](const Manifest &manifest) {
        if (manifest.object)
            builder.add(manifest.object);
    });
    require(done || done.error().message.contains("input"_L1), "an error names the file");
    return builder.finish();
}

State stateIn(const QByteArray &bytes)
{
    return stateReadBy(
        [&](const auto &take) { return readManifests(TextFile::fromBytes(u"input"_s, bytes), u"default"_s, take); });
}

void manifests(const QByteArray &bytes)
{
    analyseUnderAllRules(stateIn(bytes));
}

void lists(const QByteArray &bytes)
{
    const auto split = [&](qsizetype chunkSize) {
        QByteArrayList parts;
        const auto keep = [&](QByteArrayView json, qint64 offset) {
            parts << json.toByteArray() << QByteArray::number(offset);
        };
        ListSplitter splitter(keep, keep);
        for (qsizetype at = 0; at < bytes.size(); at += chunkSize)
            splitter.feed(bytes.mid(at, chunkSize));
        return parts << QByteArray::number(splitter.isBetweenObjects());
    };
    const QByteArrayList parts = split(1);
    require(parts == split(37) && parts == split(bytes.size()), "the parts do not depend on the chunks");
    Decoder decoder;
    for (const QByteArray &part : parts) {
        std::ignore = decoder.object(part, Kind::Pod, u"v1"_s);
        std::ignore = decoder.watchEvent(part, Kind::Ingress, u"networking.k8s.io/v1"_s);
    }
}

void kubeconfigs(const QByteArray &bytes)
{
    // It would read any file of this machine that it is told to.
    if (bytes.contains('\\') || bytes.contains('\0') || bytes.contains("!!") || bytes.contains("..")
        || QByteArray(bytes).replace("://", "").replace("io/v1", "").contains('/'))
        return;
    static const QTemporaryDir folder;
    QFile file(folder.filePath(u"input"_s));
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush(), "there is room");
    for (const ContextEntry &entry : readContexts(file.fileName()).value_or(QList<ContextEntry>())) {
        const auto connection = readConnection({file.fileName(), entry.name});
        require(connection ? !connection->server.host().isEmpty() : !connection.error().message.isEmpty(),
                "a context has a server");
    }
}

constexpr QByteArrayView smallEstate = R"(
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: plain}
spec:
  ingressClassName: nginx
  rules: [{host: a.example.com, http: {paths: [{path: /tea, pathType: Prefix, backend: {service: {name: tea, port: {number: 80}}}}]}}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: pattern, annotations: {nginx.org/path-regex: case_insensitive, nginx.org/rewrite-target: /$1?x}}
spec:
  ingressClassName: nginx
  rules: [{host: "*.example.com", http: {paths: [{path: /t(.*), pathType: ImplementationSpecific, backend: {service: {name: tea, port: {number: 80}}}}]}}]
---
{apiVersion: v1, kind: Service, metadata: {name: tea}, spec: {ports: [{port: 80}]}}
---
{apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {name: tea, labels: {kubernetes.io/service-name: tea}},
 ports: [{port: 80}], endpoints: [{addresses: [127.0.0.1], conditions: {ready: true}}]}
)";

/// The first line is a path. In each other, the first byte picks an annotation and the rest is its value.
void annotations(const QByteArray &bytes)
{
    static const State base = stateIn(smallEstate.toByteArray());
    auto ingress = std::make_shared<Ingress>(*base.find<Ingress>({u"default"_s, u"plain"_s}));
    const QByteArrayList lines = bytes.split('\n');
    ingress->rules[0].paths[0].path = QString::fromUtf8(lines.first());
    ingress->rules[0].paths[0].type = PathType::ImplementationSpecific;
    for (const QByteArray &line : lines.mid(1)) {
        if (!line.isEmpty())
            ingress->annotations[annotationTable()[static_cast<uchar>(line[0]) % annotationTable().size()].fullName()] =
                QString::fromUtf8(line.mid(1));
    }
    State state = base;
    state.insert(ingress);
    analysisOf(state, {{u"rules"_s, u"legacy"_s}});
    trace(analysisOf(state, {{u"nginx-plus"_s, u"true"_s}, {u"enable-snippets"_s, u"true"_s}}),
          HttpRequest::fromUrl(u"http://a.example.com/tea/green?x=1"_s).value());
}

/// A URL, and then its headers. It is only traced.
void urls(const QByteArray &bytes)
{
    static const Analysis analysis = analysisOf(stateIn(smallEstate.toByteArray()), {});
    const QStringList lines = QString::fromUtf8(bytes).split(u'\n');
    if (const auto request = HttpRequest::fromUrl(lines.first(), lines.mid(1)))
        require(!trace(analysis, *request).summary().toString().isEmpty(), "a trace has an answer");
}

/// The first line is a `log-format`, and the rest a log with timestamps.
void logs(const QByteArray &bytes)
{
    static const auto analysis = std::make_shared<const Analysis>(analysisOf(stateIn(smallEstate.toByteArray()), {}));
    const QByteArray format = bytes.left(bytes.indexOf('\n'));
    LineCounter counter(analysis);
    for (const QString &escaping : {u"none"_s, u"json"_s, QString()})
        counter.learnFormat(
            {.values = {{u"log-format"_s, QString::fromUtf8(format)}, {u"log-format-escaping"_s, escaping}}});
    Traffic traffic;
    qint64 lines = 0;
    LogSplitter().take(bytes.mid(format.size()), [&](const LogLine &line) {
        ++lines;
        counter.count({}, line, traffic);
    });
    require(traffic.all().sum().total() + traffic.unreadLines <= lines, "no line counts twice");
    for (const RouteTraffic &route : std::as_const(traffic.routes)) {
        for (const LoggedErrors &errors : route.errors)
            require(errors.message.size() <= 200 && errors.message.count(u'"') <= 2, "nothing that is quoted is kept");
    }
}

/// All but the first line, which is made to fit, as anybody can make it.
void snapshots(const QByteArray &bytes)
{
    const TextFile file{u"input"_s, R"({"format":"gatehouse-snapshot","version":1,"sha256":")"
                                        + QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex() + "\",\n"
                                        + bytes};
    analyseUnderAllRules(stateReadBy([&](const auto &take) { return readSnapshot(file, take); }));
}

} // namespace

const QMap<QByteArray, void (*)(const QByteArray &)> &targets()
{
    static const QMap<QByteArray, void (*)(const QByteArray &)> all{{"manifests", manifests},
                                                                    {"lists", lists},
                                                                    {"kubeconfigs", kubeconfigs},
                                                                    {"annotations", annotations},
                                                                    {"urls", urls},
                                                                    {"snapshots", snapshots},
                                                                    {"logs", logs}};
    return all;
}

} // namespace gatehouse::fuzz
