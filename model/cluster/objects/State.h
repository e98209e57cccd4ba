#pragma once

#include "Object.h"
#include "Phrase.h"
#include "UnreadPart.h"

#include <QMap>
#include <QSet>
#include <QStringList>

#include <array>
#include <memory>
#include <optional>

namespace gatehouse {

/// Objects of one kind that could not be read: all of them, but for those in `visibleIn`.
struct BlindSpot {
    enum class Reason { Loading, Forbidden, NotIncluded, NotServed, Unavailable };

    Kind kind = Kind::Ingress;
    Reason reason = Reason::Loading;
    QSet<QString> visibleIn;

    bool operator==(const BlindSpot &) const = default;
};

/// One object in two States. It is null in the one that lacks it.
struct ObjectVersions {
    Ptr<Object> before;
    Ptr<Object> after;

    [[nodiscard]] ObjectRef ref() const { return (after ? after : before)->ref(); }
};

/// A cluster at one moment, and what of it could not be seen. It is a value: a copy shares every
/// shard (one kind in one namespace) until that shard changes, and may go to another thread.
class State
{
public:
    using Shard = QMap<QString, Ptr<Object>>;

    void insert(Ptr<Object> object);
    void remove(const ObjectRef &ref);
    void setBlindSpot(const BlindSpot &spot);
    void clearBlindSpot(Kind kind);
    /// The object exists and cannot be decoded, until it is inserted or removed.
    void setUnreadable(const ObjectRef &ref, const QString &problem);

    void setKubernetesVersion(const QString &version) { m_kubernetesVersion = version; }
    void setIntended(bool isIntended) { m_isIntended = isIntended; }
    void setUnread(const QList<UnreadPart> &parts) { m_unread = parts; }

    /// Whether it is read from manifests, which say what should run and not what does.
    [[nodiscard]] bool isIntended() const { return m_isIntended; }
    [[nodiscard]] const QList<UnreadPart> &unread() const { return m_unread; }

    /// As the API server tells it. Empty for files, and where it does not.
    [[nodiscard]] const QString &kubernetesVersion() const { return m_kubernetesVersion; }
    [[nodiscard]] Ptr<Object> find(const ObjectRef &ref) const;
    [[nodiscard]] Shard shard(Kind kind, const QString &namespaceName) const;
    [[nodiscard]] bool hasAny(Kind kind) const { return !shardsOf(kind).isEmpty(); }
    [[nodiscard]] bool sharesKindWith(const State &other, Kind kind) const;
    /// The objects of this kind that have come, gone or been replaced. It skips the shards that the two share.
    [[nodiscard]] QList<ObjectVersions> changesSince(const State &earlier, Kind kind) const;
    /// Those that have such objects, by name.
    [[nodiscard]] QStringList namespacesWith(Kind kind) const { return shardsOf(kind).keys(); }

    template <typename T>
    [[nodiscard]] Ptr<T> find(const ObjectKey &key, Kind kind = T::staticKind) const
    {
        return std::static_pointer_cast<const T>(find({kind, key}));
    }

    /// By namespace, then by name.
    template <typename T>
    [[nodiscard]] QList<Ptr<T>> all(Kind kind = T::staticKind) const
    {
        QList<Ptr<T>> objects;
        for (const Shard &each : shardsOf(kind))
            append(objects, each);
        return objects;
    }

    /// By name.
    template <typename T>
    [[nodiscard]] QList<Ptr<T>> in(const QString &namespaceName, Kind kind = T::staticKind) const
    {
        QList<Ptr<T>> objects;
        append(objects, shard(kind, namespaceName));
        return objects;
    }

    [[nodiscard]] QList<BlindSpot> blindSpots() const { return m_blindSpots.values(); }
    /// Why such objects cannot be seen there. With no namespace: why some of them cannot be seen.
    [[nodiscard]] std::optional<BlindSpot::Reason> hidden(Kind kind, const QString &namespaceName = {}) const;
    [[nodiscard]] bool isLoading() const;
    /// With the problem of each.
    [[nodiscard]] const QMap<ObjectRef, QString> &unreadable() const { return m_unreadable; }

private:
    using Shards = QMap<QString, Shard>;

    [[nodiscard]] const Shards &shardsOf(Kind kind) const { return m_kinds[static_cast<size_t>(kind)]; }

    template <typename T>
    static void append(QList<Ptr<T>> &objects, const Shard &from)
    {
        for (const Ptr<Object> &object : from)
            objects.append(std::static_pointer_cast<const T>(object));
    }

    std::array<Shards, kindCount> m_kinds;
    QMap<Kind, BlindSpot> m_blindSpots;
    QMap<ObjectRef, QString> m_unreadable;
    QString m_kubernetesVersion;
    QList<UnreadPart> m_unread;
    bool m_isIntended = false;
};

/// Why such objects cannot be seen, or an empty phrase where they can.
Phrase hiddenBecause(const State &state, Kind kind, const QString &namespaceName = {});

} // namespace gatehouse
