#pragma once

#include "Ingress.h"
#include "Kind.h"
#include "State.h"

#include <QList>
#include <QString>

namespace gatehouse {

/// An annotation of a vcluster's Ingress that still names something as the virtual cluster does.
struct UntranslatedName {
    QString annotation;
    Kind names = Kind::Service;
    QString mendedValue;
};

/// None for an Ingress that no vcluster has renamed.
QList<UntranslatedName> untranslatedNames(const Ingress &ingress, const State &state);

} // namespace gatehouse
