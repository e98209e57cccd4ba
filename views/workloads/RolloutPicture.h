#pragma once

#include "Analysis.h"
#include "Grammar.h"
#include "Object.h"
#include "Pod.h"
#include "Session.h"
#include "Status.h"

#include <QList>
#include <QPaintEvent>
#include <QPainter>
#include <QRect>
#include <QShowEvent>
#include <QSize>
#include <QString>
#include <QWidget>

#include <array>
#include <optional>

namespace gatehouse {

/// One workload, live: its old and new pods, the endpoints that its routes have among them, and the time left.
class RolloutPicture : public QWidget
{
    Q_OBJECT

public:
    RolloutPicture(const Session &session, QWidget *parent);

    void setWorkload(const std::optional<ObjectRef> &workload);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    struct Chip {
        QString label;
        Status status = Status::Ok;
        double settled = 1; ///< The part of the settle time that it has been Ready for.
    };
    struct Lane {
        QString title;
        QList<Chip> chips;
    };

    void refresh();
    void describe(const Analysis &analysis, const Workload &workload);
    void paintLane(QPainter &painter, const Lane &lane, const QRect &area) const;

    const Session &m_session;
    std::optional<ObjectRef> m_workload;
    QString m_headline;
    std::array<Lane, 2> m_lanes;
    QString m_routes;
};

/// Waiting to start is no fault, and a pod that is on its way out is none either.
Status statusOf(const Pod &pod);
/// "coffee:1.4, proxy:2", without their registries.
QString imagesLabel(const QList<Container> &containers);

} // namespace gatehouse
