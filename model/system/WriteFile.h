#pragma once

#include "Result.h"

#include <QByteArray>
#include <QString>

#include <tl/expected.hpp>

namespace gatehouse {

struct FileOptions {
    /// Only its owner can read it. Otherwise it keeps the permissions of the file that it replaces.
    bool isPrivate = false;
    /// A file that exists is an error, and is left alone.
    bool mustBeNew = false;
    /// Waits until the disk has it. Files that can be made again, and of which there may be thousands, need not.
    bool isDurable = true;
};

/// The one way in which Gatehouse writes a file: whole, or not at all with the old content left in place. A symbolic
/// link is followed, and a device or a pipe is written to directly. From any thread.
[[nodiscard]] Result<void> writeFile(const QString &path, const QByteArray &content, const FileOptions &options = {});

/// Makes a folder, with its parents, that only its owner can enter.
[[nodiscard]] Result<void> makePrivateFolder(const QString &folder);

/// writeFile() for what Gatehouse keeps for itself: a private file in a private folder, which is made if need be.
[[nodiscard]] Result<void> writePrivately(const QString &path, const QByteArray &content);

/// "Cannot write PATH: REASON."
[[nodiscard]] tl::unexpected<Error> cannotWrite(const QString &path, const QString &reason);

} // namespace gatehouse
