#include "Chart.h"

#include "BuildCopy.h"
#include "ChildProcess.h"
#include "ControllerValues.h"
#include "Masking.h"
#include "Tool.h"
#include "YamlWriter.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QProcess>
#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

Result<QJsonObject> mappingIn(const QString &path)
{
    return QFileInfo::exists(path) ? TextFile::read(shownPath(path)).and_then(&TextFile::toObject) : QJsonObject();
}

/// The first of its conditions that the values settle decides.
bool isSwitchedOn(const QJsonValue &dependency, const QJsonObject &values)
{
    for (const QString &condition : dependency["condition"_L1].toString().split(u',', Qt::SkipEmptyParts)) {
        QJsonValue value = values;
        for (const QString &step : condition.trimmed().split(u'.'))
            value = value.toObject().value(step);
        if (value.isBool())
            return value.toBool();
    }
    return true;
}

/// Gathers a chart's files, with the dependencies that are on the disk and without the others.
class ChartFiles
{
public:
    ChartFiles(QString namespaceName, Intake &intake) : m_namespace(std::move(namespaceName)), m_intake(intake) {}

    Result<void> add(const QString &folder, const QString &place, const QJsonObject &givenValues)
    {
        constexpr qsizetype deepest = 16;
        if (place.count("/charts/"_L1) > deepest)
            return failure(Error::BadInput,
                           Tr::tr("The dependencies of the chart %1 form a cycle.").arg(shownPath(folder)));
        addFiles(folder, place, true);
        const QString list =
            QFileInfo::exists(folder + u"/requirements.yaml"_s) ? u"/requirements.yaml"_s : u"/Chart.yaml"_s;
        auto declared = mappingIn(folder + list);
        const auto ownValues = mappingIn(folder + u"/values.yaml"_s);
        if (!declared)
            return failure(declared);
        const QJsonObject values = mergedValues(ownValues.value_or(QJsonObject()), givenValues);
        QMap<QString, QString> subcharts = subchartsOf(folder);
        QMap<QString, QJsonObject> subvalues;
        QJsonArray kept;
        const QJsonArray dependencies = declared->value("dependencies"_L1).toArray();
        for (const QJsonValue dependency : dependencies) {
            const QString name = dependency["name"_L1].toString();
            subvalues[name] = values[dependency["alias"_L1].toString(name)].toObject();
            const bool isPacked = !QDir(folder + u"/charts"_s).entryList({name + u"-[v0-9]*.tgz"_s}).isEmpty();
            const QString repository = dependency["repository"_L1].toString();
            const QString beside = repository.startsWith("file://"_L1)
                                       ? QDir(QDir(folder).filePath(repository.mid(7))).canonicalPath()
                                       : QString();
            if (!isPacked && !subcharts.contains(name) && isChart(beside) && !name.contains(u'/'))
                subcharts.insert(name, beside);
            if (isPacked || subcharts.contains(name))
                kept.append(dependency);
            else if (isSwitchedOn(dependency, values))
                leaveOut(name, folder + list, subvalues[name]);
        }
        if (kept.size() != dependencies.size()) {
            declared->insert("dependencies"_L1, kept);
            copy.replace(place + list, toYaml(*declared).toUtf8());
        }
        for (const auto &[name, source] : subcharts.asKeyValueRange()) {
            const QString own = isWithinFolder(source, folder + u"/charts"_s) ? QFileInfo(source).fileName() : name;
            if (auto added = add(source, place + u"/charts/"_s + own, subvalues.value(name, values[name].toObject()));
                !added)
                return added;
        }
        return {};
    }

    BuildCopy copy;
    QList<UnreadPart> leftOut;
    QStringList texts;

private:
    /// Those that lie unpacked in it, by their names.
    static QMap<QString, QString> subchartsOf(const QString &folder)
    {
        QMap<QString, QString> found;
        const QFileInfoList entries = QDir(folder + u"/charts"_s).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        for (const QFileInfo &entry : entries) {
            const QJsonObject chart = mappingIn(entry.filePath() + u"/Chart.yaml"_s).value_or(QJsonObject());
            if (chart.contains("name"_L1))
                found.insert(chart["name"_L1].toString(), entry.filePath());
        }
        return found;
    }

    void addFiles(const QString &folder, const QString &place, bool isTop)
    {
        static const QStringList textEndings = u"yaml yml tpl json txt helmignore"_s.split(u' ');
        m_intake.watched.append(folder);
        const QFileInfoList entries =
            QDir(folder).entryInfoList(QDir::Dirs | QDir::Files | QDir::Hidden | QDir::NoDotAndDotDot);
        for (const QFileInfo &entry : entries) {
            const QString own = place + u'/' + entry.fileName();
            const bool isSubchart = !isTop && folder.endsWith("/charts"_L1) && isChart(entry.filePath());
            if (entry.isDir()) {
                if (!entry.isSymLink() && !isSubchart && !entry.isHidden() && entry.fileName() != "node_modules"_L1)
                    addFiles(entry.filePath(), own, false);
            } else if (textEndings.contains(entry.suffix())) {
                copy.addText(own, entry.filePath());
                texts.append(entry.filePath());
            } else {
                copy.add(own, entry.filePath());
            }
        }
    }

    void leaveOut(const QString &name, const QString &file, const QJsonObject &values)
    {
        leftOut.append({.reason = UnreadPart::Reason::Remote,
                        .kind = u"ChartDependency"_s,
                        .name = name,
                        .file = shownPath(file),
                        .namespaceName = m_namespace,
                        .controllerSettings = controllerSettingsIn(name, values, m_namespace)});
    }

    QString m_namespace;
    Intake &m_intake;
};

Result<QJsonObject> givenValuesOf(const BuildOptions &options)
{
    QJsonObject values;
    for (const QString &path : options.valuesFiles) {
        const auto own = TextFile::read(path).and_then(&TextFile::toObject);
        if (!own)
            return own;
        values = mergedValues(values, *own);
    }
    return values;
}

QString releaseNameFor(const QJsonObject &chart)
{
    static const QRegularExpression unfit(u"[^a-z0-9]+"_s);
    constexpr qsizetype longest = 53;
    const QString name = chart["name"_L1].toString().toLower().replace(unfit, u"-"_s).left(longest);
    return name.isEmpty() || name.startsWith(u'-') || name.endsWith(u'-') ? u"release"_s : name;
}

} // namespace

bool isChart(const QString &folder)
{
    return !folder.isEmpty() && QFileInfo(folder + u"/Chart.yaml"_s).isFile();
}

Result<TextFile> renderChart(const QString &folder, const BuildOptions &options, const QString &namespaceName,
                             Intake &intake)
{
    const QString home = QFileInfo(folder).canonicalFilePath();
    TextFile built{.name = u"helm template "_s + shownPath(home)};
    intake.watched << home + u"/Chart.yaml"_s << options.valuesFiles;
    ++intake.charts;
    const auto chart = mappingIn(home + u"/Chart.yaml"_s);
    const auto values = givenValuesOf(options);
    if (!chart || !values)
        return failure(chart ? values : chart);
    if (chart->value("type"_L1) == "library"_L1)
        return built;
    const QString helm = findInstalled(u"helm"_s);
    if (helm.isEmpty())
        return failure(
            Error::NotFound,
            Tr::tr("%1 is a Helm chart, and helm is not on PATH. Install it; see https://helm.sh/docs/intro/install/.")
                .arg(shownPath(home)));

    ChartFiles files(namespaceName, intake);
    QStringList valuesFiles;
    for (const QString &path : options.valuesFiles) {
        valuesFiles.append(QFileInfo(path).canonicalFilePath());
        files.copy.addText(valuesFiles.last(), valuesFiles.last());
    }
    const auto prepared = files.add(home, home, *values).and_then([&] { return files.copy.prepare(); });
    intake.watched += files.texts;
    if (!prepared)
        return failure(prepared);
    built.builtFrom = files.texts;
    for (UnreadPart &part : files.leftOut)
        part.digest = files.copy.digest();

    // With a folder that cannot exist for its plugins, Helm loads none.
    ToolRun run{helm,
                {u"template"_s, u"--skip-tests"_s, u"--namespace="_s + namespaceName},
                {{u"HELM_PLUGINS"_s, u"/nonexistent"_s}, {u"KUBECONFIG"_s, QProcess::nullDevice()}}};
    // Helm reads that flag's value as CSV.
    for (const QString &path : std::as_const(valuesFiles))
        run.arguments << u"--values"_s << u'"' + files.copy.pathOf(path).replace(u'"', u"\"\""_s) + u'"';
    run.arguments << u"--"_s << (options.helmRelease.isEmpty() ? releaseNameFor(*chart) : options.helmRelease)
                  << files.copy.pathOf(home);
    const auto output = runTool(run);
    const QString said = output ? QString() : maskedToolMessage(files.copy.restored(output.error().message));
    if (!output && (files.leftOut.isEmpty() || !said.contains("no template"_L1)))
        return failure(
            Error::BadInput,
            Tr::tr("\"%1\" failed: %2\nIf the chart needs values, give them with --values.").arg(built.name, said));
    intake.unread += files.leftOut;
    if (output) {
        built.text = *output;
        intake.builds.append(built.name);
        intake.foldersTaken.append(home);
    } else {
        intake.unread.append({.reason = UnreadPart::Reason::BuildFailed,
                              .kind = u"Chart"_s,
                              .name = shownPath(home),
                              .file = shownPath(home),
                              .detail = said.simplified(),
                              .digest = files.copy.digest()});
    }
    return built;
}

} // namespace gatehouse
