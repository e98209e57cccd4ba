#pragma once

#include <QColor>
#include <QFont>

namespace gatehouse {

// Every colour, distance and font of the window comes from here.

struct Colours {
    QColor ground;  ///< Of windows.
    QColor surface; ///< Of trees, cards and fields.
    QColor border;
    QColor outline; ///< Of what can be pressed or typed into.
    QColor hover;
    QColor selection;
    QColor text;
    QColor muted;
    QColor faint; ///< Of what is disabled.
    QColor accent;
    QColor onAccent; ///< Text on the accent, or on a status's colour.
    QColor ok;
    QColor warning;
    QColor error;
};

enum class Brightness { Light, Dark };

const Colours &coloursOf(Brightness brightness);
/// Those of the theme in force.
const Colours &colours();

namespace space {
inline constexpr int small = 4;
inline constexpr int medium = 8;
inline constexpr int wide = 12;
inline constexpr int section = 24;
inline constexpr int radius = 5;
inline constexpr int icon = 16;
} // namespace space

enum class TextStyle { Caption, Strong, Heading, Title, Figure };

/// The desktop's font, in that size and weight.
QFont fontFor(TextStyle style);

} // namespace gatehouse
