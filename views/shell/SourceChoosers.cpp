#include "SourceChoosers.h"

#include "CompareDialog.h"
#include "ConnectionDialog.h"
#include "Folder.h"
#include "Tr.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QInputDialog>

namespace gatehouse {
namespace {

void openPaths(Clusters &clusters, SessionOptions options, const QStringList &paths)
{
    options.files.paths = paths;
    clusters.openSource(options, {});
}

void chooseOverlay(Clusters &clusters, const SessionOptions &options, const QString &folder,
                   const QStringList &overlays, QWidget *parent)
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
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, [&clusters, options, top](const QString &name) {
        openPaths(clusters, options, {top.filePath(name)});
    });
    dialog->open();
}

} // namespace

void chooseFiles(Clusters &clusters, const SessionOptions &options, QWidget *parent)
{
    auto *chooser = new QFileDialog(parent, Tr::tr("Open files"), {}, snapshotFilters());
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(chooser, &QFileDialog::filesSelected, parent,
                     [&clusters, options](const QStringList &paths) { openPaths(clusters, options, paths); });
    chooser->open();
}

void chooseConnection(Clusters &clusters, const SessionOptions &options, QWidget *parent)
{
    auto *dialog = new ConnectionDialog(options, parent);
    QObject::connect(
        dialog, &ConnectionDialog::added, dialog,
        [&clusters](const SessionOptions &added, const QString &remark) { clusters.openSource(added, remark); });
    dialog->open();
}

void chooseRepository(Clusters &clusters, const SessionOptions &options, QWidget *parent)
{
    auto *chooser = new QFileDialog(parent, Tr::tr("Open a folder"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::Directory);
    QObject::connect(chooser, &QFileDialog::fileSelected, parent, [&clusters, options, parent](const QString &folder) {
        // The new pane tells of a folder that cannot be read.
        const auto findOverlays = [folder] {
            Intake intake;
            return scanFolder(folder, Subfolders::Read, intake).value_or(FolderContent()).overlays();
        };
        runInBackground(parent, findOverlays, [&clusters, options, folder, parent](const QStringList &overlays) {
            overlays.isEmpty() ? openPaths(clusters, options, {folder})
                               : chooseOverlay(clusters, options, folder, overlays, parent);
        });
    });
    chooser->open();
}

} // namespace gatehouse
