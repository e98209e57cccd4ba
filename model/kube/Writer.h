#pragma once

#include "ApiCatalog.h"

#include <QJsonArray>

namespace gatehouse {

/// The requests about single objects, under Gatehouse's own field manager.
class Writer
{
public:
    enum class Run { Dry, Real };
    enum class Conflicts { Refuse, Force };

    /// Callbacks run on the owner's thread, and not at all once it has died.
    Writer(ApiClient &client, QObject *owner) : m_client(client), m_owner(owner) {}

    /// The object as it is now, never from a cache. Empty if it does not exist.
    void read(const ObjectRef &ref, const QString &apiVersion, const Callback<QJsonObject> &done) const;
    /// Server-side apply. Fields that only kubectl has set are taken over in any case.
    void apply(const ObjectRef &ref, const QJsonObject &object, Run run, Conflicts conflicts,
               const Callback<QJsonObject> &done) const;
    void replace(const ObjectRef &ref, const QJsonObject &object, Run run, const Callback<QJsonObject> &done) const;
    void mergePatch(const QString &path, const QJsonObject &patch, const Callback<QJsonObject> &done) const;
    void jsonPatch(const QString &path, const QJsonArray &operations, const Callback<QJsonObject> &done) const;
    void create(const QString &path, const QJsonObject &object, const Callback<QJsonObject> &done) const;
    void remove(const QString &path, const QJsonObject &options, const Callback<QJsonObject> &done) const;

private:
    ApiClient &m_client;
    QObject *m_owner;
};

/// The managers that a refused server-side apply names. None for any other error.
QStringList conflictingManagers(const Error &error);

/// A copy of `object` with the value at a path of keys replaced, or removed if the value is undefined.
QJsonObject withField(QJsonObject object, const QStringList &path, const QJsonValue &value);

} // namespace gatehouse
