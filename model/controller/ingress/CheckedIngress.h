#pragma once

#include "Annotations.h"
#include "Finding.h"
#include "Ingress.h"
#include "Object.h"
#include "Phrase.h"
#include "Verdict.h"

#include <QStringList>

#include <optional>

namespace gatehouse {

enum class Role { Regular, Master, Minion };

/// The name used in JSON.
QString nameOf(Role role);

/// What follows from one Ingress and the controller's settings, before it meets any rival.
struct CheckedIngress {
    Ptr<Ingress> source;
    Role role = Role::Regular;
    QString className;
    bool hasOurClass = false;
    bool isValid = false;
    StringMap values; ///< The annotations that act in its role, by their name in the table.

    Verdict verdict = Verdict::Ignored;
    Phrase note;                              ///< Why it is ignored, where that is no finding.
    std::optional<ObjectRef> otherController; ///< The one that takes it, where this one does not.
    QList<Finding> findings;

    [[nodiscard]] const ObjectKey &key() const { return source->key; }
    [[nodiscard]] ObjectRef ref() const { return source->ref(); }
    /// That of its first rule, and so the only one of a master or minion.
    [[nodiscard]] QString firstHost() const { return source->rules.isEmpty() ? QString() : source->rules.first().host; }
    bool operator==(const CheckedIngress &) const = default;
};

bool isDroppedFrom(Role role, const AnnotationSpec &spec);
/// The Services of all its backends.
QStringList servicesOf(const Ingress &ingress);
/// The Secrets, Policies and Services that an Ingress names, whoever serves it.
QList<ObjectRef> objectsNamedBy(const Ingress &ingress);
/// Whether cert-manager made it to answer an HTTP challenge.
bool isSolver(const Ingress &ingress);
/// The last entry that spells the host out, if any.
const IngressTls *tlsEntryFor(const Ingress &ingress, const QString &host);
/// As NGINX has it: "/" for an empty one.
QString spellingOf(const IngressPath &path);

} // namespace gatehouse
