#pragma once

#include "Callback.h"
#include "Object.h"
#include "Session.h"

#include <QJsonObject>
#include <QList>
#include <QObject>

namespace gatehouse {

/// The State keeps only slim objects. This gets their full text, from the cluster or from the files again. An
/// object that is not there is empty. The session must outlive the owner.
void readFullText(const Session &session, const QList<ObjectRef> &refs, QObject *owner,
                  const Callback<QList<QJsonObject>> &done);

} // namespace gatehouse
