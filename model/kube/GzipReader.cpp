#include "GzipReader.h"

#include <QIODevice>

#include <zlib.h>

#include <algorithm>

namespace gatehouse {

struct GzipReader::Stream : z_stream {
};

GzipReader::GzipReader(QIODevice &source)
    : m_source(source), m_stream(std::make_unique<Stream>()), m_packed(1 << 14, Qt::Uninitialized)
{
    constexpr int gzipHeader = 16;
    // Should this fail, so does every inflate().
    inflateInit2(m_stream.get(), MAX_WBITS + gzipHeader);
}

GzipReader::~GzipReader()
{
    inflateEnd(m_stream.get());
}

qint64 GzipReader::read(char *data, qint64 room)
{
    z_stream &stream = *m_stream;
    stream.next_out = reinterpret_cast<Bytef *>(data);
    stream.avail_out = static_cast<uInt>(room);
    while (stream.avail_out > 0) {
        if (stream.avail_in == 0) {
            stream.next_in = reinterpret_cast<Bytef *>(m_packed.data());
            stream.avail_in = static_cast<uInt>(std::max<qint64>(m_source.read(m_packed.data(), m_packed.size()), 0));
        }
        if (m_isWhole && stream.avail_in == 0)
            break;
        // One stream may follow another.
        if (m_isWhole)
            inflateReset(&stream);
        const int outcome = inflate(&stream, Z_NO_FLUSH);
        m_isWhole = outcome == Z_STREAM_END;
        if (outcome == Z_BUF_ERROR)
            break;
        if (outcome != Z_OK && !m_isWhole)
            return -1;
    }
    return room - stream.avail_out;
}

} // namespace gatehouse
