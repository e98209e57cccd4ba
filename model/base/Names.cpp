#include "Names.h"

#include "Tr.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace gatehouse {
namespace {

qsizetype editDistance(QStringView one, QStringView other)
{
    QList<qsizetype> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : one) {
        qsizetype diagonal = row[0]++;
        for (qsizetype at = 1; at <= other.size(); ++at) {
            const qsizetype replaced = diagonal + (letter.toLower() == other[at - 1].toLower() ? 0 : 1);
            diagonal = std::exchange(row[at], std::min({row[at] + 1, row[at - 1] + 1, replaced}));
        }
    }
    return row.last();
}

} // namespace

WholePattern::WholePattern(const QString &pattern)
    : m_expression(QRegularExpression::anchoredPattern(pattern), QRegularExpression::DotMatchesEverythingOption)
{}

bool isDnsLabel(const QString &text)
{
    static const WholePattern label(u"[a-z0-9]([-a-z0-9]*[a-z0-9])?"_s);
    return text.size() <= 63 && label.matches(text);
}

bool isDnsSubdomain(const QString &text)
{
    static const WholePattern name(uR"([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*)"_s);
    return text.size() <= 253 && name.matches(text);
}

bool isQualifiedName(const QString &text)
{
    static const WholePattern name(u"[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?"_s);
    const qsizetype slash = text.indexOf(u'/');
    return (slash < 0 || isDnsSubdomain(text.left(slash))) && name.matches(text.mid(slash + 1));
}

QString closestSpelling(const QString &word, const QStringList &candidates)
{
    QString closest;
    qsizetype best = word.size() < 12 ? 3 : 4;
    for (const QString &candidate : candidates) {
        if (std::abs(candidate.size() - word.size()) >= best)
            continue;
        if (const qsizetype distance = editDistance(word, candidate); distance < best) {
            best = distance;
            closest = candidate;
        }
    }
    return closest;
}

} // namespace gatehouse
