#include "Pem.h"

#include <QByteArrayView>

#include <optional>

namespace gatehouse {
namespace {

constexpr QByteArrayView beginMarker = "-----BEGIN ";
constexpr QByteArrayView endMarker = "-----END ";
constexpr QByteArrayView markerDashes = "-----";

QByteArray withoutTrailingSpace(QByteArray line)
{
    while (line.endsWith('\r') || line.endsWith(' ') || line.endsWith('\t'))
        line.chop(1);
    return line;
}

std::optional<QByteArray> strictBase64(QByteArray body)
{
    body.removeIf([](char byte) { return byte == ' ' || byte == '\t' || byte == '\r'; });
    const auto decoded = QByteArray::fromBase64Encoding(body, QByteArray::AbortOnBase64DecodingErrors);
    return decoded && body.size() % 4 == 0 ? std::optional(*decoded) : std::nullopt;
}

} // namespace

QList<PemBlock> readPem(const QByteArray &text)
{
    QList<PemBlock> blocks;
    std::optional<PemBlock> open;
    QByteArray body;
    for (const QByteArray &rawLine : text.split('\n')) {
        const QByteArray line = withoutTrailingSpace(rawLine);
        if (line.startsWith(beginMarker) && line.endsWith(markerDashes)) {
            open = PemBlock{line.sliced(beginMarker.size()).chopped(markerDashes.size())};
            open->isEncrypted = open->type.startsWith("ENCRYPTED ");
            body.clear();
        } else if (open && line.startsWith(endMarker)) {
            const auto der = strictBase64(body);
            if (der && line.sliced(endMarker.size()) == open->type + markerDashes.toByteArray())
                blocks.append({open->type, *der, open->isEncrypted});
            open.reset();
        } else if (open && body.isEmpty() && line.contains(':')) {
            if (line.contains("ENCRYPTED"))
                open->isEncrypted = true;
        } else {
            body += line;
        }
    }
    return blocks;
}

} // namespace gatehouse
