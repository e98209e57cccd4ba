#pragma once

#include "Callback.h"
#include "ObjectChange.h"
#include "Writer.h"

#include <QJsonObject>

namespace gatehouse {

/// An object's content, without what Kubernetes itself keeps up to date in it. One that is being deleted counts as
/// absent.
QJsonObject livingContentOf(const QJsonObject &object);

/// The request that creates or updates the object of a change, whose stored version is `stored`.
ObjectWrite writeFor(const ObjectChange &change, const QJsonObject &stored);

/// Reads an object again, and hands it on only if its content is that of `change.current`. Else it is a Conflict.
void readUnchanged(const Writer &writer, const ObjectChange &change, const Callback<QJsonObject> &done);

/// Writes or deletes one object, unless its content is no longer that of `change.current`; a change of its status
/// does not count. `done` gets the object as it is afterwards. A write whose reply is lost is read back, never sent
/// again. The error is Unreachable only if it is not known whether the write happened.
void writeGuarded(const Writer &writer, const ObjectChange &change, const Callback<QJsonObject> &done);

} // namespace gatehouse
