#pragma once

#include "Kind.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QRandomGenerator>
#include <QString>

namespace gatehouse::test {

/// Draws manifests of every kind. Two of one kind share their immutable fields, and differ in maps, merged lists,
/// replaced lists and alternatives.
class RandomObjects
{
public:
    explicit RandomObjects(quint32 seed) : m_random(seed) {}

    /// Without a name or a namespace.
    QJsonObject manifest(Kind kind);
    /// What somebody might patch by hand. It is a strategic patch for a built-in kind.
    QJsonObject patch(Kind kind);

    int below(int limit) { return m_random.bounded(limit); }

private:
    QJsonValue oneOf(const QJsonArray &choices) { return choices[below(static_cast<int>(choices.size()))]; }
    /// Each with a chance of two in three, in any order.
    QJsonArray someOf(const QJsonArray &items);
    QJsonObject someOf(QJsonObject fields);
    QJsonObject textMap();
    QJsonObject container(const QString &name);
    QJsonObject podTemplate();
    QJsonObject workloadSpec(Kind kind);
    QJsonObject ingressSpec();
    QJsonObject secret();
    QJsonObject body(Kind kind);

    QRandomGenerator m_random;
};

} // namespace gatehouse::test
