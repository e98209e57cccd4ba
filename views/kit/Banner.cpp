#include "Banner.h"

#include "Tr.h"
#include "Wording.h"

#include <QAction>
#include <QApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QPalette>
#include <QRegularExpression>
#include <QToolButton>

#include <utility>

namespace gatehouse {

Banner::Banner(Shape shape, QWidget *parent) : QFrame(parent), m_icon(new QLabel(this)), m_text(plainLabel({}, this))
{
    setAutoFillBackground(true);
    m_text->setWordWrap(shape == Shape::Wrapping);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 8, 4);
    row->addWidget(m_icon);
    row->addWidget(m_text, 1);
    hide();
}

void Banner::tint()
{
    QPalette tinted = QApplication::palette();
    m_ground = tinted.color(QPalette::Base);
    setIcon(iconFor(m_status, tinted));
    QPalette own;
    own.setColor(QPalette::Window, washFor(m_status, tinted));
    setPalette(own);
}

bool Banner::event(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange && m_ground.isValid()
        && m_ground != QApplication::palette().color(QPalette::Base))
        tint();
    return QFrame::event(event);
}

void Banner::say(Status status, const QString &text)
{
    if (std::exchange(m_status, status) != status || !m_ground.isValid())
        tint();
    m_icon->setAccessibleName(wordFor(status));
    m_text->setText(printable(text));
    setVisible(!text.isEmpty());
}

void Banner::setIcon(const QIcon &icon)
{
    m_icon->setPixmap(icon.pixmap(16));
}

QString Banner::text() const
{
    return m_text->text();
}

QLabel *plainLabel(const QString &text, QWidget *parent)
{
    auto *label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(printable(text));
    return label;
}

QString withoutMnemonic(QString label)
{
    static const QRegularExpression mnemonic(uR"(\(&.\)|&)"_s);
    return label.remove(mnemonic);
}

QToolButton *buttonFor(QAction *action, QWidget *parent)
{
    action->setIconText(withoutMnemonic(action->text()));
    auto *button = new QToolButton(parent);
    button->setDefaultAction(action);
    return button;
}

QWidget *buttonRow(const QList<QAction *> &actions, QWidget *parent)
{
    auto *bar = new QWidget(parent);
    auto *buttons = new QHBoxLayout(bar);
    buttons->setContentsMargins({});
    for (QAction *action : actions)
        buttons->addWidget(buttonFor(action, bar));
    buttons->addStretch();
    return bar;
}

} // namespace gatehouse
