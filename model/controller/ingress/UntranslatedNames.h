#pragma once

#include "CheckedIngress.h"
#include "Finding.h"
#include "Reader.h"

#include <QList>

namespace gatehouse {

/// The annotations of a vcluster's Ingress that still name something as the virtual cluster does.
QList<Finding> adviseOnUntranslatedNames(const CheckedIngress &checked, Reader &read);

} // namespace gatehouse
