#pragma once

#include "Finding.h"
#include "Manifest.h"
#include "Result.h"

#include <QList>
#include <QString>

namespace gatehouse {

/// A finding that somebody has decided to live with.
struct Acceptance {
    QString code;
    QString name;
    QString kind; ///< Empty, like the host and the path: any.
    QString host;
    QString path;
    QString reason;

    [[nodiscard]] bool covers(const Finding &finding) const;
};

/// Reads the file of `report --accept`, whose format is in docs/findings.md.
[[nodiscard]] Result<QList<Acceptance>> readAcceptances(const TextFile &file);

} // namespace gatehouse
