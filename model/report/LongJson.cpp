#include "LongJson.h"

#include <QByteArrayList>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonValue>
#include <QList>
#include <QtConcurrentMap>

#include <algorithm>
#include <numeric>

namespace gatehouse {
namespace {

void writeItems(const LongList &list, const std::function<void(const QByteArray &)> &write)
{
    constexpr qsizetype batchSize = 128;
    for (qsizetype first = 0; first < list.size; first += batchSize) {
        QList<qsizetype> places(std::min(batchSize, list.size - first));
        std::iota(places.begin(), places.end(), first);
        const auto texts = QtConcurrent::blockingMapped<QByteArrayList>(places, list.textAt);
        for (qsizetype at = 0; at < texts.size(); ++at) {
            write(texts[at]);
            write(first + at + 1 < list.size ? ",\n" : "\n");
        }
    }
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
