#pragma once

#include "Analysis.h"
#include "Callback.h"
#include "Change.h"
#include "Finding.h"
#include "Object.h"
#include "Session.h"

#include <QJsonObject>
#include <QObject>
#include <QStringList>

namespace gatehouse {

/// Whether a finding has a fix that needs no decision of the operator's. It is pure.
bool hasMechanicalFix(const Analysis &selected, const Finding &finding);

/// The manifests of that fix, as YAML. It writes nothing. The session must outlive the owner.
void mechanicalFix(const Session &session, const Finding &finding, QObject *owner, const Callback<EditableText> &done);

/// A Secret with a new certificate chain and key from PEM files, and all else as it is. One file may hold both.
[[nodiscard]] Result<QJsonObject> withCertificate(const ObjectKey &key, const QJsonObject &current,
                                                  const QStringList &pemFiles);

} // namespace gatehouse
