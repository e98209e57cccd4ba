#pragma once

#include "Status.h"

#include <QAction>
#include <QColor>
#include <QEvent>
#include <QFrame>
#include <QIcon>
#include <QString>
#include <QWidget>

class QLabel;
class QToolButton;

namespace gatehouse {

/// An icon and plain text on a tinted ground. It hides while it has nothing to say.
class Banner : public QFrame
{
    Q_OBJECT

public:
    enum class Shape { Wrapping, OneLine };

    explicit Banner(Shape shape, QWidget *parent = nullptr);

    void say(Status status, const QString &text);
    void setIcon(const QIcon &icon);
    [[nodiscard]] QString text() const;

protected:
    bool event(QEvent *event) override;

private:
    void tint();

    Status m_status = Status::Note;
    QColor m_ground; ///< The application's, when it was last tinted.
    QLabel *m_icon;
    QLabel *m_text;
};

/// A label that never takes its text for markup.
QLabel *plainLabel(const QString &text, QWidget *parent);
/// Also without the "(&U)" that a Chinese label has.
QString withoutMnemonic(QString label);
QToolButton *buttonFor(QAction *action, QWidget *parent);
QWidget *buttonRow(const QList<QAction *> &actions, QWidget *parent);

} // namespace gatehouse
