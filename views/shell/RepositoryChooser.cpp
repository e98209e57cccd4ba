#include "RepositoryChooser.h"

#include "ClusterWindows.h"
#include "Folder.h"
#include "Tr.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QInputDialog>

namespace gatehouse {
namespace {

void openRepository(SessionOptions options, const QString &folder)
{
    options.files.paths = {folder};
    showClusterWindow(options);
}

void chooseOverlay(const SessionOptions &options, const QString &folder, const QStringList &overlays, QWidget *parent)
{
    const QDir top(QFileInfo(folder).canonicalFilePath());
    QStringList names;
    for (const QString &overlay : overlays)
        names.append(top.relativeFilePath(overlay));
    auto *dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Open a folder"));
    dialog->setLabelText(Tr::tr("This folder has several overlays. Which one do you mean?"));
    dialog->setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog->setComboBoxItems(names);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent,
                     [options, top](const QString &name) { openRepository(options, top.filePath(name)); });
    dialog->open();
}

} // namespace

void chooseRepository(const Session &session, QWidget *parent)
{
    auto *chooser = new QFileDialog(parent, Tr::tr("Open a folder"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::Directory);
    QObject::connect(chooser, &QFileDialog::fileSelected, parent,
                     [options = session.optionsForAnotherSource(), parent](const QString &folder) {
                         // The new window tells of a folder that cannot be read.
                         const auto findOverlays = [folder] {
                             Intake intake;
                             return scanFolder(folder, Subfolders::Read, intake).value_or(FolderContent()).overlays();
                         };
                         runInBackground(parent, findOverlays, [options, folder, parent](const QStringList &overlays) {
                             overlays.isEmpty() ? openRepository(options, folder)
                                                : chooseOverlay(options, folder, overlays, parent);
                         });
                     });
    chooser->open();
}

} // namespace gatehouse
