#include "WriteFile.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QUuid>

#include <fcntl.h>
#include <unistd.h>

// QSaveFile is of no use here: in Qt 6.4, commit() ignores a failed flush and renames the short file into place.
namespace gatehouse {
namespace {

constexpr QFile::Permissions ownerOnly = QFile::ReadOwner | QFile::WriteOwner;
constexpr QFile::Permissions asUmaskAllows =
    ownerOnly | QFile::ReadGroup | QFile::WriteGroup | QFile::ReadOther | QFile::WriteOther;

/// These steps fail with the system's reason.
using FileStep = tl::expected<void, QString>;

FileStep fillAndClose(QFile &file, const QByteArray &content, bool isDurable)
{
    if (file.write(content) != content.size() || !file.flush())
        return tl::unexpected(file.errorString());
    // Some file systems report a lack of space no earlier than here, or than the close.
    if (isDurable && fsync(file.handle()) != 0)
        return tl::unexpected(qt_error_string());
    file.close();
    if (file.error() != QFile::NoError)
        return tl::unexpected(file.errorString());
    return {};
}

FileStep writeToDevice(const QString &path, const QByteArray &content)
{
    QFile device(path);
    if (!device.open(QIODevice::WriteOnly))
        return tl::unexpected(device.errorString());
    return fillAndClose(device, content, false);
}

FileStep moveIntoPlace(QFile &file, const QString &target, bool mustBeNew)
{
    // Qt's rename never replaces a file.
    if (mustBeNew)
        return file.rename(target) ? FileStep() : tl::unexpected(file.errorString());
    if (std::rename(QFile::encodeName(file.fileName()).constData(), QFile::encodeName(target).constData()) != 0)
        return tl::unexpected(qt_error_string());
    return {};
}

/// Makes a rename last. Not every file system can, and the file is whole either way.
void syncFolder(const QString &folder)
{
    const int handle = open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (handle < 0)
        return;
    fsync(handle);
    close(handle);
}

FileStep writeAndRename(const QFileInfo &target, const QByteArray &content, const FileOptions &options)
{
    if (target.exists() && options.mustBeNew)
        return tl::unexpected(qt_error_string(EEXIST));
    if (target.exists() && !target.isWritable())
        return tl::unexpected(qt_error_string(EACCES));

    QFile file(target.dir().filePath(u".gatehouse-"_s + QUuid::createUuid().toString(QUuid::Id128)));
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly, options.isPrivate ? ownerOnly : asUmaskAllows))
        return tl::unexpected(file.errorString());
    if (target.exists() && !options.isPrivate)
        file.setPermissions(target.permissions());

    FileStep written = fillAndClose(file, content, options.isDurable).and_then([&] {
        return moveIntoPlace(file, target.filePath(), options.mustBeNew);
    });
    if (!written) {
        // The member function removes nothing after an error.
        QFile::remove(file.fileName());
    } else if (options.isDurable) {
        syncFolder(target.path());
    }
    return written;
}

QFileInfo behindLinks(const QFileInfo &file)
{
    if (!file.isSymLink())
        return file;
    return QFileInfo(file.exists() ? file.canonicalFilePath() : file.symLinkTarget());
}

} // namespace

Result<void> writeFile(const QString &path, const QByteArray &content, const FileOptions &options)
{
    const QFileInfo target(path);
    const bool isSpecial = target.exists() && !target.isFile();
    const FileStep written =
        isSpecial ? writeToDevice(path, content) : writeAndRename(behindLinks(target), content, options);
    if (!written)
        return cannotWrite(path, written.error());
    return {};
}

Result<void> makePrivateFolder(const QString &folder)
{
    if (!QDir().mkpath(folder) || !QFile::setPermissions(folder, ownerOnly | QFile::ExeOwner))
        return cannotWrite(folder, qt_error_string());
    return {};
}

Result<void> writePrivately(const QString &path, const QByteArray &content)
{
    return makePrivateFolder(QFileInfo(path).path()).and_then([&] {
        return writeFile(path, content, {.isPrivate = true});
    });
}

tl::unexpected<Error> cannotWrite(const QString &path, const QString &reason)
{
    return failure(Error::BadInput, Tr::tr("Cannot write %1: %2.").arg(path, reason));
}

} // namespace gatehouse
