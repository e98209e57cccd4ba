#pragma once

#include "Kind.h"
#include "Ptr.h"
#include "Tr.h"

#include <QHash>
#include <QMap>
#include <QString>

#include <memory>
#include <optional>

namespace gatehouse {

using StringMap = QMap<QString, QString>;

struct ObjectKey {
    QString namespaceName; ///< Empty for a kind that has no namespaces.
    QString name;

    /// "namespace/name".
    [[nodiscard]] QString toString() const;
    static ObjectKey parse(const QString &text, const QString &defaultNamespace = {});

    bool operator==(const ObjectKey &) const = default;
    /// The order of toString(), which is the one that the controller sorts by.
    bool operator<(const ObjectKey &other) const;
};

struct ObjectRef {
    Kind kind = Kind::Ingress;
    ObjectKey key;

    /// "Kind namespace/name".
    [[nodiscard]] QString toString() const;

    bool operator==(const ObjectRef &) const = default;
    bool operator<(const ObjectRef &other) const { return kind != other.kind ? kind < other.kind : key < other.key; }
};

size_t qHash(const ObjectKey &key, size_t seed = 0);
size_t qHash(const ObjectRef &ref, size_t seed = 0);

/// What becomes of a deleted workload's pods.
enum class Cascade { Background, Orphan };

/// The latest write to an object, those to its status aside, as its managed fields tell it.
struct LastChange {
    QString manager;
    qint64 time = 0; ///< Seconds since the epoch. 0: not known.
};

/// What every kind has. Objects are slim, never change once shared, and hold no key material.
struct Object {
    Kind kind = Kind::Ingress;
    ObjectKey key;
    QString uid;
    QString resourceVersion;
    std::optional<qint64> created; ///< Seconds since the epoch. A manifest that was never applied has none.
    qint64 inputOrder = 0;         ///< Orders the objects that have no creation time.
    bool terminating = false;
    StringMap labels;
    StringMap annotations; ///< Only those that Gatehouse reads; never the last applied configuration.

    [[nodiscard]] ObjectRef ref() const { return {kind, key}; }
};

/// A strict order in which the winner of any contest for a host or a path comes first.
bool isSenior(const Object &one, const Object &other);

} // namespace gatehouse
