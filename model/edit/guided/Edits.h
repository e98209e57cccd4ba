#pragma once

#include "Analysis.h"
#include "Change.h"

#include <QJsonObject>

#include <functional>

namespace gatehouse {

/// The objects that a guided change touches, as they are stored and as they should be.
class Edits
{
public:
    Edits(Ptr<Analysis> analysis, Overrides overrides, QString ingressVersion);

    [[nodiscard]] const Analysis &analysis() const { return *m_analysis; }
    void addStored(const ObjectRef &ref, const QJsonObject &object) { m_stored.insert(ref, object); }
    /// Empty where it does not exist.
    [[nodiscard]] QJsonObject stored(const ObjectRef &ref) const { return m_stored.value(ref); }

    /// With the edits so far.
    [[nodiscard]] Result<Ingress> ingress(const ObjectKey &key) const;
    [[nodiscard]] Result<QJsonObject> spec(const ObjectRef &resource) const;

    /// Only its rules and its annotations are taken, and all else stays as it is stored.
    [[nodiscard]] Result<void> update(const Ingress &edited);
    [[nodiscard]] Result<void> update(const ObjectRef &resource, const QJsonObject &spec);
    /// These refuse a name that is taken.
    [[nodiscard]] Result<void> create(const Ingress &ingress);
    [[nodiscard]] Result<void> create(const ObjectRef &resource, const QJsonObject &spec);
    /// It takes the place of the stored object, whoever set its fields.
    void replace(const ObjectRef &ref, const QJsonObject &object);
    void remove(const ObjectRef &ref);

    /// Turns the regular Ingress that holds the host into a master and a minion. Returns the minion.
    [[nodiscard]] Result<ObjectKey> share(const Host &host);

    [[nodiscard]] Result<Change> toChange() const;

private:
    [[nodiscard]] Result<QJsonObject> current(const ObjectRef &ref) const;
    [[nodiscard]] Result<void> checkNew(const ObjectRef &ref) const;
    void want(const ObjectRef &ref, const QJsonObject &object);

    Ptr<Analysis> m_analysis;
    Overrides m_overrides;
    QString m_ingressVersion;
    QHash<ObjectRef, QJsonObject> m_stored;
    QMap<ObjectRef, QJsonObject> m_wanted;
    QHash<ObjectRef, QJsonObject> m_bases;
    QList<ObjectRef> m_removed;
    QList<Phrase> m_notes;
    bool m_writesWhole = false;
};

} // namespace gatehouse
