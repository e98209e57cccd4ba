#pragma once

#include "Figures.h"
#include "Status.h"
#include "Traffic.h"

#include <QAbstractButton>
#include <QWidget>

namespace gatehouse {

/// A figure with its meaning, which leads to a page.
class Tile : public QAbstractButton
{
    Q_OBJECT

public:
    Tile(const QString &title, QWidget *parent);

    void setFigure(Status status, const QString &figure, const QString &caption);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Status m_status = Status::Inactive;
    QString m_figure;
    QString m_caption;
};

/// Hosts, routes, certificates, controllers and traffic at a glance.
class Tiles : public QWidget
{
    Q_OBJECT

public:
    explicit Tiles(QWidget *parent);

    /// It counts off the GUI thread, and only while it is on show.
    void setReport(const Ptr<Report> &report);
    /// Null while the logs are not followed.
    void setTraffic(const Ptr<Traffic> &traffic);
    void setTrafficReadable(bool isReadable);

signals:
    void pageWanted(const QString &id);

private:
    Tile *addTile(const QString &name, const QString &title, const QString &page);
    void showHostsAndRoutes(const Figures &figures);
    void showCertificates(const Figures &figures, const QDateTime &now);
    void showControllers(const Figures &figures);

    Tile *m_hosts;
    Tile *m_routes;
    Tile *m_certificates;
    Tile *m_controllers;
    Tile *m_traffic;
    Ptr<Report> m_report;
    bool m_isCounting = false;
    bool m_isFollowingTraffic = false;
};

} // namespace gatehouse
