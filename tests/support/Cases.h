#pragma once

#include "HttpRequest.h"
#include "Object.h"

#include <QJsonObject>
#include <QJsonValue>
#include <QStringList>

namespace gatehouse::test {

/// A state from tests/cases, and what the real controller made of it.
struct Case {
    QString yaml;
    StringMap flags;
    QJsonObject expected;

    /// By its name below tests/cases, without the extension.
    static Case load(const QString &name);
};

/// One of a case's `requests`.
HttpRequest requestOf(const QJsonValue &recorded);

/// A data row for each case of these folders, with the column `name`.
void addCaseRows(const QStringList &folders);

/// A line for each field of `expected` that `actual` lacks or contradicts. Lists of objects may be in any order.
QStringList mismatches(const QString &where, const QJsonValue &expected, const QJsonValue &actual);

} // namespace gatehouse::test
