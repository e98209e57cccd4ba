#pragma once

#include "ApiClient.h"
#include "Callback.h"
#include "Object.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QObject>
#include <QStringList>

namespace gatehouse {

/// One request that creates or changes an object.
struct ObjectWrite {
    enum class Verb {
        Create,
        Patch, ///< The body is a JSON Merge Patch.
        Apply, ///< Server-side.
    };

    Verb verb = Verb::Patch;
    QString manager;
    QJsonObject body;
};

/// The requests about single objects, under Gatehouse's own field manager unless they name another.
class Writer
{
public:
    enum class Run { Dry, Real };
    enum class Conflicts { Refuse, Force };

    /// Callbacks run on the owner's thread, and not at all once it has died.
    Writer(ApiClient &client, QObject *owner) : m_client(client), m_owner(owner) {}

    /// A copy that hands the API server's warnings to `onWarning`.
    [[nodiscard]] Writer hearing(const WarningHandler &onWarning) const;

    /// The object as it is now, never from a cache. Empty if it does not exist.
    void read(const ObjectRef &ref, const QString &apiVersion, const Callback<QJsonObject> &done) const;
    /// A field that the server does not know is an error. Only a server-side apply can have conflicts.
    void write(const ObjectRef &ref, const QString &apiVersion, const ObjectWrite &request, Run run,
               Conflicts conflicts, const Callback<QJsonObject> &done) const;
    /// Server-side apply.
    void apply(const ObjectRef &ref, const QJsonObject &object, Run run, Conflicts conflicts,
               const Callback<QJsonObject> &done) const;
    void replace(const ObjectRef &ref, const QJsonObject &object, Run run, const Callback<QJsonObject> &done) const;
    void mergePatch(const QString &path, const QJsonObject &patch, const Callback<QJsonObject> &done) const;
    void jsonPatch(const QString &path, const QJsonArray &operations, const Callback<QJsonObject> &done) const;
    void create(const QString &path, const QJsonObject &object, const Callback<QJsonObject> &done) const;
    void remove(const QString &path, const QJsonObject &options, const Callback<QJsonObject> &done) const;

private:
    void send(const Request &request, const Callback<QJsonObject> &done) const;

    ApiClient &m_client;
    QObject *m_owner;
    WarningHandler m_onWarning;
};

/// The managers that a refused server-side apply names. None for any other error.
QStringList conflictingManagers(const Error &error);

/// Whether a request was refused for want of a right, and not by a policy or a quota, which answer 403 too.
bool isLackOfRights(const Error &error);

/// A copy of `object` with the value at a path of keys replaced, or removed if the value is undefined.
QJsonObject withField(QJsonObject object, const QStringList &path, const QJsonValue &value);

} // namespace gatehouse
