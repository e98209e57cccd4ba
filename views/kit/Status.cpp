#include "Status.h"

#include "Tokens.h"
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
namespace {

QString iconNameFor(Status status)
{
    switch (status) {
    case Status::Inactive:
        return u"circle-minus"_s;
    case Status::Ok:
        return u"circle-check"_s;
    case Status::Note:
        return u"info"_s;
    case Status::Pending:
        return u"circle-dashed"_s;
    case Status::Unknown:
        return u"circle-help"_s;
    case Status::Warning:
        return u"triangle-alert"_s;
    case Status::Error:
        return u"circle-x"_s;
    }
    Q_UNREACHABLE();
}

} // namespace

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
    switch (status) {
    case Status::Inactive:
        return Tr::tr("Not in use");
    case Status::Ok:
        return Tr::tr("OK");
    case Status::Note:
        return Tr::tr("Note");
    case Status::Pending:
        return Tr::tr("In progress");
    case Status::Unknown:
        return Tr::tr("Not known");
    case Status::Warning:
        return Tr::tr("Warning");
    case Status::Error:
        return Tr::tr("Error");
    }
    Q_UNREACHABLE();
}

QColor colourFor(Status status)
{
    switch (status) {
    case Status::Ok:
        return colours().ok;
    case Status::Note:
    case Status::Pending:
        return colours().accent;
    case Status::Warning:
        return colours().warning;
    case Status::Error:
        return colours().error;
    case Status::Inactive:
    case Status::Unknown:
        break;
    }
    return colours().muted;
}

QColor washFor(Status status)
{
    const QColor base = colours().surface;
    const QColor tint = colourFor(status);
    const auto mix = [](int most, int little) { return (most * 8 + little) / 9; };
    return {mix(base.red(), tint.red()), mix(base.green(), tint.green()), mix(base.blue(), tint.blue())};
}

namespace {

QPixmap tintedPixmap(const QString &name, const QColor &colour)
{
    QPixmap pixmap;
    if (!QPixmapCache::find(name + colour.name(), &pixmap)) {
        QFile file(u":/icons/%1.svg"_s.arg(name));
        std::ignore = file.open(QIODevice::ReadOnly);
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
    const QPixmap pixmap = tintedPixmap(name, colour);
    QIcon icon(pixmap);
    // Otherwise Qt tints it in a selected row.
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

QIcon iconFor(Status status)
{
    return tintedIcon(iconNameFor(status), colourFor(status));
}

} // namespace gatehouse
