#pragma once

#include "Decoder.h"
#include "Object.h"
#include "Result.h"
#include "UnreadPart.h"
#include "YamlReader.h"

#include <QByteArray>
#include <QHash>
#include <QJsonObject>
#include <QStringList>

#include <tl/expected.hpp>

#include <functional>
#include <memory>
#include <utility>

namespace gatehouse {

inline constexpr qint64 maxFileBytes = qint64(1) << 30;

/// A file's name, for messages, and its text as UTF-8 with LF line ends.
struct TextFile {
    QString name;
    QByteArray text;
    QString folder; ///< The folder that was named, where the file was found by searching one.
    /// Where the text is a tool's output: the files that it is built from, bases first.
    QStringList builtFrom;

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

/// The line of the field at a JSON pointer, or of as much of the way there as exists.
using LineFinder = std::function<int(const QString &pointer)>;

/// Reads the files of one input. They share a limit on what YAML aliases add, and those of one folder may not hold
/// differing copies of an object.
class ManifestReader
{
public:
    struct Hooks {
        /// Takes each manifest that a pipeline has yet to complete. Without it, these are read as they stand.
        std::function<void(UnreadPart)> takeUnfinished;
        /// Is shown each object with a way to its lines, which lasts only for the call.
        std::function<void(const Manifest &, const LineFinder &)> locate;
    };

    explicit ManifestReader(QString defaultNamespace, Hooks hooks = {})
        : m_defaultNamespace(std::move(defaultNamespace)), m_hooks(std::move(hooks))
    {}

    /// Hands over each object of a file in turn, Lists unpacked, until the first error.
    [[nodiscard]] Result<void> read(const TextFile &file, const std::function<void(Manifest)> &take);

private:
    struct Copy {
        QString file;
        QByteArray json;
    };

    [[nodiscard]] Result<void> checkAgainstCopies(const TextFile &file, const Manifest &manifest);

    QString m_defaultNamespace;
    Hooks m_hooks;
    YamlDocuments m_documents;
    QHash<QString, QHash<ObjectRef, Copy>> m_copies; ///< By folder.
};

/// For an input of one file.
[[nodiscard]] Result<void> readManifests(const TextFile &file, const QString &defaultNamespace,
                                         const std::function<void(Manifest)> &take);

} // namespace gatehouse
