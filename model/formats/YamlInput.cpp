#include "YamlInput.h"

#include "Tr.h"
#include "YamlReader.h"

#include <QRegularExpression>

#include <algorithm>
#include <string_view>
#include <utility>

namespace gatehouse {
namespace {

constexpr qsizetype yamlPieceSize = 4096;

QByteArrayView takeLine(QByteArrayView &text)
{
    const qsizetype lineBreak = text.indexOf('\n');
    const QByteArrayView line = lineBreak < 0 ? text : text.first(lineBreak);
    text = text.sliced(std::min(line.size() + 1, text.size()));
    return line;
}

bool isBlankOrComment(QByteArrayView line)
{
    return line.trimmed().isEmpty() || line.trimmed().startsWith('#');
}

/// Our patterns look for what a line leaves open, and would take too long on all of a very long one.
QString endOfLine(QByteArrayView line)
{
    return QString::fromUtf8(line.last(std::min(line.size(), yamlPieceSize)));
}

/// Whether a token may begin with this byte.
bool isYamlMark(char byte)
{
    return std::string_view(",[{:?&*!\"'").find(byte) != std::string_view::npos;
}

} // namespace

YamlInput::YamlInput(QByteArrayView text)
{
    QByteArrayView content = text;
    while (!content.isEmpty()) {
        QByteArrayView rest = content;
        const QByteArrayView line = takeLine(rest);
        if (!isBlankOrComment(line))
            break;
        content = rest;
    }
    m_parts.append(text.chopped(content.size()));
    // A document in braces might be a key, so yaml-cpp would collect all of it. After a document marker it cannot be.
    if (content.trimmed().startsWith('{'))
        m_parts.append("--- ");
    m_parts.append(content);
    // yaml-cpp lets the end of its input close a quote. Before a document marker it does not.
    m_parts.append(text.endsWith('\n') ? "---\n" : "\n---\n");
}

YamlInput::int_type YamlInput::underflow()
{
    if (m_excess.isEmpty() && m_objectBytes > maxObjectBytes + 2 * yamlPieceSize)
        m_excess = objectTooLarge();
    if (m_excess.isEmpty() && m_marksSinceEvent > maxValues)
        m_excess = tooManyValues();
    m_piece.resize(0);
    while (!m_parts.isEmpty() && m_piece.size() < yamlPieceSize && m_excess.isEmpty()) {
        const QByteArrayView part = m_parts.takeFirst();
        const qsizetype taken = std::min(part.size(), yamlPieceSize - m_piece.size());
        m_piece.append(part.first(taken));
        if (taken < part.size())
            m_parts.prepend(part.sliced(taken));
    }
    if (m_piece.isEmpty())
        return traits_type::eof();
    m_objectBytes += m_piece.size();
    m_marksSinceEvent += std::ranges::count_if(std::as_const(m_piece), isYamlMark);
    setg(m_piece.data(), m_piece.data(), m_piece.data() + m_piece.size());
    return traits_type::to_int_type(m_piece.front());
}

// Inside a block scalar, a quoted one or brackets, tabs are content.
std::optional<int> lineIndentedByTab(QByteArrayView text)
{
    static const QRegularExpression opensScalar(
        uR"((^|\s)[|>][-+0-9]*\s*(#.*)?$|[:-]\s+("[^"]*|'[^']*|[[{][^\]}]*)$|^\s*[[{])"_s);
    if (!text.contains('\t'))
        return std::nullopt;
    std::optional<qsizetype> openedAt;
    for (int number = 0; !text.isEmpty(); ++number) {
        const QByteArrayView line = takeLine(text);
        if (isBlankOrComment(line))
            continue;
        const qsizetype indent = std::ranges::find_if(line, [](char byte) { return byte != ' '; }) - line.begin();
        if (openedAt && indent > *openedAt)
            continue;
        if (line[indent] == '\t')
            return number;
        if (line.startsWith('{'))
            return std::nullopt;
        openedAt = opensScalar.match(endOfLine(line)).hasMatch() ? std::optional(indent) : std::nullopt;
    }
    return std::nullopt;
}

std::optional<int> lineOfOpenQuote(QByteArrayView text)
{
    static const QRegularExpression unclosed(uR"re((^|[:,[{-])\s*("([^"\\]|\\.)*|'([^']|'')*)$)re"_s);
    std::optional<int> found;
    for (int number = 0; !text.isEmpty(); ++number) {
        const QByteArrayView line = takeLine(text);
        if (!isBlankOrComment(line) && unclosed.match(endOfLine(line)).hasMatch())
            found = number;
    }
    return found;
}

} // namespace gatehouse
