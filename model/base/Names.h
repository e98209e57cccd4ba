#pragma once

#include <QRegularExpression>
#include <QString>
#include <QStringList>

namespace gatehouse {

/// A pattern that must match a whole text, with no allowance for a final line break.
class WholePattern
{
public:
    explicit WholePattern(const QString &pattern);

    [[nodiscard]] bool matches(const QString &text) const { return match(text).hasMatch(); }
    [[nodiscard]] QRegularExpressionMatch match(const QString &text) const { return m_expression.match(text); }

private:
    QRegularExpression m_expression;
};

bool isDnsLabel(const QString &text);
bool isDnsSubdomain(const QString &text);
/// "[prefix/]name", as in the key of a label.
bool isQualifiedName(const QString &text);

/// The candidate that `word` is probably a slip for, or nothing.
QString closestSpelling(const QString &word, const QStringList &candidates);

} // namespace gatehouse
