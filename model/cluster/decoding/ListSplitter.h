#pragma once

#include <QByteArray>
#include <QByteArrayView>

#include <functional>

namespace gatehouse {

/// Cuts a stream of JSON objects into the members of their `items` and what remains, without parsing
/// either, so that a list of any size is read in the memory of one item.
class ListSplitter
{
public:
    /// Offsets count from the start of the stream. The bytes last only for the call.
    using Sink = std::function<void(QByteArrayView json, qint64 offset)>;

    /// `onEnvelope` gets each top-level object, its `items` emptied, after those items.
    ListSplitter(Sink onItem, Sink onEnvelope);

    /// False, from then on, once the stream is not a series of objects or one of them is too large.
    bool feed(QByteArrayView chunk);
    /// Whether the stream could end here.
    [[nodiscard]] bool isBetweenObjects() const { return m_depth == 0 && !m_failed; }
    [[nodiscard]] qint64 offset() const { return m_offset; }

private:
    qsizetype feedItem(QByteArrayView chunk);
    void feedEnvelope(char byte);
    void feedBetweenItems(char byte);
    /// Follows strings and brackets. False for a byte that is part of a string.
    bool track(char byte);

    Sink m_onItem;
    Sink m_onEnvelope;
    QByteArray m_envelope;
    QByteArray m_item;
    qint64 m_offset = 0;
    qint64 m_envelopeOffset = 0;
    qint64 m_itemOffset = 0;
    int m_depth = 0;
    bool m_inString = false;
    bool m_escaped = false;
    bool m_inItems = false;
    bool m_inItem = false;
    bool m_failed = false;
};

} // namespace gatehouse
