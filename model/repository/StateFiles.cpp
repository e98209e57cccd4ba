#include "StateFiles.h"

#include "ExpectedSecrets.h"
#include "GitRevision.h"
#include "Inputs.h"
#include "Makers.h"
#include "Sharing.h"
#include "StateBuilder.h"
#include "Terraform.h"

#include <QFileInfo>
#include <QHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>

#include <functional>
#include <utility>

namespace gatehouse {
namespace {

class StateReader
{
public:
    StateReader(const FileSource &source, Intake &intake, const ObjectTap &tap)
        : m_source(source), m_intake(intake), m_tap(tap),
          m_reader(source.defaultNamespace,
                   {.takeUnfinished = [&intake](const UnreadPart &part) { intake.unread.append(part); }})
    {}

    Result<FileState> read()
    {
        const InputOptions options{.defaultNamespace = m_source.defaultNamespace, .build = m_source.build};
        if (const auto done =
                forEachInput(m_source.paths, options, m_intake, std::bind_front(&StateReader::readText, this));
            !done)
            return failure(done);
        if (m_snapshots.size() > 1)
            return failure(Error::BadInput,
                           Tr::tr("Only one snapshot can be read at a time. To compare two, use \"gatehouse diff\"."));
        State &state = m_read.state = m_builder.finish();
        state.setIntended(m_snapshots.isEmpty());
        addWhatWillBeMade();
        if (!m_snapshots.isEmpty())
            takeHeader(m_snapshots.first());
        for (const Kind kind : m_source.notIncluded)
            state.setBlindSpot({kind, BlindSpot::Reason::NotIncluded});
        for (const UnreadPart &part : state.unread())
            m_read.hash = qHash(part.digest, m_read.hash);
        if (!state.unread().isEmpty())
            hashOtherFiles();
        return m_read;
    }

private:
    /// What is not read may be built from any of them.
    void hashOtherFiles()
    {
        QStringList paths = m_intake.watched + m_intake.passedOver;
        paths.removeDuplicates();
        for (const QString &path : std::as_const(paths)) {
            if (const QFileInfo info(path); info.isFile() && info.size() <= maxObjectBytes)
                m_read.hash += qHash(TextFile::read(path).value_or(TextFile()).text);
        }
    }

    Result<void> readText(const TextFile &file)
    {
        ++m_fileCount;
        if (isTerraformJson(file)) {
            return readTerraformState(file, m_source.takesStateBeforePlan)
                .and_then([&](const TerraformObjects &objects) {
                    m_intake.unread += objects.unread;
                    m_made.secrets += objects.secrets;
                    m_hasTerraformState = true;
                    return readManifestsOf(objects.manifests);
                });
        }
        return readManifestsOf(file);
    }

    Result<void> readManifestsOf(const TextFile &file)
    {
        m_read.hash = qHash(file.text, m_read.hash);
        if (m_source.keepsTexts && !isSnapshot(file))
            m_read.texts.append(file);
        const auto takeOwn = [&](const Manifest &manifest) { take(manifest, file.name); };
        if (isSnapshot(file))
            return readSnapshot(file, takeOwn).map([&](const SnapshotHeader &header) { m_snapshots.append(header); });
        return m_reader.read(file, takeOwn);
    }

    void take(const Manifest &manifest, const QString &file)
    {
        if (!manifest.object) {
            m_made.take(manifest, file, m_source.defaultNamespace);
            return;
        }
        if (m_tap)
            m_tap(*manifest.object, manifest.json, manifest.type.apiVersion);
        if (m_last)
            shareEqualParts(*manifest.object, *m_last);
        m_builder.add(manifest.object);
        m_last = manifest.object;
    }

    void addWhatWillBeMade()
    {
        State &state = m_read.state;
        const auto add = [&](const Ptr<Object> &object, const QByteArray &json) {
            if (state.find(object->ref()))
                return;
            if (m_tap)
                m_tap(*object, json, u"v1"_s);
            state.insert(object);
        };
        for (const Manifest &pod : std::as_const(m_made.pods))
            add(pod.object, pod.json);
        for (const auto &secret :
             m_made.secrets
                 + (state.isIntended() ? secretsExpectedOfCertManager(state) : QList<std::shared_ptr<Secret>>()))
            add(secret,
                QJsonDocument(QJsonObject{{u"metadata"_s, QJsonObject{{u"name"_s, secret->key.name}}}}).toJson());
        m_made.forgetBuiltFrom(m_intake.foldersTaken);
        m_intake.unread += m_made.unread;
        if (m_hasTerraformState)
            m_intake.unread.removeIf(
                [](const UnreadPart &part) { return part.reason == UnreadPart::Reason::TerraformSource; });
        state.setUnread(m_intake.unread);
    }

    void takeHeader(const SnapshotHeader &header)
    {
        State &state = m_read.state;
        state.setKubernetesVersion(header.kubernetesVersion);
        state.setUnread(state.unread() + header.unread);
        for (const BlindSpot &spot : header.blindSpots)
            state.setBlindSpot(spot);
        for (const auto &[ref, problem] : header.unreadable.asKeyValueRange()) {
            if (!state.find(ref))
                state.setUnreadable(ref, problem);
        }
        if (m_fileCount == 1)
            m_read.snapshot = header;
    }

    const FileSource &m_source;
    Intake &m_intake;
    const ObjectTap &m_tap;
    ManifestReader m_reader;
    StateBuilder m_builder;
    Made m_made;
    Ptr<Object> m_last;
    QList<SnapshotHeader> m_snapshots;
    qsizetype m_fileCount = 0;
    bool m_hasTerraformState = false;
    FileState m_read;
};

/// What that revision does not have yet is empty there.
Result<FileState> readRevision(FileSource source, Intake &intake, const ObjectTap &tap)
{
    const auto checkout = GitRevision::checkOut(source.revision, source.paths.first());
    if (!checkout)
        return failure(checkout);
    for (QStringList *paths : {&source.paths, &source.build.valuesFiles}) {
        for (QString &path : *paths)
            path = (*checkout)->pathOf(path);
        paths->removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    }

    auto read = StateReader(source, intake, tap).read();
    // The change may be the one that repairs it.
    if (!read) {
        intake.unread = {{.reason = UnreadPart::Reason::BuildFailed,
                          .kind = u"Revision"_s,
                          .name = source.revision,
                          .detail = read.error().message.simplified()}};
        read = FileState();
        read->state.setIntended(true);
    }
    for (UnreadPart &part : intake.unread) {
        for (QString *text : {&part.name, &part.file, &part.detail})
            *text = (*checkout)->named(*text);
    }
    read->state.setUnread(intake.unread);
    return read;
}

} // namespace

void forEachManifestIn(const QList<TextFile> &texts, const QString &defaultNamespace,
                       const std::function<void(Manifest)> &take)
{
    for (const TextFile &file : texts)
        std::ignore = ManifestReader(defaultNamespace, {.takeUnfinished = [](const UnreadPart &) {}}).read(file, take);
}

Result<FileState> readFileSource(const FileSource &source, Intake &intake, const ObjectTap &tap)
{
    return source.revision.isEmpty() ? StateReader(source, intake, tap).read() : readRevision(source, intake, tap);
}

} // namespace gatehouse
