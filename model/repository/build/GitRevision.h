#pragma once

#include "ChildProcess.h"
#include "Result.h"

#include <QString>

#include <memory>

namespace gatehouse {

/// The files of a work tree as a revision has them, in a private folder. The repository, its index and its work tree
/// are left alone, and nothing is fetched.
class GitRevision
{
public:
    /// `path` is anything within the work tree. It need not exist.
    [[nodiscard]] static Result<std::shared_ptr<GitRevision>> checkOut(const QString &revision, const QString &path);

    /// Where that revision of a path lies. A path outside the work tree stays as it is.
    [[nodiscard]] QString pathOf(const QString &path) const;
    /// A text, with its paths written "REVISION:PATH".
    [[nodiscard]] QString named(QString text) const;

private:
    [[nodiscard]] QString tree() const { return m_folder.filePath(u"tree"_s); }

    ScratchFolder m_folder{u"revision"_s};
    QString m_revision;
    QString m_workTree;
};

} // namespace gatehouse
