#pragma once

#include "Object.h"

#include <QByteArrayView>
#include <QString>

#include <tl/expected.hpp>

#include <memory>

namespace gatehouse {

struct DecodeError {
    QString pointer; ///< A JSON pointer to the faulty field.
    QString problem;

    /// "spec.rules[0].host: it must be…"
    [[nodiscard]] QString toString() const;
};

template <typename T>
using Decoded = tl::expected<T, DecodeError>;

struct TypeMeta {
    QString apiVersion;
    QString kind;
};

/// One line of a watch.
struct WatchEvent {
    enum class Type { Changed, Deleted, Bookmark, Error };

    Type type = Type::Changed;
    std::shared_ptr<Object> object; ///< For Changed and Deleted.
    QString resourceVersion;
    QString errorMessage;
};

/// Turns JSON into slim objects, whether it comes from a file or from an API server. It reuses its
/// buffers, so each thread needs its own.
class Decoder
{
public:
    Decoder();
    ~Decoder();
    Q_DISABLE_COPY_MOVE(Decoder)

    [[nodiscard]] Decoded<TypeMeta> typeOf(QByteArrayView json);
    [[nodiscard]] Decoded<std::shared_ptr<Object>> object(QByteArrayView json, Kind kind, const QString &apiVersion);
    [[nodiscard]] Decoded<WatchEvent> watchEvent(QByteArrayView json, Kind kind, const QString &apiVersion);

private:
    struct Parser;
    std::unique_ptr<Parser> m_parser;
};

} // namespace gatehouse
