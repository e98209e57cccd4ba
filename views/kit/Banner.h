#pragma once

#include "Status.h"
#include "Tokens.h"

#include <QAction>
#include <QColor>
#include <QEvent>
#include <QFrame>
#include <QIcon>
#include <QString>
#include <QWidget>

class QLabel;
class QToolButton;

class QMenu;
class QPushButton;

namespace gatehouse {

/// An icon and plain text on a tinted ground. It hides while it has nothing to say.
class Banner : public QFrame
{
    Q_OBJECT

public:
    enum class Shape { Wrapping, OneLine };

    explicit Banner(Shape shape, QWidget *parent = nullptr);

    void say(Status status, const QString &text);
    /// In place of the status's.
    void setIconName(const QString &name) { m_iconName = name; }
    [[nodiscard]] QString text() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Status m_status = Status::Note;
    QString m_iconName;
    QLabel *m_icon;
    QLabel *m_text;
};

/// A label that never takes its text for markup.
QLabel *plainLabel(const QString &text, QWidget *parent);
QLabel *headingLabel(const QString &text, TextStyle style, QWidget *parent);
QPushButton *menuButton(const QString &label, QMenu *menu, QWidget *parent);

/// The pane of the cluster that a widget belongs to. As the parent of a dialog, it takes that with it when it ends.
QWidget *paneOf(QWidget *part);

/// Also without the "(&U)" that a Chinese label has.
QString withoutMnemonic(QString label);
QToolButton *buttonFor(QAction *action, QWidget *parent);
QWidget *buttonRow(const QList<QAction *> &actions, QWidget *parent);

} // namespace gatehouse
