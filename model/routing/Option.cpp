#include "Option.h"

#include "Grammar.h"

namespace gatehouse {

bool Option::isOn() const
{
    return parseBool(value).value_or(false);
}

QStringList listItems(const QString &commaSeparated)
{
    QStringList items;
    for (const QString &item : commaSeparated.split(u',')) {
        if (!item.trimmed().isEmpty())
            items.append(item.trimmed());
    }
    return items;
}

} // namespace gatehouse
