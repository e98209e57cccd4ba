#pragma once

#include <QByteArray>
#include <QMap>

namespace gatehouse::fuzz {

/// Each takes any bytes, and ends the program if what parses them crashes or breaks a promise.
/// The folder of the same name holds its first inputs, and every one that has ever found a fault.
const QMap<QByteArray, void (*)(const QByteArray &)> &targets();

} // namespace gatehouse::fuzz
