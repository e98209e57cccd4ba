#include "Theme.h"

#include "Tokens.h"
#include "Tr.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QPushButton>
#include <QStyle>
#include <QTextStream>

namespace gatehouse {
namespace {

QPalette paletteOf(const Colours &tokens)
{
    QPalette palette(tokens.surface, tokens.ground);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, tokens.text);
        palette.setColor(QPalette::Disabled, role, tokens.faint);
    }
    palette.setColor(QPalette::Base, tokens.surface);
    palette.setColor(QPalette::AlternateBase, tokens.ground);
    palette.setColor(QPalette::ToolTipBase, tokens.surface);
    palette.setColor(QPalette::Mid, tokens.border);
    palette.setColor(QPalette::PlaceholderText, tokens.muted);
    palette.setColor(QPalette::Highlight, tokens.selection);
    palette.setColor(QPalette::HighlightedText, tokens.text);
    palette.setColor(QPalette::Link, tokens.accent);
    return palette;
}

QString styleSheetOf(const Colours &tokens)
{
    QFile file(u":/theme.qss"_s);
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const QMap<QString, QColor> byName{
        {u"ground"_s, tokens.ground},   {u"surface"_s, tokens.surface},   {u"border"_s, tokens.border},
        {u"outline"_s, tokens.outline}, {u"hover"_s, tokens.hover},       {u"selection"_s, tokens.selection},
        {u"text"_s, tokens.text},       {u"muted"_s, tokens.muted},       {u"faint"_s, tokens.faint},
        {u"accent"_s, tokens.accent},   {u"onAccent"_s, tokens.onAccent}, {u"error"_s, tokens.error}};
    for (const auto &[name, colour] : byName.asKeyValueRange())
        sheet.replace(u'@' + name, colour.name());
    const QMap<QString, int> distances{{u"small"_s, space::small},
                                       {u"medium"_s, space::medium},
                                       {u"wide"_s, space::wide},
                                       {u"radius"_s, space::radius}};
    for (const auto &[name, pixels] : distances.asKeyValueRange())
        sheet.replace(u'@' + name, QString::number(pixels) + u"px"_s);
    return sheet;
}

} // namespace

void applyTheme(const QString &name)
{
    static const bool isDesktopDark = &colours() == &coloursOf(Brightness::Dark);
    const bool isDark = name == "dark"_L1 || (name != "light"_L1 && isDesktopDark);
    const Colours &tokens = coloursOf(isDark ? Brightness::Dark : Brightness::Light);
    const QString sheet = styleSheetOf(tokens);
    if (sheet == qApp->styleSheet())
        return;
    // Under a style sheet, a new palette does not reach the widgets that exist. Other styles than Fusion heed none.
    qApp->setStyleSheet({});
    QApplication::setStyle(u"fusion"_s);
    QApplication::setPalette(paletteOf(tokens));
    qApp->setStyleSheet(sheet);
}

void setEmphasis(QPushButton *button, Emphasis emphasis)
{
    const QVariant name = emphasis == Emphasis::Plain     ? QVariant()
                          : emphasis == Emphasis::Primary ? u"primary"_s
                                                          : u"danger"_s;
    if (button->property("emphasis") == name)
        return;
    button->setProperty("emphasis", name);
    button->style()->unpolish(button);
    button->style()->polish(button);
}

} // namespace gatehouse
