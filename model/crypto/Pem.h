#pragma once

#include <QByteArray>
#include <QList>

namespace gatehouse {

struct PemBlock {
    QByteArray type;
    QByteArray der;
    bool isEncrypted = false;
};

/// The blocks that Go finds. It is stricter than OpenSSL: a marker must have its line to itself, so a
/// byte order mark or a missing line break between two certificates makes it pass over a block.
QList<PemBlock> readPem(const QByteArray &text);

} // namespace gatehouse
