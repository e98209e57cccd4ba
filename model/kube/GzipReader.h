#pragma once

#include <QByteArray>

#include <memory>

class QIODevice;

namespace gatehouse {

/// Unpacks a gzip stream as it arrives. Qt could do that itself, but it unpacks everything twice and holds
/// 256 KiB for each packet meanwhile, which comes to 130 MB for a list of 50,000 pods.
class GzipReader
{
public:
    /// The source must outlive it.
    explicit GzipReader(QIODevice &source);
    ~GzipReader();
    Q_DISABLE_COPY_MOVE(GzipReader)

    /// As QIODevice::read(): 0 where more has to arrive first, and -1 where the stream is damaged.
    qint64 read(char *data, qint64 room);
    /// Whether what has been read ends with a checksum that holds.
    [[nodiscard]] bool isWhole() const { return m_isWhole; }

private:
    struct Stream;

    QIODevice &m_source;
    std::unique_ptr<Stream> m_stream;
    QByteArray m_packed;
    bool m_isWhole = false;
};

} // namespace gatehouse
