#include "Manifest.h"
#include "Result.h"

#include <QDir>
#include <QFileInfo>
#include <QFileInfoList>
#include <QStringList>

#include <functional>
#include <utility>

namespace gatehouse {
namespace {

Result<void> checkIsRendered(const QString &path)
{
    static const QStringList kustomizations{u"kustomization.yaml"_s, u"kustomization.yml"_s, u"Kustomization"_s};
    const QFileInfo file(path);
    if (kustomizations.contains(file.fileName()))
        return failure(
            Error::BadInput,
            Tr::tr(
                "%1 is a kustomization, which Gatehouse does not build. Pipe the output of \"kubectl kustomize\" into it, with - as the path.")
                .arg(path));
    if (file.fileName() == "Chart.yaml"_L1)
        return failure(
            Error::BadInput,
            Tr::tr(
                "%1 is a Helm chart, which Gatehouse does not render. Pipe the output of \"helm template\" into it, with - as the path.")
                .arg(path));
    return {};
}

bool isManifestFile(const QFileInfo &entry)
{
    static const QStringList endings{u"yaml"_s, u"yml"_s, u"json"_s};
    // A broken link counts, so that it is reported.
    if (entry.exists() && !entry.isFile())
        return false;
    return endings.contains(entry.suffix(), Qt::CaseInsensitive) || entry.fileName() == "Kustomization"_L1;
}

/// Unlike QDirIterator, it does not pass over what cannot be read.
Result<void> collectManifestFiles(const QString &folder, Subfolders subfolders, QStringList &files)
{
    if (!QDir(folder).isReadable())
        return failure(Error::BadInput, Tr::tr("Cannot read the folder %1.").arg(folder));
    const QFileInfoList entries = QDir(folder).entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
    for (const QFileInfo &entry : entries) {
        if (entry.isDir() && subfolders == Subfolders::Read && !entry.isSymLink()) {
            if (auto done = collectManifestFiles(entry.filePath(), subfolders, files); !done)
                return done;
        } else if (isManifestFile(entry)) {
            files.append(entry.filePath());
        }
    }
    return {};
}

Result<QStringList> filesOfPath(const QString &path, Subfolders subfolders)
{
    if (!QFileInfo(path).isDir())
        return QStringList{path};
    QStringList files;
    if (const auto done = collectManifestFiles(path, subfolders, files); !done)
        return failure(done);
    const bool hasSkipped = subfolders == Subfolders::Skip && !QDir(path).isEmpty(QDir::Dirs | QDir::NoDotAndDotDot);
    if (files.isEmpty() && hasSkipped)
        return failure(
            Error::BadInput,
            Tr::tr("The folder %1 holds no .yaml, .yml or .json file; -R reads its subfolders too.").arg(path));
    if (files.isEmpty())
        return failure(Error::BadInput, Tr::tr("The folder %1 holds no .yaml, .yml or .json file.").arg(path));
    files.sort();
    return files;
}

} // namespace

Result<QStringList> manifestFiles(const QStringList &paths, Subfolders subfolders)
{
    QStringList files;
    for (const QString &path : paths) {
        const auto found = filesOfPath(path, subfolders);
        if (!found)
            return failure(found);
        files += *found;
    }
    for (const QString &file : std::as_const(files)) {
        if (const auto rendered = checkIsRendered(file); !rendered)
            return failure(rendered);
    }
    return files;
}

Result<void> forEachManifestFile(const QStringList &paths, Subfolders subfolders,
                                 const std::function<Result<void>(const TextFile &)> &take)
{
    for (const QString &path : paths) {
        const auto names = manifestFiles({path}, subfolders);
        if (!names)
            return failure(names);
        for (const QString &name : *names) {
            auto file = TextFile::read(name);
            if (!file)
                return failure(file);
            if (name != path)
                file->folder = path;
            if (auto taken = take(*file); !taken)
                return taken;
        }
    }
    return {};
}

Result<QList<TextFile>> readManifestFiles(const QStringList &paths, Subfolders subfolders)
{
    QList<TextFile> files;
    qint64 size = 0;
    const auto keep = [&](const TextFile &file) -> Result<void> {
        size += file.text.size();
        if (size > maxFileBytes)
            return failure(Error::BadInput, Tr::tr("Cannot read %1: the files together are larger than %2 GiB.")
                                                .arg(file.name, QString::number(maxFileBytes >> 30)));
        files.append(file);
        return {};
    };
    return forEachManifestFile(paths, subfolders, keep).map([&] { return files; });
}

} // namespace gatehouse
