#pragma once

#include "Object.h"

#include <QStringList>

#include <optional>

namespace gatehouse {

/// A value in force, and where it was set.
struct Option {
    QString value;
    std::optional<ObjectRef> setBy; ///< Nothing for a default.
    QString key;                    ///< The field of that object: an annotation, or a key of a ConfigMap.

    [[nodiscard]] bool isOn() const;
    bool operator==(const Option &) const = default;
};

/// The items of a value such as "a, b", without blanks around them and without empty ones.
QStringList listItems(const QString &commaSeparated);

} // namespace gatehouse
