#include "Tokens.h"

#include <QGuiApplication>
#include <QPalette>

#include <array>

namespace gatehouse {

const Colours &coloursOf(Brightness brightness)
{
    static const Colours light{.ground = 0xf3f5f8,
                               .surface = 0xffffff,
                               .border = 0xdde2e9,
                               .outline = 0xbac2cd,
                               .hover = 0xe9edf3,
                               .selection = 0xd8e6fb,
                               .text = 0x1a212b,
                               .muted = 0x596473,
                               .faint = 0x939caa,
                               .accent = 0x1c5fc0,
                               .onAccent = 0xffffff,
                               .ok = 0x17753a,
                               .warning = 0x8f5a00,
                               .error = 0xbf2429};
    static const Colours dark{.ground = 0x14171c,
                              .surface = 0x1d2128,
                              .border = 0x2f3641,
                              .outline = 0x4a5463,
                              .hover = 0x282e38,
                              .selection = 0x263c5e,
                              .text = 0xe4e8ee,
                              .muted = 0x9fa9b8,
                              .faint = 0x687282,
                              .accent = 0x7db2ff,
                              .onAccent = 0x10141a,
                              .ok = 0x5fd08a,
                              .warning = 0xf0b83d,
                              .error = 0xff8880};
    return brightness == Brightness::Dark ? dark : light;
}

const Colours &colours()
{
    const bool isDark = QGuiApplication::palette().color(QPalette::Base).lightness() < 128;
    return coloursOf(isDark ? Brightness::Dark : Brightness::Light);
}

QFont fontFor(TextStyle style)
{
    constexpr std::array scale{0.9, 1.0, 1.15, 1.4, 1.9};
    const double factor = scale[static_cast<size_t>(style)];
    QFont font = QGuiApplication::font();
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * factor);
    else
        font.setPixelSize(qRound(font.pixelSize() * factor));
    font.setBold(style != TextStyle::Caption);
    return font;
}

} // namespace gatehouse
