#include "BuildCopy.h"
#include "ChildProcess.h"
#include "Kustomization.h"
#include "Masking.h"
#include "Tool.h"
#include "YamlWriter.h"

#include <QFileInfo>

#include <algorithm>

namespace gatehouse {
namespace {

/// No file outside this is read: the Git work tree, or else the folder that holds all the kustomizations.
QString boundOf(const KustomizeTree &tree)
{
    QString bound = workTreeOf(tree.root().folder);
    if (bound.isEmpty())
        bound = tree.root().folder;
    for (const Kustomization &part : tree.parts) {
        while (!isWithinFolder(part.folder, bound))
            bound = QFileInfo(bound).path();
    }
    return bound;
}

/// Flux lets a kustomization use files beside its folder, and kustomize does so on request.
bool needsFilesOfNeighbours(const KustomizeTree &tree, const QString &bound)
{
    bool reachesOut = false;
    for (const Kustomization &part : tree.parts) {
        for (const QString &file : part.files) {
            const QString real = QFileInfo(file).canonicalFilePath();
            if (!real.isEmpty() && !isWithinFolder(real, bound))
                return false;
            reachesOut = reachesOut || (!real.isEmpty() && !isWithinFolder(real, part.folder));
        }
    }
    return reachesOut;
}

void addToCopy(BuildCopy &copy, const Kustomization &part, const QString &bound)
{
    if (part.leftOut.isEmpty())
        copy.addText(part.file, part.file);
    else
        copy.replace(part.file, toYaml(part.local).toUtf8());
    for (const QString &file : part.files) {
        if (!QFileInfo(file).isFile() || !isWithinFolder(QFileInfo(file).canonicalFilePath(), bound))
            continue;
        if (part.dataFiles.contains(file))
            copy.add(file, file);
        else
            copy.addText(file, file);
    }
}

Result<ToolRun> kustomizeCommand(const QString &folder)
{
    if (const QString program = findInstalled(u"kustomize"_s); !program.isEmpty())
        return ToolRun{program, {u"build"_s}};
    if (const QString program = findInstalled(u"kubectl"_s); !program.isEmpty())
        return ToolRun{program, {u"kustomize"_s}};
    return failure(
        Error::NotFound,
        Tr::tr(
            "%1 is a kustomization, and neither kustomize nor kubectl is on PATH. Install one of them; see https://kubectl.docs.kubernetes.io/installation/.")
            .arg(folder));
}

} // namespace

Result<TextFile> buildKustomization(const KustomizeTree &tree, Intake &intake)
{
    const QString folder = shownPath(tree.root().folder);
    auto command = kustomizeCommand(folder);
    if (!command)
        return failure(command);
    const QString bound = boundOf(tree);
    TextFile built{.name = u"kustomize build "_s + folder};
    BuildCopy copy;
    QList<UnreadPart> leftOut;
    for (const Kustomization &part : tree.parts) {
        addToCopy(copy, part, bound);
        leftOut += part.leftOut;
        built.builtFrom << part.files << part.file;
    }
    for (UnreadPart &part : leftOut)
        part.digest = copy.digest();
    intake.unread += leftOut;
    if (std::ranges::any_of(tree.parts, &Kustomization::cannotDoWithout))
        return built;
    if (const auto prepared = copy.prepare(); !prepared)
        return failure(prepared);

    command->arguments.append(copy.pathOf(tree.root().folder));
    if (needsFilesOfNeighbours(tree, bound))
        command->arguments.append(u"--load-restrictor=LoadRestrictionsNone"_s);
    const auto output = runTool(*command);
    if (output) {
        built.text = *output;
        intake.builds.append(built.name);
        for (const Kustomization &part : tree.parts)
            intake.foldersTaken.append(part.folder);
        return built;
    }
    const QString said = maskedToolMessage(copy.restored(output.error().message));
    // A patch may be meant for an object of what was left out.
    if (leftOut.isEmpty()
        || !(said.contains("no matches"_L1) || said.contains("nothing selected"_L1)
             || said.contains("does not exist"_L1) || said.contains("is empty"_L1)))
        return failure(Error::BadInput, Tr::tr("\"%1\" failed: %2").arg(built.name, said));
    intake.unread.append({.reason = UnreadPart::Reason::BuildFailed,
                          .kind = u"Kustomization"_s,
                          .name = folder,
                          .file = shownPath(tree.root().file),
                          .detail = said.simplified(),
                          .digest = copy.digest()});
    return built;
}

} // namespace gatehouse
