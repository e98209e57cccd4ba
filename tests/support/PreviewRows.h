#pragma once

#include "Program.h"

#include <QString>

// Tables of changes, each with the verdict that its preview must give.
namespace gatehouse::test::previews {

void addColumns();
/// A change is YAML, or flags of `preview` that start with a dash. Both may be joined by a "|" line.
void row(const char *name, const QString &state, const QString &change, const QString &verdict,
         const QString &words = {});
void checkRow();
Ran preview(const QString &state, const QString &change);

} // namespace gatehouse::test::previews
