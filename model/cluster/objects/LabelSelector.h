#pragma once

#include "Object.h"

#include <QStringList>

#include <optional>

namespace gatehouse {

/// Whether `labels` has every pair of `selector`. An empty selector takes everything.
bool selects(const StringMap &selector, const StringMap &labels);
/// "app=tea,tier=web".
QString selectorText(const StringMap &selector);

/// A selector in kubectl's syntax: `a=b`, `a!=b`, `a`, `!a`, `a in (b,c)`, `a notin (b,c)`, joined by commas.
class LabelSelector
{
public:
    static std::optional<LabelSelector> parse(const QString &text);
    [[nodiscard]] bool matches(const StringMap &labels) const;

private:
    struct Requirement {
        QString key;
        std::optional<QStringList> values; ///< Nothing: any value.
        bool negated = false;
    };

    QList<Requirement> m_requirements;
};

} // namespace gatehouse
