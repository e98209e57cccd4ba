#pragma once

#include "Grammar.h"
#include "Tr.h"

#include <QList>
#include <QString>

namespace gatehouse {

/// One row of the table that validation, inheritance, rendering and the docs all read.
struct AnnotationSpec {
    /// Who may carry it where a master and minions are merged.
    enum class Merge {
        Any,
        Inherited,  ///< A minion has the master's unless it has its own.
        MasterOnly, ///< Dropped from a minion.
        MinionOnly, ///< Dropped from a master.
        Both,       ///< The master's counts for the server, a minion's for its own locations.
    };
    enum Trait {
        Plain = 0,
        NeedsPlus = 1 << 0,
        Soft = 1 << 1, ///< Never validated: a bad value is passed over.
        MayBeEmpty = 1 << 2,
        ConfigDefault = 1 << 3, ///< The ConfigMap key of the same name gives the default.
        ConfigHttp = 1 << 4,    ///< That key exists, but is written once for all servers.
        Legacy = 1 << 5,        ///< The controller of 2019 knew it.
    };

    QString name; ///< Without the usual prefix "nginx.org/".
    Grammar grammar = Grammar::Anything;
    Merge merge = Merge::Any;
    int traits = Plain;
    QString directive; ///< What it becomes in NGINX.
    QString fallback;
    qsizetype feature = -1; ///< Its place in the release history, unless all releases since 3.0 have it.
    QString needsFlag;      ///< A setting that must be on.
    QString needsOther;     ///< An annotation that must be there too.

    [[nodiscard]] bool has(Trait trait) const { return (traits & trait) != 0; }
    [[nodiscard]] QString fullName() const { return name.contains(u'/') ? name : u"nginx.org/"_s + name; }
};

const QList<AnnotationSpec> &annotationTable();
/// By the name that an Ingress spells. Null for one that the controller does not know.
const AnnotationSpec *findAnnotation(const QString &fullName);
/// By the table's own name, which must exist.
const AnnotationSpec &annotationNamed(QStringView name);

} // namespace gatehouse
