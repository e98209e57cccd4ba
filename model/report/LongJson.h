#pragma once

#include <QByteArray>
#include <QJsonObject>
#include <QMap>
#include <QString>

#include <functional>

// A document with long lists is written piece by piece, with the bytes that QJsonDocument would give for the whole.
namespace gatehouse {

struct LongList {
    qsizetype size = 0;
    /// As asListItem() gives it. It is called on several threads at once.
    std::function<QByteArray(qsizetype)> textAt;
};

/// With the indentation of an item in one of a document's top lists.
QByteArray asListItem(const QJsonObject &item);

/// Writes `frame` with these lists added to it.
void writeLongJson(QJsonObject frame, const QMap<QString, LongList> &lists,
                   const std::function<void(const QByteArray &)> &write);

} // namespace gatehouse
