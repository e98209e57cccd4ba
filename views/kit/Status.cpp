#include "Status.h"

#include "Tr.h"

#include <QFile>
#include <QIODevice>
#include <QPainter>
#include <QPixmap>
#include <QPixmapCache>
#include <QStringList>
#include <QSvgRenderer>

#include <algorithm>

namespace gatehouse {

Status statusOf(Severity severity)
{
    return severity == Severity::Error ? Status::Error : severity == Severity::Warning ? Status::Warning : Status::Note;
}

Status statusOf(const QList<Finding> &findings)
{
    Status worst = Status::Ok;
    for (const Finding &finding : findings)
        worst = std::max(worst, statusOf(finding.severity));
    return worst;
}

QString wordFor(Status status)
{
    const QStringList words{Tr::tr("Not in use"), Tr::tr("OK"),      Tr::tr("Note"), Tr::tr("In progress"),
                            Tr::tr("Not known"),  Tr::tr("Warning"), Tr::tr("Error")};
    return words[static_cast<int>(status)];
}

QColor colourFor(Status status, const QPalette &palette)
{
    const bool isDark = palette.color(QPalette::Base).lightness() < 128;
    switch (status) {
    case Status::Ok:
        return isDark ? 0x5fd08a : 0x1a7f37;
    case Status::Note:
    case Status::Pending:
        return isDark ? 0x79b8ff : 0x0b62c4;
    case Status::Warning:
        return isDark ? 0xf0b83d : 0x9a6100;
    case Status::Error:
        return isDark ? 0xff8078 : 0xc62828;
    case Status::Inactive:
    case Status::Unknown:
        break;
    }
    return isDark ? 0xa5adb6 : 0x636c76;
}

QColor washFor(Status status, const QPalette &palette)
{
    const QColor base = palette.color(QPalette::Base);
    const QColor tint = colourFor(status, palette);
    const auto mix = [](int most, int little) { return (most * 6 + little) / 7; };
    return {mix(base.red(), tint.red()), mix(base.green(), tint.green()), mix(base.blue(), tint.blue())};
}

namespace {

QPixmap tintedPixmap(const QString &name, const QColor &colour)
{
    QPixmap pixmap;
    if (!QPixmapCache::find(name + colour.name(), &pixmap)) {
        QFile file(u":/icons/%1.svg"_s.arg(name));
        file.open(QIODevice::ReadOnly);
        pixmap = QPixmap(64, 64);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(name + colour.name(), pixmap);
    }
    return pixmap;
}

} // namespace

QIcon tintedIcon(const QString &name, const QColor &colour)
{
    return tintedPixmap(name, colour);
}

QIcon iconFor(Status status, const QPalette &palette)
{
    static const QStringList names =
        u"circle-minus circle-check info circle-dashed circle-help triangle-alert circle-x"_s.split(u' ');
    const QString &name = names[static_cast<int>(status)];
    QIcon icon = tintedIcon(name, colourFor(status, palette));
    icon.addPixmap(tintedPixmap(name, palette.color(QPalette::HighlightedText)), QIcon::Selected);
    return icon;
}

} // namespace gatehouse
