#include "TestCluster.h"

#include "ApiCatalog.h"
#include "Manifest.h"
#include "Manifests.h"
#include "Object.h"
#include "Suite.h"
#include "TenantCluster.h"

#include <QJsonDocument>
#include <QUrlQuery>

#include <tl/expected.hpp>

#include <utility>

namespace gatehouse::test {

Admin::Admin(ControlPlane &plane) : m_plane(plane), m_client(plane.clientFor("test-admin").value()) {}

Result<QJsonObject> Admin::send(const QByteArray &method, const QString &path, const QJsonObject &body,
                                const QByteArray &type)
{
    const Request request{method, path.section('?', 0, 0), QUrlQuery(path.section('?', 1)).queryItems(),
                          QJsonDocument(body).toJson(), type};
    return await<QJsonObject>([&](const auto &done) { m_client->send(request, this, done); });
}

QJsonObject Admin::get(Kind kind, const QString &name)
{
    return send("GET", pathOf({kind, ObjectKey::parse(name)})).value_or(QJsonObject());
}

Result<QJsonObject> Admin::patch(Kind kind, const QString &name, const QByteArray &mergePatch)
{
    return send("PATCH", pathOf({kind, ObjectKey::parse(name)}) + "?fieldManager=kubectl-patch",
                QJsonDocument::fromJson(mergePatch).object(), "application/merge-patch+json");
}

Result<QJsonObject> Admin::remove(Kind kind, const QString &name)
{
    return send("DELETE", pathOf({kind, ObjectKey::parse(name)}), {{"propagationPolicy", "Background"}});
}

Result<void> Admin::apply(const QString &yaml, const QString &manager)
{
    QList<Manifest> manifests;
    if (auto read =
            readManifests({"test", withKeys(yaml)}, "default", [&](const Manifest &each) { manifests.append(each); });
        !read)
        return read;
    for (const Manifest &manifest : std::as_const(manifests)) {
        const QJsonObject object = QJsonDocument::fromJson(manifest.json).object();
        const QString space = object["metadata"]["namespace"].toString();
        const QString &version = manifest.type.apiVersion;
        const QString path = manifest.object
                                 ? pathOf(manifest.object->ref(), version)
                                 : (version.contains('/') ? "/apis/" : "/api/") + version
                                       + (space.isEmpty() ? "" : "/namespaces/" + space) + '/'
                                       + manifest.type.kind.toLower() + "s/" + object["metadata"]["name"].toString();
        if (const auto reply =
                send("PATCH", path + "?force=true&fieldManager=" + manager, object, "application/apply-patch+yaml");
            !reply)
            return failure(reply);
    }
    return {};
}

QList<QJsonObject> Admin::entriesOf(const QString &user) const
{
    QList<QJsonObject> entries;
    for (const QByteArray &line : readFile(m_plane.auditLog()).split('\n')) {
        if (!line.contains(user.toUtf8()))
            continue;
        if (const QJsonObject entry = QJsonDocument::fromJson(line).object(); entry["user"]["username"] == user)
            entries.append(entry);
    }
    return entries;
}

QStringList Admin::writesBy(const QString &user) const
{
    QStringList writes;
    for (const QJsonObject &entry : entriesOf(user)) {
        const QString verb = entry["verb"].toString();
        if (verb != "get" && verb != "list" && verb != "watch"
            && !entry["objectRef"]["resource"].toString().startsWith("selfsubject"))
            writes.append(verb + ' ' + entry["objectRef"]["resource"].toString() + ' '
                          + entry["objectRef"]["name"].toString());
    }
    return writes;
}

template <typename Cluster>
Result<void> bringUp(Cluster &cluster)
{
    const QObject listener;
    return await<void>([&](const auto &done) {
        QObject::connect(&cluster, &Cluster::ready, &listener, [done] { done({}); });
        QObject::connect(&cluster, &Cluster::failed, &listener,
                         [done](const Error &error) { done(tl::unexpected(error)); });
        cluster.start();
    });
}

template Result<void> bringUp(Lab &);
template Result<void> bringUp(TenantCluster &);
template Result<void> bringUp(ControlPlane &);

Result<void> load(Session &session)
{
    session.start();
    const auto isLoaded = [&] { return session.analysis() && !session.analysis()->state.isLoading(); };
    eventually([&] { return isLoaded() || session.freshness().level == Freshness::Level::Failed; });
    return isLoaded() ? Result<void>() : failure(Error::Unreachable, "Not loaded: " + session.freshness().reason);
}

Result<void> TestLab::start()
{
    return bringUp(lab).map([this] { admin = std::make_unique<Admin>(lab.plane()); });
}

Ran TestLab::gatehouse(const QStringList &arguments)
{
    return test::gatehouse(arguments, {"KUBECONFIG=" + lab.kubeconfig()});
}

} // namespace gatehouse::test
