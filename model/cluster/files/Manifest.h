#pragma once

#include "Decoder.h"
#include "Object.h"
#include "Result.h"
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

/// Reads the files of one input. They share a limit on what YAML aliases add, and those of one folder may not hold
/// differing copies of an object.
class ManifestReader
{
public:
    explicit ManifestReader(QString defaultNamespace) : m_defaultNamespace(std::move(defaultNamespace)) {}

    /// Hands over each object of a file in turn, Lists unpacked, until the first error.
    [[nodiscard]] Result<void> read(const TextFile &file, const std::function<void(Manifest)> &take);

private:
    struct Copy {
        QString file;
        QByteArray json;
    };

    [[nodiscard]] Result<void> checkAgainstCopies(const TextFile &file, const Manifest &manifest);

    QString m_defaultNamespace;
    YamlDocuments m_documents;
    QHash<QString, QHash<ObjectRef, Copy>> m_copies; ///< By folder.
};

enum class Subfolders { Skip, Read };

/// The files that kubectl would read: each path itself, or the .yaml, .yml and .json files in it. A kustomization or a
/// Helm chart is refused, because its files are not what a cluster gets.
[[nodiscard]] Result<QStringList> manifestFiles(const QStringList &paths, Subfolders subfolders = Subfolders::Read);
/// Reads those files one at a time, until the first error.
[[nodiscard]] Result<void> forEachManifestFile(const QStringList &paths, Subfolders subfolders,
                                               const std::function<Result<void>(const TextFile &)> &take);
/// Reads them all into memory, so together they have the limit of one.
[[nodiscard]] Result<QList<TextFile>> readManifestFiles(const QStringList &paths, Subfolders subfolders);

/// For an input of one file.
[[nodiscard]] Result<void> readManifests(const TextFile &file, const QString &defaultNamespace,
                                         const std::function<void(Manifest)> &take);

} // namespace gatehouse
