#pragma once

#include "Object.h"
#include "Report.h"
#include "Status.h"

#include <QEvent>
#include <QList>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QSize>
#include <QString>
#include <QWidget>

namespace gatehouse {

/// When each certificate that is in use ends, on a line from now to a year ahead.
class ExpiryTimeline : public QWidget
{
    Q_OBJECT

public:
    explicit ExpiryTimeline(QWidget *parent = nullptr);

    void setReport(const Report &report);
    [[nodiscard]] QSize sizeHint() const override;

signals:
    void secretChosen(const gatehouse::ObjectRef &secret);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    struct Mark {
        ObjectKey secret;
        double days = 0;
        Status status = Status::Ok;
        QString ends;
    };

    [[nodiscard]] int xOf(double days) const;
    [[nodiscard]] const Mark *markNear(int x) const;

    QList<Mark> m_marks; ///< The soonest first.
};

} // namespace gatehouse
