#pragma once

#include <QString>
#include <QWidget>

namespace gatehouse {

struct NamedWidget {
    QWidget *widget;
    QStringView name;
};

/// Gives widgets the names that tests and automation find them by. These are never shown, so never translated.
inline void nameWidgets(std::initializer_list<NamedWidget> widgets)
{
    for (const NamedWidget &each : widgets)
        each.widget->setObjectName(each.name.toString());
}

} // namespace gatehouse
