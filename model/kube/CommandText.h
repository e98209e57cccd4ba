#pragma once

#include "Kubeconfig.h"

#include <QString>

// Commands that Gatehouse prints for people to paste.
namespace gatehouse {

/// One word for a POSIX shell.
QString shellWord(const QString &text);

/// "gatehouse ARGUMENTS --context prod": it reaches the same cluster as the same user, whichever context is current
/// by then. `arguments` must be fit for a shell already.
QString commandText(const QString &arguments, const KubeconfigChoice &cluster);

} // namespace gatehouse
