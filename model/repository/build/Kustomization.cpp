#include "Kustomization.h"

#include "ControllerValues.h"
#include "Masking.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonValue>
#include <QRegularExpression>

#include <utility>

namespace gatehouse {
namespace {

bool isRemote(const QString &entry)
{
    static const QRegularExpression url(uR"(^([a-z+]+://|git::|gh:|[\w.-]+@[\w.-]+[:/]|github\.com[:/]))"_s,
                                        QRegularExpression::CaseInsensitiveOption);
    return entry.contains(url);
}

class KustomizationReader
{
public:
    explicit KustomizationReader(Kustomization &result) : m_result(result) {}

    void read(const QJsonObject &content)
    {
        m_result.isComponent = content["kind"_L1] == "Component"_L1;
        m_result.local = content;
        for (const auto field : {"resources"_L1, "bases"_L1, "components"_L1})
            keepOnly(field, [this](const QString &entry) { return takeResource(entry); });
        for (const auto field : {"generators"_L1, "transformers"_L1, "validators"_L1})
            keepOnly(field, [this](const QString &entry) { return takePlugin(entry); });
        for (const auto field : {"helmCharts"_L1, "helmChartInflationGenerator"_L1}) {
            const QJsonArray charts = m_result.local.take(field).toArray();
            for (const QJsonValue chart : charts)
                leaveOutChart(chart, content["namespace"_L1].toString());
        }
        takeFilesNamedIn(content, {});
    }

private:
    [[nodiscard]] QString placeOf(const QString &entry) const
    {
        return QDir::cleanPath(QDir(m_result.folder).absoluteFilePath(entry));
    }

    /// `take` gives the entry as it is to stand, or a null string to leave it out.
    template <typename Take>
    void keepOnly(QLatin1StringView field, const Take &take)
    {
        if (!m_result.local.value(field).isArray())
            return;
        QJsonArray kept;
        const QJsonArray entries = m_result.local.value(field).toArray();
        for (const QJsonValue entry : entries) {
            if (!entry.isString())
                kept.append(entry);
            else if (const QString taken = take(entry.toString()); !taken.isNull())
                kept.append(taken);
        }
        m_result.local[field] = kept;
    }

    UnreadPart &leaveOut(UnreadPart::Reason reason, const QString &kind, const QString &name)
    {
        return m_result.leftOut.emplace_back(
            UnreadPart{.reason = reason, .kind = kind, .name = name, .file = shownPath(m_result.file)});
    }

    QString takeResource(const QString &entry)
    {
        if (isRemote(entry)) {
            leaveOut(UnreadPart::Reason::Remote, u"RemoteBase"_s, maskedUrl(entry));
            return {};
        }
        const QFileInfo place(placeOf(entry));
        if (place.isDir()) {
            m_result.bases.append(place.canonicalFilePath());
            return place.isSymLink() ? QDir(m_result.folder).relativeFilePath(place.canonicalFilePath()) : entry;
        }
        m_result.files.append(place.filePath());
        m_result.resourceFiles.append(place.filePath());
        return entry;
    }

    /// An entry is a plugin's configuration, a file of such, or a kustomization that makes them.
    QString takePlugin(const QString &entry)
    {
        const bool isInline = entry.contains(u'\n');
        if (!isInline && (isRemote(entry) || QFileInfo(placeOf(entry)).isDir()))
            return takeResource(entry);
        const TextFile file =
            isInline ? TextFile{{}, entry.toUtf8()} : TextFile::read(placeOf(entry)).value_or(TextFile());
        if (!isInline)
            m_result.files.append(placeOf(entry));
        QString foreign;
        std::ignore = readManifests(file, {}, [&](const Manifest &manifest) {
            if (manifest.type.apiVersion != "builtin"_L1 || manifest.type.kind.startsWith("HelmChart"_L1))
                foreign = manifest.type.kind;
            else
                takeFilesNamedIn(QJsonDocument::fromJson(manifest.json).object(), {});
        });
        if (foreign.isEmpty())
            return entry;
        UnreadPart &part = leaveOut(UnreadPart::Reason::Plugin, u"Plugin"_s, foreign);
        if (foreign == "ksops"_L1 || foreign == "SopsSecretGenerator"_L1)
            part.only = Kind::Secret;
        return {};
    }

    void leaveOutChart(const QJsonValue &chart, const QString &ownNamespace)
    {
        const QString name = chart["name"_L1].toString(chart["chartName"_L1].toString());
        QJsonObject values;
        if (const QString file = chart["valuesFile"_L1].toString(); !file.isEmpty() && !isRemote(file)) {
            m_result.files.append(placeOf(file));
            values = TextFile::read(placeOf(file)).and_then(&TextFile::toObject).value_or(QJsonObject());
        }
        UnreadPart &part = leaveOut(UnreadPart::Reason::Remote, u"Chart"_s, name);
        part.namespaceName = chart["namespace"_L1].toString(ownNamespace);
        part.controllerSettings =
            controllerSettingsIn(name, mergedValues(values, chart["valuesInline"_L1].toObject()), part.namespaceName);
    }

    void takeFilesNamedIn(const QJsonValue &value, const QString &field)
    {
        static const QStringList ofText =
            u"path paths crds configurations patchesStrategicMerge patches targetFilePath"_s.split(u' ');
        static const QStringList ofData = u"files envs env"_s.split(u' ');
        static const QStringList withoutFiles =
            u"commonAnnotations commonLabels labels annotations helmCharts fieldSpecs metadata"_s.split(u' ');
        const QJsonObject members = withoutFiles.contains(field) ? QJsonObject() : value.toObject();
        for (auto member = members.begin(); member != members.end(); ++member)
            takeFilesNamedIn(member.value(), member.key());
        const QJsonArray items = value.toArray();
        for (const QJsonValue item : items)
            takeFilesNamedIn(item, field);
        if (!value.isString() || value.toString().contains(u'\n')
            || !(ofText.contains(field) || ofData.contains(field)))
            return;
        const bool hasKey = field == "files"_L1 && !isRemote(value.toString());
        const QString entry = hasKey ? value.toString().mid(value.toString().indexOf(u'=') + 1) : value.toString();
        if (isRemote(entry)) {
            leaveOut(UnreadPart::Reason::Remote, u"RemoteFile"_s, maskedUrl(entry));
            m_result.cannotDoWithout = true;
            return;
        }
        m_result.files.append(placeOf(entry));
        if (field == "files"_L1)
            m_result.dataFiles.append(placeOf(entry));
    }

    Kustomization &m_result;
};

} // namespace

QString kustomizationFileIn(const QString &folder)
{
    for (const QString &name : {u"kustomization.yaml"_s, u"kustomization.yml"_s, u"Kustomization"_s}) {
        if (const QFileInfo file(QDir(folder), name); file.isFile())
            return file.filePath();
    }
    return {};
}

Result<KustomizeTree> KustomizeLoader::load(const QString &folder, Intake &intake)
{
    KustomizeTree tree;
    QSet<QString> seen;
    return collect(QFileInfo(folder).canonicalFilePath(), seen, tree, intake).map([&] { return tree; });
}

// kustomize itself says what is wrong with a circle, or with a base that has no kustomization.
Result<void> KustomizeLoader::collect(const QString &folder, QSet<QString> &seen, KustomizeTree &tree, Intake &intake)
{
    const QString file = kustomizationFileIn(folder);
    if (file.isEmpty() || seen.contains(folder))
        return {};
    seen.insert(folder);
    if (!m_known.contains(folder)) {
        intake.watched << folder << file;
        const auto content = TextFile::read(shownPath(file)).and_then(&TextFile::toObject);
        if (!content)
            return failure(content);
        Kustomization read{.folder = folder, .file = file};
        KustomizationReader(read).read(*content);
        intake.watched += read.files;
        m_known.insert(folder, read);
    }
    const Kustomization own = m_known[folder];
    for (const QString &base : own.bases) {
        if (auto done = collect(base, seen, tree, intake); !done)
            return done;
    }
    tree.parts.append(own);
    return {};
}

} // namespace gatehouse
