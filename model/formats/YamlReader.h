#pragma once

#include "YamlNode.h"

#include <QByteArrayView>
#include <QString>

#include <tl/expected.hpp>

namespace gatehouse {

/// No API server stores an object near this size; its own limit is 1.5 MiB.
inline constexpr qsizetype maxObjectBytes = qsizetype(32) << 20;
inline constexpr int maxYamlDepth = 200;
/// In one object, keys included. The API server's own limit of 1.5 MiB has no room for as many.
inline constexpr qint64 maxValues = 1'000'000;
/// What aliases may add to one document.
inline constexpr qint64 maxAliasBytes = qint64(16) << 20;

struct YamlError {
    int line = 0;
    QString problem; ///< It quotes nothing from the text, which may be a Secret.
};

/// Reads one document of UTF-8 with LF line ends, as kubectl does. Its first line is number `firstLine`.
/// The root is a child without a key; an empty document is null.
[[nodiscard]] tl::expected<YamlNode::Child, YamlError> readYaml(QByteArrayView text, int firstLine = 1);

/// Reads the documents of one input, which share a limit on what aliases add.
class YamlDocuments
{
public:
    /// As readYaml(), but the limits on size hold for each mapping under the root's `items`, which comes as a node of
    /// the type Item. The one that begins on `expandedLine` comes as a tree.
    [[nodiscard]] tl::expected<YamlNode::Child, YamlError> read(QByteArrayView text, int firstLine,
                                                                int expandedLine = 0);

private:
    qint64 m_aliasAllowance = maxAliasBytes;
};

QString objectTooLarge();
QString tooManyValues();

} // namespace gatehouse
