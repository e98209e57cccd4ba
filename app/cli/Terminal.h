#pragma once

#include <QObject>
#include <QString>

namespace gatehouse {

/// Whether standard output is a terminal whose user has not asked for NO_COLOR.
bool wantsColour();
/// Colours the marks of a report, the lines of a diff, and headings. The text must hold no escape of its own.
QString coloured(const QString &text);

/// A line on a terminal's standard error that says how long something has been going on. It appears after a
/// second, and is wiped when this object goes or something else is written.
QObject *showProgress(const QString &activity, QObject *parent);
void wipeProgress();

} // namespace gatehouse
