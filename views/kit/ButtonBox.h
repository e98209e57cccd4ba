#pragma once

#include <QDialogButtonBox>
#include <QEvent>

namespace gatehouse {

/// A dialog's buttons. Qt 6.4 makes the first of them the box's focus proxy, and then Tab can circle among them for
/// ever.
class ButtonBox : public QDialogButtonBox
{
public:
    using QDialogButtonBox::QDialogButtonBox;

protected:
    bool event(QEvent *event) override
    {
        const bool isHandled = QDialogButtonBox::event(event);
        if (event->type() == QEvent::Show || event->type() == QEvent::StyleChange)
            setFocusProxy(nullptr);
        return isHandled;
    }
};

} // namespace gatehouse
