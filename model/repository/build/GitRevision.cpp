#include "GitRevision.h"

#include "Intake.h"
#include "Tool.h"
#include "WriteFile.h"

#include <QDir>
#include <QFileInfo>
#include <QStringList>

namespace gatehouse {
namespace {

/// Without symbolic links, as far as it exists.
QString resolvedPath(const QString &path)
{
    const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return info.exists() ? info.canonicalFilePath() : QDir(resolvedPath(info.path())).filePath(info.fileName());
}

} // namespace

Result<std::shared_ptr<GitRevision>> GitRevision::checkOut(const QString &revision, const QString &path)
{
    const QString git = findInstalled(u"git"_s);
    if (git.isEmpty())
        return failure(Error::BadInput,
                       Tr::tr("--git needs git, which is not on PATH. Install it; see https://git-scm.com/downloads."));
    auto checkout = std::make_shared<GitRevision>();
    checkout->m_revision = revision;
    checkout->m_workTree = workTreeOf(resolvedPath(path));
    if (checkout->m_workTree.isEmpty())
        return failure(Error::BadInput, Tr::tr("%1 is not in a Git repository.").arg(path));
    // That marks its top, for what a kustomization may read.
    if (checkout->m_folder.path().isEmpty() || !QDir().mkpath(checkout->tree() + u"/.git"_s))
        return cannotWrite(QDir::tempPath(), Tr::tr("no folder can be made there"));

    const auto runGit = [&](const QStringList &arguments) {
        const QStringList settings =
            u"-c core.hooksPath=/dev/null -c core.fsmonitor=false -c core.splitIndex=false -c core.sparseCheckout=false"_s
                .split(u' ');
        return runTool(
            {git,
             QStringList{u"-C"_s, checkout->m_workTree} + settings + arguments,
             {{u"GIT_INDEX_FILE"_s, checkout->m_folder.filePath(u"index"_s)}, {u"GIT_LFS_SKIP_SMUDGE"_s, u"1"_s}}});
    };
    const auto id = runGit({u"rev-parse"_s, u"--verify"_s, u"--end-of-options"_s, revision + u"^{tree}"_s});
    if (!id)
        return failure(Error::BadInput,
                       Tr::tr("Git finds no revision \"%1\" in %2: %3\nA shallow clone may have to fetch it first.")
                           .arg(revision, checkout->m_workTree, id.error().message));
    const auto done = runGit({u"read-tree"_s, QString::fromLatin1(id->trimmed())}).and_then([&](const QByteArray &) {
        return runGit({u"checkout-index"_s, u"--all"_s, u"--prefix="_s + checkout->tree() + u'/'});
    });
    if (!done)
        return failure(Error::BadInput, Tr::tr("\"%1\" failed: %2").arg(u"git"_s, done.error().message));
    return checkout;
}

QString GitRevision::pathOf(const QString &path) const
{
    const QString resolved = resolvedPath(path);
    return isWithinFolder(resolved, m_workTree) ? tree() + resolved.mid(m_workTree.size()) : path;
}

QString GitRevision::named(QString text) const
{
    for (const QString &top : {tree(), shownPath(tree())})
        text.replace(top + u'/', m_revision + u':').replace(top, m_revision + u":."_s);
    return text;
}

} // namespace gatehouse
