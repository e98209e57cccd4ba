#pragma once

#include "Analysis.h"
#include "Host.h"
#include "Object.h"
#include "Status.h"

#include <QEvent>
#include <QList>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPoint>
#include <QRect>
#include <QSet>
#include <QSize>
#include <QString>
#include <QWidget>

#include <optional>

namespace gatehouse {

/// One host from left to right: its owner, the minions, their Services, and the pods of each.
class HostPicture : public QWidget
{
    Q_OBJECT

public:
    explicit HostPicture(QWidget *parent = nullptr);

    /// Null: no host is selected.
    void setHost(const Analysis *analysis, const Host *host, const std::optional<ObjectRef> &selected);
    [[nodiscard]] QSize sizeHint() const override;

signals:
    void objectChosen(const gatehouse::ObjectRef &ref);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    struct Box {
        QString text;
        Status status = Status::Ok;
        std::optional<ObjectRef> object;
        QSet<qsizetype> sources; ///< Boxes of the column before.

        bool operator==(const Box &) const = default;
    };
    struct Column {
        QString title;
        QList<Box> boxes;

        /// The place of the box with this text, which is added if need be. What does not fit shares the last.
        qsizetype add(const Box &box, qsizetype source);
        QSet<QString> overflow;

        bool operator==(const Column &) const = default;
    };

    [[nodiscard]] static QList<Column> columnsOf(const Analysis &analysis, const Host &host,
                                                 const std::optional<ObjectRef> &selected);
    [[nodiscard]] QRect rectOf(qsizetype column, qsizetype row) const;
    [[nodiscard]] const Box *boxAt(QPoint point) const;

    QList<Column> m_columns;
};

} // namespace gatehouse
