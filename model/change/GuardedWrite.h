#pragma once

#include "ObjectChange.h"

namespace gatehouse {

/// An object that is being deleted counts as absent.
QJsonObject livingContentOf(const QJsonObject &object);

/// Reads an object again, and hands it on only if its content is that of `change.current`. Else it is a Conflict.
void readUnchanged(const Writer &writer, const ObjectChange &change, const Callback<QJsonObject> &done);

/// Writes or deletes one object, unless its content is no longer that of `change.current`; a change of its status
/// does not count. `done` gets the object as it is afterwards. A write whose reply is lost is read back, never sent
/// again.
void writeGuarded(const Writer &writer, const ObjectChange &change, Writer::Conflicts conflicts,
                  const Callback<QJsonObject> &done);

} // namespace gatehouse
