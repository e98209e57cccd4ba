#include "LabelSelector.h"

#include "Names.h"

#include <QRegularExpression>

#include <algorithm>

namespace gatehouse {

bool selects(const StringMap &selector, const StringMap &labels)
{
    for (auto wanted = selector.cbegin(); wanted != selector.cend(); ++wanted) {
        const auto found = labels.constFind(wanted.key());
        if (found == labels.cend() || *found != *wanted)
            return false;
    }
    return true;
}

QString selectorText(const StringMap &selector)
{
    QStringList pairs;
    for (const auto &[key, value] : selector.asKeyValueRange())
        pairs.append(key + u'=' + value);
    return pairs.join(u',');
}

std::optional<LabelSelector> LabelSelector::parse(const QString &text)
{
    static const QRegularExpression outerComma(uR"(,(?![^(]*\)))"_s);
    static const WholePattern presence(uR"((!?)\s*([-\w./]+))"_s);
    static const WholePattern comparison(uR"(([-\w./]+)\s*(==?|!=)\s*([-\w.]*))"_s);
    static const WholePattern membership(uR"(([-\w./]+)\s+(in|notin)\s*\(([-\w.,\s]*)\))"_s);

    LabelSelector selector;
    for (const QString &part : text.split(outerComma, Qt::SkipEmptyParts)) {
        const QString term = part.trimmed();
        if (const auto bare = presence.match(term); bare.hasMatch())
            selector.m_requirements.append({bare.captured(2), std::nullopt, bare.captured(1) == u'!'});
        else if (const auto one = comparison.match(term); one.hasMatch())
            selector.m_requirements.append({one.captured(1), QStringList{one.captured(3)}, one.captured(2) == "!="_L1});
        else if (const auto set = membership.match(term); set.hasMatch())
            selector.m_requirements.append(
                {set.captured(1), set.captured(3).remove(u' ').split(u','), set.captured(2) == "notin"_L1});
        else
            return std::nullopt;
    }
    return selector;
}

bool LabelSelector::matches(const StringMap &labels) const
{
    return std::ranges::all_of(m_requirements, [&](const Requirement &rule) {
        const bool holds = labels.contains(rule.key) && (!rule.values || rule.values->contains(labels[rule.key]));
        return holds != rule.negated;
    });
}

} // namespace gatehouse
