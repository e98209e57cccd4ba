#pragma once

#include "CommandLine.h"
#include "Invocation.h"
#include "Manifest.h"
#include "Preview.h"

#include <QList>
#include <QStringList>

namespace gatehouse {

/// -o with all that printPreview() takes.
Flag pipelineOutputFlag();

/// As -o asks. `sources` say what was compared, and `files` are where SARIF finds its lines.
void printPreview(Invocation &invocation, const Preview &preview, const QStringList &sources,
                  const QList<TextFile> &files);

} // namespace gatehouse
