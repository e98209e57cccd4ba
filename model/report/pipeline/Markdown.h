#pragma once

#include "Preview.h"
#include "Report.h"

#include <QString>
#include <QStringList>

// For a comment on a pull request, in the user's language: the verdict, a table of routes, and the rest folded.
namespace gatehouse {

QString toMarkdown(const Report &report);
/// `sources` say what was compared.
QString toMarkdown(const Preview &preview, const QStringList &sources);

} // namespace gatehouse
