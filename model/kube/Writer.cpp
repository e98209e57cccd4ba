#include "Writer.h"

#include "ApiCatalog.h"
#include "Ownership.h"

#include <QByteArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace gatehouse {
namespace {

Request writeRequest(const QByteArray &method, const QString &path, const QJsonDocument &body,
                     const QByteArray &contentType, Writer::Run run = Writer::Run::Real,
                     const QString &manager = fieldManager::own)
{
    Request request{.method = method,
                    .path = path,
                    .query = {{u"fieldManager"_s, manager}},
                    .body = body.toJson(QJsonDocument::Compact),
                    .contentType = contentType};
    if (run == Writer::Run::Dry)
        request.query.append({u"dryRun"_s, u"All"_s});
    return request;
}

} // namespace

Writer Writer::hearing(const WarningHandler &onWarning) const
{
    Writer copy = *this;
    copy.m_onWarning = onWarning;
    return copy;
}

void Writer::send(const Request &request, const Callback<QJsonObject> &done) const
{
    m_client.send(request, m_owner, done, m_onWarning);
}

void Writer::read(const ObjectRef &ref, const QString &apiVersion, const Callback<QJsonObject> &done) const
{
    m_client.send({.path = pathOf(ref, apiVersion)}, m_owner, [done](const Result<QJsonObject> &reply) {
        done(!reply && reply.error().code == Error::NotFound ? QJsonObject() : reply);
    });
}

void Writer::write(const ObjectRef &ref, const QString &apiVersion, const ObjectWrite &request, Run run,
                   Conflicts conflicts, const Callback<QJsonObject> &done) const
{
    const QJsonDocument body(request.body);
    Request call;
    switch (request.verb) {
    case ObjectWrite::Verb::Create:
        call = writeRequest("POST", pathOf({ref.kind, {ref.key.namespaceName, {}}}, apiVersion), body,
                            "application/json", run, request.manager);
        break;
    case ObjectWrite::Verb::Patch:
        call =
            writeRequest("PATCH", pathOf(ref, apiVersion), body, "application/merge-patch+json", run, request.manager);
        break;
    case ObjectWrite::Verb::Apply:
        call =
            writeRequest("PATCH", pathOf(ref, apiVersion), body, "application/apply-patch+yaml", run, request.manager);
        if (conflicts == Conflicts::Force)
            call.query.append({u"force"_s, u"true"_s});
        break;
    }
    call.query.append({u"fieldValidation"_s, u"Strict"_s});
    send(call, done);
}

void Writer::apply(const ObjectRef &ref, const QJsonObject &object, Run run, Conflicts conflicts,
                   const Callback<QJsonObject> &done) const
{
    write(ref, object["apiVersion"_L1].toString(), {ObjectWrite::Verb::Apply, fieldManager::own, object}, run,
          conflicts, done);
}

void Writer::replace(const ObjectRef &ref, const QJsonObject &object, Run run, const Callback<QJsonObject> &done) const
{
    send(writeRequest("PUT", pathOf(ref, object["apiVersion"_L1].toString()), QJsonDocument(object), "application/json",
                      run),
         done);
}

void Writer::mergePatch(const QString &path, const QJsonObject &patch, const Callback<QJsonObject> &done) const
{
    send(writeRequest("PATCH", path, QJsonDocument(patch), "application/merge-patch+json"), done);
}

void Writer::jsonPatch(const QString &path, const QJsonArray &operations, const Callback<QJsonObject> &done) const
{
    send(writeRequest("PATCH", path, QJsonDocument(operations), "application/json-patch+json"), done);
}

void Writer::create(const QString &path, const QJsonObject &object, const Callback<QJsonObject> &done) const
{
    send(writeRequest("POST", path, QJsonDocument(object), "application/json"), done);
}

void Writer::remove(const QString &path, const QJsonObject &options, const Callback<QJsonObject> &done) const
{
    Request request{.method = "DELETE", .path = path, .body = QJsonDocument(options).toJson(QJsonDocument::Compact)};
    // The server goes by the body, but an audit log shows only the address.
    if (options.contains("dryRun"_L1))
        request.query.append({u"dryRun"_s, u"All"_s});
    send(request, done);
}

QStringList conflictingManagers(const Error &error)
{
    static const QRegularExpression conflict(uR"re(conflicts? with "([^"]*)")re"_s);
    if (error.code != Error::Conflict)
        return {};
    QStringList managers;
    for (const QRegularExpressionMatch &match : conflict.globalMatch(error.message))
        managers.append(match.captured(1));
    managers.removeDuplicates();
    return managers;
}

bool isLackOfRights(const Error &error)
{
    static const QRegularExpression byAuthorizer(uR"( is forbidden: User ".*" cannot \w+ resource ")"_s);
    return error.code == Error::Forbidden && error.message.contains(byAuthorizer);
}

QJsonObject withField(QJsonObject object, const QStringList &path, const QJsonValue &value)
{
    if (path.size() == 1)
        object.insert(path.first(), value);
    else if (!value.isUndefined() || object.contains(path.first()))
        object.insert(path.first(), withField(object.value(path.first()).toObject(), path.mid(1), value));
    return object;
}

} // namespace gatehouse
