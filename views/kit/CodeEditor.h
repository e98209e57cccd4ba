#pragma once

#include "Settings.h"

#include <QFont>
#include <QPlainTextEdit>
#include <QString>
#include <QWidget>

namespace gatehouse {

QFont codeFont();
/// Gives an editor a fixed font, no wrapping, and a Tab key that moves on.
void makeFitForCode(QPlainTextEdit *editor, const QString &name);
QPlainTextEdit *codeEditor(const QString &name, QWidget *parent);

/// Colours keys and comments, and underlines an annotation that the controller does not know or would reject.
/// With a controller's settings, it also marks the annotations that this one would reject or ignore.
void highlightYaml(QPlainTextEdit *editor, const std::optional<ControllerSettings> &settings = std::nullopt);
void highlightDiff(QPlainTextEdit *editor);

} // namespace gatehouse
