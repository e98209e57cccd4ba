#include "Tiles.h"

#include "ObservedText.h"
#include "Session.h"
#include "Tokens.h"
#include "Tr.h"
#include "Wording.h"

#include <QHBoxLayout>
#include <QPainter>

namespace gatehouse {

Tile::Tile(const QString &title, QWidget *parent) : QAbstractButton(parent)
{
    setText(title);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFigure(Status::Inactive, u"–"_s, {});
}

void Tile::setFigure(Status status, const QString &figure, const QString &caption)
{
    m_status = status;
    m_figure = figure;
    m_caption = caption;
    setAccessibleDescription(u"%1: %2, %3"_s.arg(wordFor(status), figure, caption));
    update();
}

QSize Tile::sizeHint() const
{
    const int height = fontMetrics().height() + QFontMetrics(fontFor(TextStyle::Figure)).height()
                       + 2 * QFontMetrics(fontFor(TextStyle::Caption)).height();
    return {fontMetrics().horizontalAdvance(text()) + 2 * space::wide, height + 2 * space::medium + space::small};
}

void Tile::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() || underMouse() ? colours().accent : colours().border);
    painter.setBrush(needsAttention(m_status) ? washFor(m_status) : colours().surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), space::radius, space::radius);

    QRect room = rect().adjusted(space::wide, space::medium, -space::medium, -space::small);
    painter.setPen(colours().muted);
    painter.drawText(room, Qt::AlignTop, text());
    room.setTop(room.top() + fontMetrics().height() + 2);

    painter.setFont(fontFor(TextStyle::Figure));
    const int high = painter.fontMetrics().height();
    iconFor(m_status).paint(&painter, room.right() - space::icon - 2, room.top() + (high - space::icon) / 2,
                            space::icon, space::icon);
    painter.setPen(colours().text);
    painter.drawText(room, Qt::AlignTop, m_figure);
    room.setTop(room.top() + high);

    painter.setFont(fontFor(TextStyle::Caption));
    painter.setPen(colours().muted);
    painter.drawText(room, Qt::AlignTop | Qt::TextWordWrap, m_caption);
}

Tiles::Tiles(QWidget *parent)
    : QWidget(parent), m_hosts(addTile(u"hostsTile"_s, Tr::tr("Hosts"), u"routes"_s)),
      m_routes(addTile(u"routesTile"_s, Tr::tr("Failing routes"), u"routes"_s)),
      m_certificates(addTile(u"certificatesTile"_s, Tr::tr("Certificates"), u"secrets"_s)),
      m_controllers(addTile(u"controllersTile"_s, Tr::tr("Controller pods"), u"controller"_s)),
      m_traffic(addTile(u"trafficTile"_s, Tr::tr("Error rate"), u"traffic"_s))
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(space::medium);
    for (Tile *tile : {m_hosts, m_routes, m_certificates, m_controllers, m_traffic})
        row->addWidget(tile, 1);
    setTraffic(nullptr);
}

Tile *Tiles::addTile(const QString &name, const QString &title, const QString &page)
{
    auto *tile = new Tile(title, this);
    tile->setObjectName(name);
    connect(tile, &Tile::clicked, this, [this, page] { emit pageWanted(page); });
    return tile;
}

void Tiles::setReport(const Ptr<Report> &report)
{
    m_report = report;
    if (std::exchange(m_isCounting, true))
        return;
    runInBackground(
        this, [report] { return figuresOf(*report); },
        [this, report](const Figures &figures) {
            m_isCounting = false;
            showHostsAndRoutes(figures);
            showCertificates(figures, report->analysis->clock.now);
            showControllers(figures);
            if (const Ptr<Report> latest = std::exchange(m_report, nullptr); latest != report)
                setReport(latest);
        });
}

void Tiles::showHostsAndRoutes(const Figures &figures)
{
    const auto statusUnless = [&figures](bool isBad, bool isEmpty) {
        if (isBad)
            return Status::Error;
        if (figures.hasBlindSpots || figures.unjudgedRoutes > 0)
            return Status::Unknown;
        return isEmpty ? Status::Inactive : Status::Ok;
    };
    if (figures.hasBlindSpots && figures.hosts == 0 && figures.routes == 0) {
        for (Tile *tile : {m_hosts, m_routes})
            tile->setFigure(Status::Unknown, u"–"_s, Tr::tr("not visible"));
        return;
    }
    m_hosts->setFigure(statusUnless(figures.hostsWithErrors > 0, figures.hosts == 0), QString::number(figures.hosts),
                       Tr::tr("%1 with errors").arg(figures.hostsWithErrors));
    QStringList remarks{Tr::tr("of %1 served").arg(figures.routes)};
    if (figures.unjudgedRoutes > 0)
        remarks.append(Tr::tr("%1 not judged").arg(figures.unjudgedRoutes));
    else if (figures.unservedSources > 0)
        remarks.append(Phrase::tr("%n object(s) not served", nullptr, figures.unservedSources).toString());
    const Status status = statusUnless(figures.failingRoutes > 0, figures.routes == 0);
    m_routes->setFigure(figures.unservedSources > 0 ? std::max(status, Status::Warning) : status,
                        QString::number(figures.failingRoutes), remarks.join(u'\n'));
}

void Tiles::showCertificates(const Figures &figures, const QDateTime &now)
{
    QStringList remarks;
    Status status = figures.hasBlindSpots ? Status::Unknown : figures.certificates == 0 ? Status::Inactive : Status::Ok;
    if (figures.unjudgedCertificates > 0) {
        status = Status::Unknown;
        remarks = {Tr::tr("%1 not judged").arg(figures.unjudgedCertificates)};
    }
    if (figures.expiresSoon)
        status = Status::Warning;
    if (figures.badCertificates > 0) {
        status = Status::Error;
        remarks = {Tr::tr("%1 with errors").arg(figures.badCertificates)};
    }
    if (figures.nextExpiry.isValid())
        remarks.append(Tr::tr("next ends %1").arg(relativeTime(figures.nextExpiry, now)));
    if (figures.hasBlindSpots && figures.certificates == 0)
        m_certificates->setFigure(Status::Unknown, u"–"_s, Tr::tr("not visible"));
    else
        m_certificates->setFigure(status, QString::number(figures.certificates), remarks.join(u'\n'));
}

void Tiles::showControllers(const Figures &figures)
{
    const bool isKnown = figures.controllers > 0 && figures.areControllerPodsKnown;
    const QString figure = isKnown ? u"%1/%2"_s.arg(figures.readyControllerPods).arg(figures.controllerPods) : u"–"_s;
    if (figures.isAnyControllerDown)
        m_controllers->setFigure(Status::Error, figure, Tr::tr("a controller is down"));
    else if (figures.areReloadsBlocked)
        m_controllers->setFigure(Status::Error, figure, Tr::tr("reloads are blocked"));
    else if (!isKnown)
        m_controllers->setFigure(Status::Unknown, figure, Tr::tr("not visible"));
    else
        m_controllers->setFigure(figures.readyControllerPods < figures.controllerPods ? Status::Warning : Status::Ok,
                                 figure,
                                 Phrase::tr("ready, in %n controller(s)", nullptr, figures.controllers).toString());
}

void Tiles::setTrafficReadable(bool isReadable)
{
    m_traffic->setEnabled(isReadable);
    if (!m_isFollowingTraffic)
        setTraffic(nullptr);
}

void Tiles::setTraffic(const Ptr<Traffic> &traffic)
{
    m_isFollowingTraffic = traffic != nullptr;
    if (!traffic) {
        m_traffic->setFigure(Status::Inactive, u"–"_s,
                             m_traffic->isEnabled() ? Tr::tr("Press to read the logs") : QString());
        return;
    }
    const StatusCounts counts = traffic->all().sum();
    if (!traffic->hasAnySource()) {
        m_traffic->setFigure(Status::Unknown, u"–"_s, Tr::tr("no log could be read"));
        return;
    }
    const bool isWhole = counts.total() > 0 && traffic->caveats().isEmpty();
    m_traffic->setFigure(counts.serverErrors() > 0 ? Status::Warning
                         : isWhole                 ? Status::Ok
                                                   : Status::Unknown,
                         counts.total() == 0 ? u"–"_s : errorRateText(counts),
                         Phrase::tr("of %n request(s)", nullptr, counts.total()).toString());
}

} // namespace gatehouse
