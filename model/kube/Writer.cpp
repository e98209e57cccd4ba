#include "Writer.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace gatehouse {
namespace {

constexpr QLatin1StringView fieldManager{"gatehouse"};

Request writeRequest(const QByteArray &method, const QString &path, const QJsonDocument &body,
                     const QByteArray &contentType, Writer::Run run = Writer::Run::Real)
{
    Request request{
        method, path, {{u"fieldManager"_s, fieldManager}}, body.toJson(QJsonDocument::Compact), contentType};
    if (run == Writer::Run::Dry)
        request.query.append({u"dryRun"_s, u"All"_s});
    return request;
}

} // namespace

void Writer::read(const ObjectRef &ref, const QString &apiVersion, const Callback<QJsonObject> &done) const
{
    m_client.send({.path = pathOf(ref, apiVersion)}, m_owner, [done](const Result<QJsonObject> &reply) {
        done(!reply && reply.error().code == Error::NotFound ? QJsonObject() : reply);
    });
}

void Writer::apply(const ObjectRef &ref, const QJsonObject &object, Run run, Conflicts conflicts,
                   const Callback<QJsonObject> &done) const
{
    Request request = writeRequest("PATCH", pathOf(ref, object["apiVersion"_L1].toString()), QJsonDocument(object),
                                   "application/apply-patch+yaml", run);
    request.query.append({u"fieldValidation"_s, u"Strict"_s});
    if (conflicts == Conflicts::Force)
        request.query.append({u"force"_s, u"true"_s});
    m_client.send(request, m_owner, [writer = *this, ref, object, run, done](const Result<QJsonObject> &reply) {
        const QStringList managers = reply ? QStringList() : conflictingManagers(reply.error());
        const auto isByHand = [](const QString &name) {
            return name.startsWith("kubectl"_L1) || name == fieldManager || name == "before-first-apply"_L1;
        };
        if (!managers.isEmpty() && std::ranges::all_of(managers, isByHand))
            writer.apply(ref, object, run, Conflicts::Force, done);
        else
            done(reply);
    });
}

void Writer::replace(const ObjectRef &ref, const QJsonObject &object, Run run, const Callback<QJsonObject> &done) const
{
    m_client.send(writeRequest("PUT", pathOf(ref, object["apiVersion"_L1].toString()), QJsonDocument(object),
                               "application/json", run),
                  m_owner, done);
}

void Writer::mergePatch(const QString &path, const QJsonObject &patch, const Callback<QJsonObject> &done) const
{
    m_client.send(writeRequest("PATCH", path, QJsonDocument(patch), "application/merge-patch+json"), m_owner, done);
}

void Writer::jsonPatch(const QString &path, const QJsonArray &operations, const Callback<QJsonObject> &done) const
{
    m_client.send(writeRequest("PATCH", path, QJsonDocument(operations), "application/json-patch+json"), m_owner, done);
}

void Writer::create(const QString &path, const QJsonObject &object, const Callback<QJsonObject> &done) const
{
    m_client.send(writeRequest("POST", path, QJsonDocument(object), "application/json"), m_owner, done);
}

void Writer::remove(const QString &path, const QJsonObject &options, const Callback<QJsonObject> &done) const
{
    Request request{"DELETE", path, {}, QJsonDocument(options).toJson(QJsonDocument::Compact)};
    // The server goes by the body, but an audit log shows only the address.
    if (options.contains("dryRun"_L1))
        request.query.append({u"dryRun"_s, u"All"_s});
    m_client.send(request, m_owner, done);
}

QStringList conflictingManagers(const Error &error)
{
    static const QRegularExpression conflict(uR"re(conflicts? with "([^"]*)")re"_s);
    QStringList managers;
    for (const QRegularExpressionMatch &match :
         conflict.globalMatch(error.code == Error::Conflict ? error.message : QString()))
        managers.append(match.captured(1));
    managers.removeDuplicates();
    return managers;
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
