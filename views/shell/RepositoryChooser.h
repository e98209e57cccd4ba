#pragma once

#include "Session.h"

#include <QWidget>

namespace gatehouse {

/// Asks for a folder of manifests, and for one of its overlays if it has several. Then opens that in a new window.
void chooseRepository(const Session &session, QWidget *parent);

} // namespace gatehouse
