#include "LocationIndex.h"

#include "Tr.h"

#include <QByteArrayList>
#include <QByteArrayView>
#include <QHash>
#include <QRegularExpression>
#include <QString>

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

/// The plain texts that every match of a pattern holds, in lower case.
struct RequiredTexts {
    QByteArray start;
    QByteArrayList all; ///< The start among them.
};

/// Reads a pattern's outermost level. Where it is not sure, it requires nothing.
class RequiredTextFinder
{
public:
    explicit RequiredTextFinder(QByteArray pattern) : m_pattern(std::move(pattern)) {}

    RequiredTexts find()
    {
        // These hide brackets, take arguments or make blanks meaningless.
        static const QRegularExpression unusual(uR"(\\[^[:punct:]dDwWsSbB]|\(\?C|\(\*|\[\^?\]|\[:|#|\s)"_s);
        if (!m_pattern.startsWith('^') || QString::fromUtf8(m_pattern).contains(unusual))
            return {};
        for (m_at = 1; m_at < m_pattern.size(); ++m_at) {
            // What follows it escapes all that went before.
            if (m_pattern[m_at] == '|')
                return {};
            readItem();
        }
        endText();
        RequiredTexts texts{m_texts.first(), m_texts};
        texts.all.removeAll(QByteArray());
        return texts;
    }

private:
    void endText() { m_texts.append(std::exchange(m_text, {}).toLower()); }

    void readItem()
    {
        const char letter = m_pattern[m_at];
        const char next = m_at + 1 < m_pattern.size() ? m_pattern[m_at + 1] : '\0';
        if (letter == '\\' && std::ispunct(static_cast<uchar>(next))) {
            m_text += m_pattern[++m_at];
            return;
        }
        if (!QByteArrayView(R"(\^$.[()?*+{)").contains(letter)) {
            m_text += letter;
            return;
        }
        // The letter before these may be absent.
        if (letter == '?' || letter == '*' || letter == '{')
            m_text.chop(1);
        endText();
        if (letter == '\\')
            ++m_at;
        else if (letter == '{')
            skipCount();
        else if (letter == '[')
            skipClass();
        else if (letter == '(')
            skipGroup();
    }

    void skipCount()
    {
        while (m_at + 1 < m_pattern.size() && QByteArrayView("0123456789,}").contains(m_pattern[m_at + 1]))
            ++m_at;
    }

    void skipClass()
    {
        for (++m_at; m_at < m_pattern.size() && m_pattern[m_at] != ']'; ++m_at) {
            if (m_pattern[m_at] == '\\')
                ++m_at;
        }
    }

    void skipGroup()
    {
        for (++m_at; m_at < m_pattern.size() && m_pattern[m_at] != ')'; ++m_at) {
            if (m_pattern[m_at] == '\\')
                ++m_at;
            else if (m_pattern[m_at] == '[')
                skipClass();
            else if (m_pattern[m_at] == '(')
                skipGroup();
        }
    }

    QByteArray m_pattern;
    qsizetype m_at = 0;
    QByteArray m_text;
    QByteArrayList m_texts;
};

} // namespace

QByteArray literalStartOf(const Location &location)
{
    const QByteArray text = location.location.toUtf8();
    return location.isRegex() ? RequiredTextFinder(text).find().start : text.toLower();
}

void LocationTexts::TextIndex::insert(const QByteArray &text, qsizetype place)
{
    places.insert(text, place);
    lengths.insert(text.size());
}

QList<qsizetype> LocationTexts::TextIndex::leadingTo(const QByteArray &text) const
{
    QList<qsizetype> found;
    for (const qsizetype length : lengths) {
        if (length > text.size())
            break;
        found += places.values(text.first(length));
    }
    return found;
}

LocationTexts::LocationTexts(const QList<const Location *> &locations)
{
    QList<std::pair<qsizetype, QByteArrayList>> patterns;
    QHash<QByteArray, int> counts;
    for (qsizetype place = 0; place < locations.size(); ++place) {
        const Location &location = *locations[place];
        if (!location.isRegex()) {
            m_literals.insert(literalStartOf(location), place);
            continue;
        }
        const RequiredTexts texts = RequiredTextFinder(location.location.toUtf8()).find();
        m_patternsByStart.insert(texts.start, place);
        patterns.append({place, texts.all});
        for (const QByteArray &text : texts.all)
            ++counts[text];
    }
    for (const auto &[place, texts] : std::as_const(patterns)) {
        const auto rarest = std::ranges::min_element(texts, {}, [&](const QByteArray &text) { return counts[text]; });
        if (rarest == texts.end())
            m_otherPatterns.append(place);
        else
            m_patternsByText.insert(*rarest, place);
    }
}

QList<qsizetype> LocationTexts::candidatesFor(const QByteArray &uri) const
{
    const QByteArray text = uri.toLower();
    QList<qsizetype> places = m_literals.leadingTo(text + '/') + m_otherPatterns;
    for (qsizetype at = 0; at < text.size() && !m_patternsByText.lengths.empty(); ++at)
        places += m_patternsByText.leadingTo(text.sliced(at));
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());
    return places;
}

QList<qsizetype> LocationTexts::overlapping(const QByteArray &start) const
{
    QList<qsizetype> places;
    for (const TextIndex *index : {&m_literals, &m_patternsByStart}) {
        places += index->leadingTo(start);
        const auto end = index->places.end();
        for (auto each = index->places.upperBound(start); each != end && each.key().startsWith(start); ++each)
            places.append(*each);
    }
    std::ranges::sort(places);
    return places;
}

} // namespace gatehouse
