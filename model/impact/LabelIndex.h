#pragma once

#include "LabelSelector.h"
#include "Object.h"

#include <QHash>
#include <QList>
#include <QString>

#include <utility>

namespace gatehouse {

/// The labels by which a Service takes pods.
struct ServiceSelector {
    StringMap labels;
    ObjectKey service;
};

/// Finds items by their member `labels`, which is never empty. It goes by rare labels, so one that all have costs
/// nothing.
template <typename Item>
class LabelIndex
{
public:
    LabelIndex() = default;
    explicit LabelIndex(const QList<Item> &items)
    {
        for (const Item &item : items) {
            for (const auto &[key, value] : item.labels.asKeyValueRange())
                m_byAnyLabel[{key, value}].append(item);
        }
        for (const Item &item : items)
            m_byRarestLabel[rarestOf(item.labels)].append(item);
    }

    /// Those that have no label but these.
    [[nodiscard]] QList<Item> within(const StringMap &labels) const
    {
        QList<Item> found;
        for (const auto &[key, value] : labels.asKeyValueRange())
            found += m_byRarestLabel.value({key, value});
        found.removeIf([&labels](const Item &item) { return !selects(item.labels, labels); });
        return found;
    }

    /// Those that have all of these labels, of which there is at least one.
    [[nodiscard]] QList<Item> having(const StringMap &labels) const
    {
        QList<Item> found = m_byAnyLabel.value(rarestOf(labels));
        found.removeIf([&labels](const Item &item) { return !selects(labels, item.labels); });
        return found;
    }

private:
    using Label = std::pair<QString, QString>;

    [[nodiscard]] Label rarestOf(const StringMap &labels) const
    {
        Label rarest(labels.firstKey(), labels.first());
        for (const auto &[key, value] : labels.asKeyValueRange()) {
            if (m_byAnyLabel.value({key, value}).size() < m_byAnyLabel.value(rarest).size())
                rarest = {key, value};
        }
        return rarest;
    }

    QHash<Label, QList<Item>> m_byAnyLabel;
    QHash<Label, QList<Item>> m_byRarestLabel;
};

} // namespace gatehouse
