#pragma once

#include "Decoder.h"
#include "Result.h"

#include <QJsonObject>

#include <functional>

namespace gatehouse {

inline constexpr qint64 maxFileBytes = qint64(1) << 30;

/// A file's name, for messages, and its text as UTF-8 with LF line ends.
struct TextFile {
    QString name;
    QByteArray text;

    /// Takes UTF-8, or UTF-16 with a byte order mark.
    static TextFile fromBytes(const QString &name, QByteArray bytes);
    /// "-" is standard input.
    [[nodiscard]] static Result<TextFile> read(const QString &path);

    /// An error that names this file and a line of it.
    [[nodiscard]] tl::unexpected<Error> errorAt(int line, const QString &problem) const;
    /// The one YAML or JSON mapping that the file holds; empty for an empty file.
    [[nodiscard]] Result<QJsonObject> toObject() const;
};

/// One object of a file.
struct Manifest {
    TypeMeta type;
    QByteArray json;
    std::shared_ptr<Object> object; ///< Null for a kind that Gatehouse does not read.
};

/// The files that kubectl would read: each path itself, or the .yaml, .yml and .json files below it.
[[nodiscard]] Result<QStringList> manifestFiles(const QStringList &paths);

/// Hands over each object of a file in turn, Lists unpacked, until the first error.
[[nodiscard]] Result<void> readManifests(const TextFile &file, const QString &defaultNamespace,
                                         const std::function<void(Manifest)> &take);

} // namespace gatehouse
