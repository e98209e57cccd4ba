#pragma once

#include "Object.h"
#include "Phrase.h"
#include "Vcluster.h"

#include <QJsonObject>
#include <QList>
#include <QString>

#include <optional>

namespace gatehouse {

struct Difference {
    enum class Kind {
        Missing,
        LeftOver,
        NameTaken, ///< By an object that is not this one's copy. Nothing fixes that.
        Spec,
        Annotation,
        Label,
        // These two are no drift: the host has them, and they should flow back.
        Class,
        Status,
    };

    Kind kind = Kind::Spec;
    QString field;
    std::optional<QString> wanted; ///< Nothing if the field should be absent.
    std::optional<QString> found;  ///< Nothing if the field is absent.

    [[nodiscard]] bool flowsBack() const { return kind == Kind::Class || kind == Kind::Status; }
    [[nodiscard]] Phrase describe() const;
};

/// The name used in JSON.
QString nameOf(Difference::Kind kind);

/// A virtual Ingress and its copy on the host. Either may be empty.
struct IngressPair {
    ObjectKey virtualKey;
    ObjectKey hostKey;
    QJsonObject virtualIngress;
    QJsonObject hostIngress;
    QList<Difference> differences;
    /// The host's copy without its drift, and with all else that it has. Empty unless it is to be written.
    QJsonObject fixed;

    [[nodiscard]] bool has(Difference::Kind kind) const;
    [[nodiscard]] bool hasDrift() const;
};

/// By virtual name. `virtualIngresses` must be all that there are, or copies count as left over; `hostIngresses`
/// may hold anybody's. Each has its type and namespace.
QList<IngressPair> pairIngresses(const Vcluster &vcluster, const QList<QJsonObject> &virtualIngresses,
                                 const QList<QJsonObject> &hostIngresses);

} // namespace gatehouse
