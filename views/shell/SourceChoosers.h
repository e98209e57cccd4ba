#pragma once

#include "Clusters.h"

class QWidget;

namespace gatehouse {

// The dialogs that end in opening a source. `options` are those that it inherits.

/// Manifests or a snapshot.
void chooseFiles(Clusters &clusters, const SessionOptions &options, QWidget *parent);
/// A folder of manifests, and one of its overlays if it has several.
void chooseRepository(Clusters &clusters, const SessionOptions &options, QWidget *parent);
/// A connection that is in no kubeconfig.
void chooseConnection(Clusters &clusters, const SessionOptions &options, QWidget *parent);

} // namespace gatehouse
