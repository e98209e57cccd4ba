#pragma once

#include "ObjectChange.h"
#include "Phrase.h"
#include "Preview.h"

#include <QList>

namespace gatehouse {

/// What the diff of one object does not show. The preview must have its impact.
QList<Phrase> notesOn(const ObjectChange &change, const Preview &preview);

/// What the rollout of a ReplicationController would break. Its lesser concerns are among the notes.
QList<Phrase> rolloutDisruptionsOf(const ObjectChange &change);

} // namespace gatehouse
