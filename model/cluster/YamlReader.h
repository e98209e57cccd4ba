#pragma once

#include "YamlNode.h"

#include <tl/expected.hpp>

namespace gatehouse {

inline constexpr int maxYamlDepth = 200;
/// What aliases may add to one document.
inline constexpr qint64 maxAliasBytes = qint64(16) << 20;

struct YamlError {
    int line = 0;
    QString problem; ///< It quotes nothing from the text, which may be a Secret.
};

/// Reads one document of UTF-8 with LF line ends, as kubectl does. Its first line is number `firstLine`.
/// The root is a child without a key; an empty document is null.
[[nodiscard]] tl::expected<YamlNode::Child, YamlError> readYaml(QByteArrayView text, int firstLine = 1);

} // namespace gatehouse
