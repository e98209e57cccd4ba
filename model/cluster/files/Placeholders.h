#pragma once

#include "Decoder.h"
#include "UnreadPart.h"

#include <QByteArray>
#include <QString>

#include <optional>

namespace gatehouse {

/// For a manifest that a pipeline completes before it is applied, with envsubst or SOPS: what stands for it. That is
/// where a field that decides routes holds a placeholder or is encrypted, or the field at which decoding has failed.
/// Its file is left empty.
std::optional<UnreadPart> unfinishedManifest(const TypeMeta &type, const QByteArray &json,
                                             const std::optional<DecodeError> &fault, const QString &defaultNamespace);

} // namespace gatehouse
