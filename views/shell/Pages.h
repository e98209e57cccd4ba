#pragma once

#include "Kind.h"
#include "TreePage.h"

#include <QList>
#include <QString>

namespace gatehouse {

/// The pages of the window, in their order.
QList<PageSpec> pageSpecs();
/// The id of the page that has rows for objects of this kind, or nothing.
QString pageFor(Kind kind);

} // namespace gatehouse
