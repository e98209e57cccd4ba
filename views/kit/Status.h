#pragma once

#include "Finding.h"

#include <QColor>
#include <QIcon>
#include <QList>
#include <QString>

namespace gatehouse {

/// From the least to the most urgent.
enum class Status { Inactive, Ok, Note, Pending, Unknown, Warning, Error };

Status statusOf(Severity severity);
/// The gravest of them, or Ok.
Status statusOf(const QList<Finding> &findings);
inline bool needsAttention(Status status)
{
    return status >= Status::Warning;
}

/// A status is never shown by its colour alone.
QString wordFor(Status status);
QColor colourFor(Status status);
QIcon iconFor(Status status);
QIcon tintedIcon(const QString &name, const QColor &colour);
/// A background that hints at the status and keeps ordinary text readable.
QColor washFor(Status status);

} // namespace gatehouse
