#include "Theme.h"

#include "Tr.h"

#include <QApplication>
#include <QColor>
#include <QPalette>
#include <QStyle>

namespace gatehouse {
namespace {

QPalette themePalette(bool isDark)
{
    const QColor window = isDark ? 0x363c45 : 0xf0f1f3;
    const QColor text = isDark ? 0xe8eaed : 0x1b1f24;
    QPalette palette(isDark ? QColor(0x454c57) : window, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, isDark ? 0x8d949d : 0x848b94);
    }
    palette.setColor(QPalette::Base, isDark ? 0x1d2025 : 0xffffff);
    palette.setColor(QPalette::AlternateBase, isDark ? 0x252930 : 0xf5f6f8);
    palette.setColor(QPalette::ToolTipBase, window);
    palette.setColor(QPalette::PlaceholderText, isDark ? 0x9aa2ab : 0x6a737d);
    palette.setColor(QPalette::Highlight, isDark ? 0x2f66b3 : 0x1f66c1);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, isDark ? 0x79b8ff : 0x0b62c4);
    return palette;
}

} // namespace

void applyTheme(const QString &name)
{
    static const QString desktopStyle = QApplication::style()->name();
    static const QPalette desktopPalette = QApplication::palette();
    const bool isOurs = name == "light"_L1 || name == "dark"_L1;
    // Other styles do not heed a palette.
    if (const QString style = isOurs ? u"fusion"_s : desktopStyle; QApplication::style()->name() != style)
        QApplication::setStyle(style);
    if (const QPalette wanted = isOurs ? themePalette(name == "dark"_L1) : desktopPalette;
        wanted != QApplication::palette())
        QApplication::setPalette(wanted);
}

} // namespace gatehouse
