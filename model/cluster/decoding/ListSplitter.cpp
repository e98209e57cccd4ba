#include "ListSplitter.h"

#include <utility>

#ifdef __SSE2__
#include "YamlReader.h"

#include <emmintrin.h>
#endif

namespace gatehouse {
namespace {

constexpr int itemsDepth = 2;

bool isJsonSpace(char byte)
{
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

bool endsWithItemsKey(QByteArrayView envelope)
{
    const QByteArrayView head = envelope.trimmed();
    return head.endsWith(':') && head.chopped(1).trimmed().endsWith("\"items\"");
}

constexpr qsizetype blockSize = 16;

/// Follows strings and brackets sixteen bytes at a time, up to a block in which a backslash stands or the item
/// may end. It says how far it got.
qsizetype skipBlocks([[maybe_unused]] QByteArrayView bytes, [[maybe_unused]] bool &inString,
                     [[maybe_unused]] int &depth)
{
    qsizetype at = 0;
#ifdef __SSE2__
    for (; at + blockSize <= bytes.size(); at += blockSize) {
        const __m128i block = _mm_loadu_si128(reinterpret_cast<const __m128i *>(bytes.data() + at));
        // Square and curly brackets differ in one bit.
        const __m128i folded = _mm_or_si128(block, _mm_set1_epi8(0x20));
        const auto placesOf = [](__m128i in, char byte) {
            return static_cast<unsigned>(_mm_movemask_epi8(_mm_cmpeq_epi8(in, _mm_set1_epi8(byte))));
        };
        // One bit for each byte. A running XOR of the quotes sets the bits of the bytes inside strings.
        unsigned inside = placesOf(block, '"');
        for (const unsigned shift : {1U, 2U, 4U, 8U})
            inside ^= inside << shift;
        inside = inString ? ~inside : inside;
        const unsigned opening = placesOf(folded, '{') & ~inside;
        const unsigned closing = placesOf(folded, '}') & ~inside;
        int reached = depth;
        for (unsigned rest = opening | closing; rest != 0 && reached > itemsDepth; rest &= rest - 1) {
            const unsigned firstBracket = rest & (0U - rest);
            reached += (opening & firstBracket) != 0 ? 1 : -1;
        }
        if (reached <= itemsDepth || placesOf(block, '\\') != 0)
            break;
        depth = reached;
        inString = (inside & 0x8000U) != 0;
    }
#endif
    return at;
}

} // namespace

ListSplitter::ListSplitter(Sink onItem, Sink onEnvelope)
    : m_onItem(std::move(onItem)), m_onEnvelope(std::move(onEnvelope))
{}

bool ListSplitter::feed(QByteArrayView chunk)
{
    while (!chunk.isEmpty() && !m_failed) {
        qsizetype used = 1;
        if (m_inItem || (m_inItems && chunk.front() == '{'))
            used = feedItem(chunk);
        else if (m_inItems)
            feedBetweenItems(chunk.front());
        else
            feedEnvelope(chunk.front());
        m_offset += used;
        chunk = chunk.sliced(used);
        if (m_item.size() > maxObjectBytes || m_envelope.size() > maxObjectBytes)
            m_failed = true;
    }
    return !m_failed;
}

inline bool ListSplitter::track(char byte)
{
    if (m_inString) {
        m_inString = m_escaped || byte != '"';
        m_escaped = !m_escaped && byte == '\\';
        return false;
    }
    if (byte == '"')
        m_inString = true;
    else if (byte == '{' || byte == '[')
        ++m_depth;
    else if (byte == '}' || byte == ']')
        --m_depth;
    return true;
}

qsizetype ListSplitter::feedItem(QByteArrayView chunk)
{
    if (!m_inItem)
        m_itemOffset = m_offset;
    m_inItem = true;
    qsizetype slowUntil = 0; // The block that skipBlocks() stopped at is read byte by byte.
    for (qsizetype at = 0; at < chunk.size(); ++at) {
        if (at >= slowUntil && !m_escaped) {
            at += skipBlocks(chunk.sliced(at).chopped(1), m_inString, m_depth);
            slowUntil = at + blockSize;
        }
        if (!track(chunk[at]) || m_depth != itemsDepth)
            continue;
        const QByteArrayView rest = chunk.first(at + 1);
        if (m_item.isEmpty()) {
            m_onItem(rest, m_itemOffset);
        } else {
            m_item.append(rest);
            m_onItem(m_item, m_itemOffset);
        }
        m_item.resize(0);
        m_inItem = false;
        return rest.size();
    }
    m_item.append(chunk);
    return chunk.size();
}

void ListSplitter::feedBetweenItems(char byte)
{
    if (byte == ']') {
        m_inItems = false;
        feedEnvelope(byte);
    } else if (byte != ',' && !isJsonSpace(byte)) {
        m_failed = true;
    }
}

void ListSplitter::feedEnvelope(char byte)
{
    if (m_depth == 0) {
        if (byte != '{') {
            m_failed = !isJsonSpace(byte);
            return;
        }
        m_envelopeOffset = m_offset;
    }
    const bool isStructure = track(byte);
    m_inItems = isStructure && byte == '[' && m_depth == itemsDepth && endsWithItemsKey(m_envelope);
    m_envelope.append(byte);
    if (m_depth == 0) {
        m_onEnvelope(m_envelope, m_envelopeOffset);
        m_envelope.resize(0);
    }
}

} // namespace gatehouse
