#pragma once

#include "Object.h"
#include "Result.h"

#include <QStringList>

#include <optional>

namespace gatehouse {

/// The labels and annotations that vcluster puts on a host object.
namespace vmark {
inline constexpr QLatin1StringView managedBy{"vcluster.loft.sh/managed-by"};
inline constexpr QLatin1StringView controlledBy{"vcluster.loft.sh/controlled-by"};
inline constexpr QLatin1StringView namespaceLabel{"vcluster.loft.sh/namespace"};
inline constexpr QLatin1StringView name{"vcluster.loft.sh/object-name"};
inline constexpr QLatin1StringView namespaceName{"vcluster.loft.sh/object-namespace"};
inline constexpr QLatin1StringView uid{"vcluster.loft.sh/object-uid"};
inline constexpr QLatin1StringView kind{"vcluster.loft.sh/object-kind"};
inline constexpr QLatin1StringView hostName{"vcluster.loft.sh/object-host-name"};
inline constexpr QLatin1StringView hostNamespace{"vcluster.loft.sh/object-host-namespace"};
inline constexpr QLatin1StringView copiedAnnotations{"vcluster.loft.sh/managed-annotations"};
inline constexpr QLatin1StringView copiedLabels{"vcluster.loft.sh/managed-labels"};
} // namespace vmark

/// One virtual cluster, as far as its naming depends on it.
struct Vcluster {
    static constexpr int todaysMinor = 36;

    QString name;
    QString hostNamespace;   ///< The vcluster's own.
    int minor = todaysMinor; ///< Of its version, 0.MINOR.
    bool isMultiNamespace = false;
    QStringList syncedLabels; ///< Its --sync-labels, before 0.21.

    /// The minor number of "0.19" or "v0.19.10". Nothing for what is no version of vcluster.
    static std::optional<int> minorOf(const QString &version);
    /// Why Gatehouse cannot translate for it.
    [[nodiscard]] Result<void> check() const;

    /// Whether it hashes every label and lets nothing but status and class flow back, as before 0.21.
    [[nodiscard]] bool isOld() const { return minor < 21; }
    /// Where a virtual object lands. An empty name stays empty.
    [[nodiscard]] ObjectKey hostKeyOf(const ObjectKey &virtualKey) const;
    [[nodiscard]] QString hashedLabel(const QString &key) const;
    /// Whether that namespace is one of its own in multi-namespace mode.
    [[nodiscard]] bool hasNamespace(const QString &hostNamespaceName) const;
};

/// Where a host object comes from.
struct Origin {
    QString vcluster;
    ObjectKey key;

    /// "shop/web in dev".
    [[nodiscard]] QString toString() const;
    bool operator==(const Origin &) const = default;
};

/// A host name cannot be reversed, so this reads the marks. Other controllers copy those onto objects of their
/// own, so they are believed only where they fit the object's name, namespace and kind.
std::optional<Origin> originOf(const Object &object);

} // namespace gatehouse
