#pragma once

#include "Result.h"

#include <QHash>
#include <QJsonValue>
#include <QList>
#include <QRegularExpression>
#include <QStringList>

namespace gatehouse {

/// Renames domains, with all the names below them: "staging.example.com=example.com".
class DomainMap
{
public:
    /// Each text may hold several pairs, with commas or blanks between them.
    [[nodiscard]] static Result<DomainMap> parse(const QStringList &texts);

    [[nodiscard]] bool isEmpty() const { return m_targets.isEmpty(); }

    /// In one pass, and the longest domain first. Only whole labels match.
    [[nodiscard]] QString apply(const QString &text) const;
    /// The same for every text within a value. Keys stay.
    [[nodiscard]] QJsonValue applyWithin(const QJsonValue &value) const;

private:
    QHash<QString, QString> m_targets;
    QRegularExpression m_pattern;
};

} // namespace gatehouse
