#pragma once

#include <QString>

class QPushButton;

namespace gatehouse {

/// "light" or "dark". Anything else is whichever of the two the desktop is closer to.
void applyTheme(const QString &name);

enum class Emphasis { Plain, Primary, Danger };

void setEmphasis(QPushButton *button, Emphasis emphasis);

} // namespace gatehouse
