#include "Banner.h"

#include "Tr.h"
#include "Wording.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QMainWindow>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>

#include <utility>

namespace gatehouse {

Banner::Banner(Shape shape, QWidget *parent) : QFrame(parent), m_icon(new QLabel(this)), m_text(plainLabel({}, this))
{
    m_icon->setFixedSize(space::icon, space::icon);
    m_text->setWordWrap(shape == Shape::Wrapping);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(space::medium, space::small, space::medium, space::small);
    row->addWidget(m_icon);
    row->addWidget(m_text, 1);
    hide();
}

void Banner::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(washFor(m_status));
    painter.drawRoundedRect(rect(), space::radius, space::radius);
    (m_iconName.isEmpty() ? iconFor(m_status) : tintedIcon(m_iconName, colourFor(m_status)))
        .paint(&painter, m_icon->geometry());
}

void Banner::say(Status status, const QString &text)
{
    if (std::exchange(m_status, status) != status)
        update();
    m_icon->setAccessibleName(wordFor(status));
    m_text->setText(printable(text));
    setVisible(!text.isEmpty());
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

QLabel *headingLabel(const QString &text, TextStyle style, QWidget *parent)
{
    QLabel *label = plainLabel(text, parent);
    label->setFont(fontFor(style));
    return label;
}

QPushButton *menuButton(const QString &label, QMenu *menu, QWidget *parent)
{
    auto *button = new QPushButton(label, parent);
    button->setProperty("hasMenu", true);
    button->setMenu(menu);
    button->setAutoDefault(false);
    return button;
}

QWidget *paneOf(QWidget *part)
{
    while (part->parentWidget() && !qobject_cast<QMainWindow *>(part))
        part = part->parentWidget();
    return part;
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

    return bar;
}

} // namespace gatehouse
