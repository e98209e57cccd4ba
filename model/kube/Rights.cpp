#include "Rights.h"

#include "InTurn.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <chrono>
#include <utility>

namespace gatehouse {
namespace {

Request selfReview(const QString &apiVersion, const QString &kind, const QJsonObject &spec = {})
{
    QJsonObject review{{u"apiVersion"_s, apiVersion}, {u"kind"_s, kind}};
    if (!spec.isEmpty())
        review["spec"_L1] = spec;
    return {.method = "POST",
            .path = u"/apis/%1/%2s"_s.arg(apiVersion, kind.toLower()),
            .body = QJsonDocument(review).toJson(QJsonDocument::Compact),
            .patience = std::chrono::seconds(10)};
}

QString refusalOf(const Permission &permission)
{
    const auto &[kind, key] = permission.object;
    const QString resource =
        infoOf(kind).plural + (permission.subresource.isEmpty() ? QString() : u'/' + permission.subresource);
    const QString what = key.name.isEmpty() ? resource : u"%1 \"%2\""_s.arg(resource, key.name);
    return key.namespaceName.isEmpty()
               ? Tr::tr("You may not %1 %2.").arg(permission.verb, what)
               : Tr::tr("You may not %1 %2 in the namespace %3.").arg(permission.verb, what, key.namespaceName);
}

} // namespace

void askPermissions(ApiClient &client, const QList<Permission> &needed, QObject *owner, const Callback<void> &done)
{
    const auto askOne = [&client, needed, owner](qsizetype at, const Callback<void> &next) {
        const Permission &permission = needed[at];
        const KindInfo &info = infoOf(permission.object.kind);
        const QJsonObject attributes{{u"verb"_s, permission.verb},
                                     {u"group"_s, info.apiVersions.first().section(u'/', -2, -2)},
                                     {u"resource"_s, info.plural},
                                     {u"subresource"_s, permission.subresource},
                                     {u"namespace"_s, permission.object.key.namespaceName},
                                     {u"name"_s, permission.object.key.name}};
        client.send(selfReview(u"authorization.k8s.io/v1"_s, u"SelfSubjectAccessReview"_s,
                               {{u"resourceAttributes"_s, attributes}}),
                    owner, [permission, next](const Result<QJsonObject> &reply) {
                        const bool isDenied = reply && !(*reply)["status"_L1]["allowed"_L1].toBool();
                        next(isDenied ? failure(Error::Forbidden, refusalOf(permission)) : Result<void>());
                    });
    };
    inTurn(needed.size(), askOne, done);
}

void askIdentity(ApiClient &client, QObject *owner, const std::function<void(const QString &)> &done)
{
    client.send(selfReview(u"authentication.k8s.io/v1"_s, u"SelfSubjectReview"_s), owner,
                [done](const Result<QJsonObject> &reply) {
                    done(reply ? (*reply)["status"_L1]["userInfo"_L1]["username"_L1].toString() : QString());
                });
}

Result<void> Rights::check(const QList<Permission> &needed)
{
    Result<void> verdict;
    for (const Permission &permission : needed) {
        const QString key = refusalOf(permission);
        Answer &answer = m_answers[key];
        if (verdict)
            verdict = answer.verdict;
        if (!answer.fresh.hasExpired())
            continue;
        answer.fresh.setRemainingTime(std::chrono::seconds(30));
        askPermissions(m_client, {permission}, this, [this, key](const Result<void> &told) {
            Result<void> &stored = m_answers[key].verdict;
            const bool hasChanged = stored.has_value() != told.has_value();
            stored = told;
            if (hasChanged)
                emit changed();
        });
    }
    return verdict;
}

} // namespace gatehouse
