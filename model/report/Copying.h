#pragma once

#include "Kubeconfig.h"
#include "Object.h"

#include <QString>

// Text for the clipboard. Whatever a cluster has put into it stays text where it is pasted.
namespace gatehouse {

/// A command that prints the object from the same cluster, whichever context is current. For a Secret, no values.
QString kubectlLine(const KubeconfigChoice &cluster, const QString &context, const ObjectRef &ref);

} // namespace gatehouse
