#pragma once

#include "Theme.h"

#include <QDialogButtonBox>
#include <QEvent>
#include <QPushButton>

namespace gatehouse {

/// A dialog's buttons. Qt 6.4 makes the first of them the box's focus proxy, and then Tab can circle among them for
/// ever.
class ButtonBox : public QDialogButtonBox
{
public:
    using QDialogButtonBox::QDialogButtonBox;

    /// Adds the one that stands out, and that Enter presses.
    QPushButton *addMainButton(const QString &text, ButtonRole role = AcceptRole)
    {
        return asMain(addButton(text, role));
    }
    QPushButton *addMainButton(StandardButton which) { return asMain(addButton(which)); }

protected:
    bool event(QEvent *event) override
    {
        const bool isHandled = QDialogButtonBox::event(event);
        if (event->type() == QEvent::Show || event->type() == QEvent::StyleChange)
            setFocusProxy(nullptr);
        return isHandled;
    }

private:
    static QPushButton *asMain(QPushButton *button)
    {
        button->setDefault(true);
        setEmphasis(button, Emphasis::Primary);
        return button;
    }
};

} // namespace gatehouse
