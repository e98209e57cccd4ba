#pragma once

#include "Finding.h"
#include "Preview.h"

#include <QStringList>

#include <optional>

namespace gatehouse {

/// One heading of a preview and what stands under it, for the window and the terminal alike.
struct PreviewSection {
    QString title;
    QStringList lines;
    std::optional<Severity> severity;
};

/// The effect on traffic, the gravest first. The diffs are not part of it.
QList<PreviewSection> effectSections(const Preview &preview);
/// Each object's heading and diff.
QString diffText(const Preview &preview);

} // namespace gatehouse
