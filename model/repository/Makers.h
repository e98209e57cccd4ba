#pragma once

#include "Manifest.h"
#include "Secret.h"
#include "UnreadPart.h"

#include <QList>
#include <QString>
#include <QStringList>

#include <memory>

namespace gatehouse {

/// What other projects' objects will make once they are applied.
struct Made {
    QList<std::shared_ptr<Secret>> secrets; ///< By SealedSecrets and ExternalSecrets.
    QList<UnreadPart> unread;               ///< By Flux, Argo CD and k3s.
    QList<Manifest> pods;                   ///< One for each workload of a kind that Gatehouse does not read.

    /// For a manifest without an object.
    void take(const Manifest &manifest, const QString &file, const QString &defaultNamespace);
    /// Forgets what is built from one of these folders, which have been read.
    void forgetBuiltFrom(const QStringList &folders);
};

} // namespace gatehouse
