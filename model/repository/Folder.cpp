#include "Folder.h"

#include "Chart.h"

#include <QDir>
#include <QFileInfo>
#include <QHash>
#include <QSet>

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

bool hasManifestEnding(const QFileInfo &entry)
{
    static const QStringList endings{u"yaml"_s, u"yml"_s, u"json"_s};
    // A broken link counts, so that it is reported.
    return (!entry.exists() || entry.isFile()) && endings.contains(entry.suffix(), Qt::CaseInsensitive);
}

class FolderScan
{
public:
    FolderScan(Subfolders subfolders, Intake &intake) : m_subfolders(subfolders), m_intake(intake) {}

    /// Unlike QDirIterator, it does not pass over what cannot be read.
    Result<void> walk(const QString &folder, bool isBelowKustomization)
    {
        m_intake.watched.append(folder);
        if (!QDir(folder).isReadable())
            return failure(Error::BadInput, Tr::tr("Cannot read the folder %1.").arg(folder));
        const bool isKustomization = !kustomizationFileIn(folder).isEmpty();
        if (isKustomization) {
            m_kustomizations.append(folder);
        } else if (isChart(folder)) {
            if (!isBelowKustomization)
                m_content.charts.append(folder);
            return {};
        }
        const bool belongsToKustomization = isBelowKustomization || isKustomization;
        const QFileInfoList entries =
            QDir(folder).entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
        for (const QFileInfo &entry : entries) {
            if (entry.isDir()) {
                const bool isEntered =
                    m_subfolders == Subfolders::Read && !entry.isSymLink() && entry.fileName() != "node_modules"_L1;
                if (auto done = isEntered ? walk(entry.filePath(), belongsToKustomization) : Result<void>(); !done)
                    return done;
            } else if (hasManifestEnding(entry)) {
                (belongsToKustomization ? m_belowKustomizations : m_content.files).append(entry.filePath());
            } else if (entry.suffix() == "tf"_L1 || entry.suffix() == "tofu"_L1) {
                m_content.terraformFiles.append(entry.filePath());
            }
        }
        return {};
    }

    Result<FolderContent> finish()
    {
        QSet<QString> included;
        QSet<QString> usedFiles;
        for (const QString &folder : std::as_const(m_kustomizations)) {
            const auto tree = m_loader.load(folder, m_intake);
            if (!tree)
                return failure(tree);
            for (const Kustomization &part : tree->parts) {
                usedFiles.unite({part.files.begin(), part.files.end()}).insert(part.file);
                if (part.folder != tree->root().folder || part.isComponent)
                    included.insert(part.folder);
            }
            m_content.kustomizations.append(*tree);
        }
        m_content.kustomizations.removeIf(
            [&](const KustomizeTree &tree) { return included.contains(tree.root().folder); });
        const auto isUsed = [&](const QString &file) {
            const QFileInfo info(file);
            return !usedFiles.isEmpty() && usedFiles.contains(info.dir().canonicalPath() + u'/' + info.fileName());
        };
        m_content.files.removeIf(isUsed);
        m_belowKustomizations.removeIf(isUsed);
        m_intake.passedOver += m_belowKustomizations;
        m_content.files.sort();
        return m_content;
    }

private:
    Subfolders m_subfolders;
    Intake &m_intake;
    KustomizeLoader m_loader;
    FolderContent m_content;
    QStringList m_kustomizations;
    QStringList m_belowKustomizations;
};

} // namespace

// Two kustomizations exclude each other if they stand side by side as environments, or are built on one base. Within
// one environment, a base may serve several namespaces.
QStringList FolderContent::overlays() const
{
    static const QStringList environments = u"overlays overlay environments envs env clusters"_s.split(u' ');
    QHash<QString, QSet<QString>> rootsByTie;
    QHash<QString, QSet<QString>> environmentsByResource;
    for (const KustomizeTree &tree : kustomizations) {
        const QString &root = tree.root().folder;
        const QFileInfo parent(QFileInfo(root).path());
        if (environments.contains(parent.fileName()))
            rootsByTie[parent.filePath() + u'/'].insert(root);
        const QString environment = environments.contains(parent.dir().dirName()) ? parent.filePath() : root;
        const QString home = tree.root().local["namespace"_L1].toString();
        for (const Kustomization &part : tree.parts) {
            for (const QString &resource : part.isComponent ? QStringList() : part.resourceFiles) {
                environmentsByResource[resource].insert(environment);
                rootsByTie[QStringList{environment, home, resource}.join(u'\n')].insert(root);
            }
        }
    }
    QSet<QString> rivals;
    for (const QSet<QString> &roots : rootsByTie.values() + environmentsByResource.values()) {
        if (roots.size() > 1)
            rivals.unite(roots);
    }
    QStringList folders = rivals.values();
    folders.sort();
    return folders;
}

Result<FolderContent> scanFolder(const QString &folder, Subfolders subfolders, Intake &intake)
{
    if (!kustomizationFileIn(folder).isEmpty()) {
        intake.watched.append(folder);
        return KustomizeLoader().load(folder, intake).map([](const KustomizeTree &tree) {
            return FolderContent{.kustomizations = {tree}};
        });
    }
    FolderScan scan(subfolders, intake);
    return scan.walk(folder, false).and_then([&] { return scan.finish(); });
}

} // namespace gatehouse
