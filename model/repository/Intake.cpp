#include "Intake.h"

#include <QDir>
#include <QFileInfo>

namespace gatehouse {

QString shownPath(const QString &path)
{
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    const QDir current = QDir::current();
    if (!isWithinFolder(absolute, current.path()) || current.isRoot())
        return absolute;
    return absolute == current.path() ? u"."_s : current.relativeFilePath(absolute);
}

bool isWithinFolder(const QString &path, const QString &folder)
{
    return path == folder || path.startsWith(folder.endsWith(u'/') ? folder : folder + u'/');
}

QString workTreeOf(const QString &path)
{
    for (QString folder = QDir::cleanPath(QFileInfo(path).absoluteFilePath()); !QDir(folder).isRoot();
         folder = QFileInfo(folder).path()) {
        if (QFileInfo::exists(folder + u"/.git"_s))
            return folder;
    }
    return {};
}

} // namespace gatehouse
