#include "LongJson.h"

#include <QFuture>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonValue>
#include <QQueue>
#include <QtConcurrentRun>

#include <algorithm>

namespace gatehouse {
namespace {

QByteArray textOfItems(const LongList &list, qsizetype first, qsizetype end)
{
    QByteArray text;
    for (qsizetype at = first; at < end; ++at)
        text += list.textAt(at) + (at + 1 < list.size ? ",\n" : "\n");
    return text;
}

/// The pool makes a few batches ahead of the one that is being written.
void writeItems(const LongList &list, const std::function<void(const QByteArray &)> &write)
{
    constexpr qsizetype batchSize = 32;
    constexpr qsizetype mostAhead = 8;
    QQueue<QFuture<QByteArray>> coming;
    for (qsizetype first = 0; first < list.size; first += batchSize) {
        const qsizetype end = std::min(first + batchSize, list.size);
        coming.enqueue(QtConcurrent::run([&list, first, end] { return textOfItems(list, first, end); }));
        if (coming.size() > mostAhead)
            write(coming.dequeue().result());
    }
    while (!coming.isEmpty())
        write(coming.dequeue().result());
}

} // namespace

QByteArray asListItem(const QJsonObject &item)
{
    // Within two arrays it gets the indentation that it needs.
    const QByteArray nested = QJsonDocument(QJsonArray{QJsonValue(QJsonArray{item})}).toJson();
    return nested.sliced(qstrlen("[\n    [\n")).chopped(qstrlen("\n    ]\n]\n"));
}

void writeLongJson(QJsonObject frame, const QMap<QString, LongList> &lists,
                   const std::function<void(const QByteArray &)> &write)
{
    for (const auto &[key, list] : lists.asKeyValueRange())
        frame[key] = QJsonArray();
    const QByteArray text = QJsonDocument(frame).toJson();
    qsizetype written = 0;
    // Both have their keys in the order of the alphabet.
    for (const auto &[key, list] : lists.asKeyValueRange()) {
        const QByteArray opening = "\n    \"" + key.toUtf8() + "\": [\n";
        const qsizetype gap = text.indexOf(opening, written) + opening.size();
        write(text.sliced(written, gap - written));
        writeItems(list, write);
        written = gap;
    }
    write(text.sliced(written));
}

} // namespace gatehouse
