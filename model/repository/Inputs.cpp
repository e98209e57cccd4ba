#include "Inputs.h"

#include "Chart.h"
#include "FileSort.h"
#include "Kustomization.h"
#include "Snapshot.h"
#include "Terraform.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <iterator>

namespace gatehouse {
namespace {

using TextTaker = std::function<Result<void>(const TextFile &)>;

tl::unexpected<Error> askForOneOverlay(const QString &folder, const QStringList &overlays)
{
    QStringList lines{
        Tr::tr(
            "%1 has several overlays, which do not go to one cluster together. Name the one that you mean in its place:")
            .arg(folder)};
    for (const QString &overlay : overlays)
        lines.append(u"  "_s + shownPath(overlay));
    return failure(Error::BadInput, lines.join(u'\n'));
}

class FolderReader
{
public:
    FolderReader(QString folder, const InputOptions &options, Intake &intake, const TextTaker &take)
        : m_folder(std::move(folder)), m_options(options), m_intake(intake), m_take(take)
    {}

    Result<void> read()
    {
        const qsizetype unreadBefore = m_intake.unread.size();
        const auto content = scanFolder(m_folder, m_options.subfolders, m_intake);
        if (!content)
            return failure(content);
        if (const QStringList overlays = content->overlays(); !overlays.isEmpty())
            return askForOneOverlay(m_folder, overlays);
        if (content->charts.size() > 1 && !m_options.build.valuesFiles.isEmpty())
            return failure(Error::BadInput, Tr::tr("%1 holds several charts. Name the one that --values is for: %2.")
                                                .arg(m_folder, content->charts.join(u", "_s)));
        Result<void> done;
        for (const QString &file : content->files)
            done = done.and_then([&] { return readFile(file); });
        for (const KustomizeTree &tree : content->kustomizations)
            done = done.and_then([&] { return takeKustomization(tree, content->kustomizations); });
        for (const QString &chart : content->charts)
            done = done.and_then([&] {
                return takeChart(chart, renderChart(chart, m_options.build, m_options.defaultNamespace, m_intake));
            });
        if (done && m_taken == 0 && m_intake.unread.size() == unreadBefore)
            return explainEmpty(*content);
        if (done && isState())
            noteTerraformSource(content->terraformFiles);
        return done;
    }

private:
    [[nodiscard]] bool isState() const { return m_options.purpose == InputOptions::Purpose::State; }

    Result<void> take(TextFile file)
    {
        ++m_taken;
        file.folder = m_folder;
        return m_take(file);
    }

    Result<void> readFile(const QString &path)
    {
        m_intake.watched.append(path);
        const auto file = TextFile::read(path);
        if (!file)
            return failure(file);
        UnreadPart part{.reason = UnreadPart::Reason::Encrypted, .kind = u"File"_s, .name = path, .file = path};
        const bool isTaken = isMeantAsManifest(*file) || isSnapshot(*file) || (isState() && isTerraformState(*file));
        if (!isTaken && !isEncryptedWhole(*file)) {
            m_intake.passedOver.append(path);
            return {};
        }
        if (const auto mark = isTaken && isState() ? templateMarkIn(*file) : std::nullopt) {
            part.reason = UnreadPart::Reason::Placeholder;
            part.detail = *mark;
        } else if (isTaken) {
            m_intake.foldersTaken.append(QFileInfo(path).absolutePath());
            return take(*file);
        }
        part.digest = digestOf(file->text);
        m_intake.unread.append(part);
        return {};
    }

    Result<void> takeKustomization(const KustomizeTree &tree, const QList<KustomizeTree> &all)
    {
        const auto built = buildKustomization(tree, m_intake);
        if (built)
            return take(*built);
        QStringList lines{built.error().message};
        if (all.size() > 1 && built.error().code != Error::NotFound) {
            lines.append(
                Tr::tr("If that one is not deployed, name those that are in place of %1, each with its own flag:")
                    .arg(m_folder));
            for (const KustomizeTree &other : all) {
                if (&other != &tree)
                    lines.append(u"  "_s + shownPath(other.root().folder));
            }
        }
        return failure(Error::BadInput, lines.join(u'\n'));
    }

    /// A chart that was only found may need values of its owner's, and does not stop the rest.
    Result<void> takeChart(const QString &folder, const Result<TextFile> &built)
    {
        if (built)
            return take(*built);
        const bool wasNamed = QFileInfo(folder) == QFileInfo(m_folder) || !m_options.build.valuesFiles.isEmpty();
        if (wasNamed || built.error().code == Error::NotFound || !isState())
            return failure(Error::BadInput, built.error().message);
        m_intake.unread.append({.reason = UnreadPart::Reason::BuildFailed,
                                .kind = u"Chart"_s,
                                .name = shownPath(folder),
                                .file = shownPath(folder),
                                .detail = built.error().message.simplified()});
        return {};
    }

    void noteTerraformSource(const QStringList &files)
    {
        static const QRegularExpression resource(uR"(resource\s+"(kubernetes|kubectl|helm)_)"_s);
        for (const QString &path : files) {
            const QByteArray text = TextFile::read(path).value_or(TextFile()).text;
            m_intake.watched.append(path);
            if (QString::fromUtf8(text).contains(resource))
                m_intake.unread.append({.reason = UnreadPart::Reason::TerraformSource,
                                        .kind = u"File"_s,
                                        .name = path,
                                        .file = path,
                                        .digest = digestOf(text)});
        }
    }

    [[nodiscard]] tl::unexpected<Error> explainEmpty(const FolderContent &content) const
    {
        const bool hasSkipped =
            m_options.subfolders == Subfolders::Skip && !QDir(m_folder).isEmpty(QDir::Dirs | QDir::NoDotAndDotDot);
        if (!content.terraformFiles.isEmpty())
            return askForTerraformJson(content.terraformFiles.first());
        return failure(Error::BadInput,
                       hasSkipped
                           ? Tr::tr("The folder %1 holds no manifest; -R reads its subfolders too.").arg(m_folder)
                           : Tr::tr("The folder %1 holds no manifest in a .yaml, .yml or .json file.").arg(m_folder));
    }

    QString m_folder;
    const InputOptions &m_options;
    Intake &m_intake;
    const TextTaker &m_take;
    qsizetype m_taken = 0;
};

Result<void> readInput(const QString &path, const InputOptions &options, Intake &intake, const TextTaker &take)
{
    const QFileInfo info(path);
    if (info.isDir())
        return FolderReader(path, options, intake, take).read();
    const bool standsForFolder =
        info.fileName() == "Chart.yaml"_L1 || QFileInfo(kustomizationFileIn(info.path())) == info;
    if (standsForFolder && info.exists())
        return FolderReader(info.path(), options, intake, take).read();
    if (info.isFile())
        intake.watched.append(path);
    return TextFile::read(path).and_then(
        [&](const TextFile &file) { return isOtherTerraformFile(file) ? askForTerraformJson(file.name) : take(file); });
}

} // namespace

Result<void> forEachInput(const QStringList &paths, const InputOptions &options, Intake &intake, const TextTaker &take)
{
    for (const QString &path : paths) {
        if (auto done = readInput(path, options, intake, take); !done)
            return done;
    }
    return {};
}

Result<Inputs> readInputs(const QStringList &paths, const InputOptions &options)
{
    Inputs inputs;
    qint64 size = 0;
    const auto keep = [&](const TextFile &file) -> Result<void> {
        size += file.text.size();
        if (size > maxFileBytes)
            return failure(Error::BadInput, Tr::tr("Cannot read %1: the files together are larger than %2 GiB.")
                                                .arg(file.name, QString::number(maxFileBytes >> 30)));
        inputs.files.append(file);
        return {};
    };
    return forEachInput(paths, options, inputs.intake, keep).map([&] { return inputs; });
}

} // namespace gatehouse
