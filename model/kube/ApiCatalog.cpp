#include "ApiCatalog.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

#include <tl/expected.hpp>

#include <algorithm>
#include <chrono>
#include <memory>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

QString prefixOf(const QString &apiVersion)
{
    return (apiVersion.contains(u'/') ? u"/apis/"_s : u"/api/"_s) + apiVersion;
}

struct Discovery {
    QHash<QString, QStringList> resourcesByVersion;
    QStringList unanswered; ///< Versions that may exist, but that the server would not or could not describe.
    qsizetype pending = 0;
    std::optional<Error> error;

    [[nodiscard]] Result<ApiCatalog> result() const
    {
        if (error)
            return tl::unexpected(*error);
        ApiCatalog catalog;
        for (const KindInfo &info : allKinds()) {
            auto version = std::ranges::find_if(
                info.apiVersions, [&](const QString &each) { return resourcesByVersion[each].contains(info.plural); });
            // The kind's own list will tell whether it can be read, and is a blind spot if not.
            if (version == info.apiVersions.end())
                version = std::ranges::find_first_of(info.apiVersions, unanswered);
            if (version != info.apiVersions.end())
                catalog.insert(info.kind, *version);
        }
        return catalog;
    }
};

} // namespace

void discoverApis(ApiClient &client, QObject *owner, const Callback<ApiCatalog> &done)
{
    QStringList versions;
    for (const KindInfo &info : allKinds())
        versions += info.apiVersions;
    versions.removeDuplicates();

    const auto discovery = std::make_shared<Discovery>(Discovery{.pending = versions.size()});
    for (const QString &version : std::as_const(versions)) {
        client.send({.path = prefixOf(version), .patience = std::chrono::seconds(10)}, owner,
                    [=](const Result<QJsonObject> &reply) {
                        // Any group may be missing or broken, but a server without the core one is no API server.
                        if (!reply && (!version.contains(u'/') || reply.error().code == Error::Unauthorized))
                            discovery->error = reply.error();
                        else if (!reply && reply.error().code != Error::NotFound)
                            discovery->unanswered.append(version);
                        for (const auto &resource : reply.value_or(QJsonObject())["resources"_L1].toArray())
                            discovery->resourcesByVersion[version].append(resource.toObject()["name"_L1].toString());
                        --discovery->pending;
                        if (discovery->pending == 0)
                            done(discovery->result());
                    });
    }
}

QString pathOf(const ObjectRef &ref, const QString &apiVersion)
{
    const KindInfo &info = infoOf(ref.kind);
    QString path = prefixOf(apiVersion.isEmpty() ? info.apiVersions.first() : apiVersion);
    if (!ref.key.namespaceName.isEmpty())
        path += u"/namespaces/"_s + ref.key.namespaceName;
    path += u'/' + info.plural;
    return ref.key.name.isEmpty() ? path : path + u'/' + ref.key.name;
}

} // namespace gatehouse
