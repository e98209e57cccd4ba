#include "Places.h"

#include "Intake.h"
#include "YamlReader.h"

#include <QDir>
#include <QFileInfo>
#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonValue>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace gatehouse {
namespace {

void collectLeaves(const QJsonValue &value, const QString &pointer, const QString &key, QList<Leaf> &leaves)
{
    const QJsonArray items = value.toArray();
    for (qsizetype at = 0; at < items.size(); ++at)
        collectLeaves(items[at], pointer + u'/' + QString::number(at), key, leaves);
    const QJsonObject members = value.toObject();
    for (auto each = members.begin(); each != members.end(); ++each)
        collectLeaves(each.value(), pointer + u'/' + each.key().replace(u'~', "~0"_L1).replace(u'/', "~1"_L1),
                      each.key(), leaves);
    if (!value.isArray() && !value.isObject())
        leaves.append({pointer, key, value.toVariant().toString()});
}

FilePlace placeInRepository(const QString &file, int line)
{
    const QString top = workTreeOf(file);
    return {top.isEmpty() ? shownPath(file) : QDir(top).relativeFilePath(QFileInfo(file).absoluteFilePath()), line};
}

/// The files that a tool has built from. Patches and templates are no objects, so they are searched as text.
class BuildSources
{
public:
    explicit BuildSources(const TextFile &built)
    {
        static const QRegularExpression source(uR"(^# Source: [^/]+(/.+))"_s);
        for (const QString &path : built.builtFrom) {
            if (QFileInfo(path).size() <= maxObjectBytes)
                addDocuments(path, QString::fromUtf8(TextFile::read(path).value_or(TextFile()).text).split(u'\n'));
        }
        // What comes later overrides what comes earlier.
        std::reverse(m_documents.begin(), m_documents.end());
        int line = 0;
        for (const QString &text : QString::fromUtf8(built.text).split(u'\n')) {
            if (++line; text.startsWith("# Source: "_L1))
                m_templates.insert(line, source.match(text).captured(1));
        }
    }

    [[nodiscard]] std::optional<FilePlace> placeOf(const ObjectRef &object, const Leaf &leaf, int lineInOutput) const
    {
        const auto after = m_templates.upperBound(lineInOutput);
        const QString ownTemplate = after == m_templates.begin() ? QString() : *std::prev(after);
        QList<const Document *> own;
        QList<const Document *> shared;
        for (const Document &document : m_documents) {
            const bool isOfKind = document.kind == nameOf(object.kind);
            if (isOfKind
                && (ownTemplate.isEmpty() ? !document.name.isEmpty() && object.key.name.contains(document.name)
                                          : document.file.endsWith(ownTemplate)))
                own.append(&document);
            else if (document.kind.isEmpty() || document.kind == "Kustomization"_L1 || document.kind == "Component"_L1)
                shared.append(&document);
        }
        std::stable_partition(own.begin(), own.end(),
                              [&](const Document *document) { return document->name == object.key.name; });
        const auto spellsOut = [&](const QString &line) {
            return line.contains(leaf.key) && line.contains(leaf.text.section(u'\n', 0, 0));
        };
        const auto givesValue = [&](const QString &line) {
            return QString(line).remove(u'"').remove(u'\'').trimmed().endsWith(u": "_s + leaf.text);
        };
        const auto hasKey = [&](const QString &line) { return line.contains(leaf.key + u':'); };
        std::optional<FilePlace> place = firstLine(own + shared, spellsOut);
        if (!place && !leaf.text.isEmpty())
            place = firstLine(shared, givesValue);
        if (!place)
            place = firstLine(own, hasKey);
        if (!place)
            place = firstLine(own + shared, [](const QString &line) { return !line.trimmed().isEmpty(); });
        return place;
    }

private:
    struct Document {
        QString file;
        int firstLine = 1;
        QString kind;
        QString name;
        QStringList lines;
    };

    void addDocuments(const QString &file, const QStringList &lines)
    {
        static const QRegularExpression kind(uR"(^kind: *["']?(\w+))"_s);
        static const QRegularExpression name(uR"(^(?:metadata: *\{.*?| {1,4})\bname: *["']?([\w.-]+))"_s);
        m_documents.append({file});
        for (int at = 0; at < lines.size(); ++at) {
            if (lines[at].startsWith("---"_L1)) {
                m_documents.append({file, at + 2});
                continue;
            }
            Document &document = m_documents.last();
            document.lines.append(lines[at]);
            if (document.kind.isEmpty())
                document.kind = kind.match(lines[at]).captured(1);
            if (document.name.isEmpty())
                document.name = name.match(lines[at]).captured(1);
        }
    }

    template <typename Test>
    static std::optional<FilePlace> firstLine(const QList<const Document *> &documents, const Test &isWanted)
    {
        for (const Document *document : documents) {
            const auto found = std::ranges::find_if(document->lines, [&](const QString &line) {
                return !line.trimmed().startsWith(u'#') && isWanted(line);
            });
            if (found != document->lines.end())
                return placeInRepository(document->file,
                                         document->firstLine + static_cast<int>(found - document->lines.begin()));
        }
        return std::nullopt;
    }

    QList<Document> m_documents;
    QMap<int, QString> m_templates; ///< By the line of Helm's output that names them.
};

} // namespace

QList<std::optional<FilePlace>> findPlaces(const QList<TextFile> &files, const QString &defaultNamespace,
                                           const QList<WantedField> &wanted)
{
    QList<std::optional<FilePlace>> places(wanted.size());
    QHash<ObjectRef, QList<qsizetype>> indexes;
    for (qsizetype at = 0; at < wanted.size(); ++at)
        indexes[wanted[at].object].append(at);
    for (const TextFile &file : files) {
        std::optional<BuildSources> sources;
        const auto locate = [&](const Manifest &manifest, const LineFinder &lineOf) {
            if (!manifest.object || !indexes.contains(manifest.object->ref()))
                return;
            const ObjectRef ref = manifest.object->ref();
            QList<Leaf> leaves;
            collectLeaves(QJsonDocument::fromJson(manifest.json).object(), {}, {}, leaves);
            if (!file.builtFrom.isEmpty() && !sources)
                sources.emplace(file);
            const Leaf name{u"/metadata/name"_s, u"name"_s, ref.key.name};
            for (const qsizetype at : indexes.value(ref)) {
                const Leaf *chosen = wanted[at].choose ? wanted[at].choose(leaves) : nullptr;
                const Leaf &leaf = chosen ? *chosen : name;
                places[at] = sources ? sources->placeOf(ref, leaf, lineOf(leaf.pointer))
                                     : placeInRepository(file.name, lineOf(leaf.pointer));
            }
        };
        if (!file.builtFrom.isEmpty() || QFileInfo(file.name).isFile())
            std::ignore =
                ManifestReader(defaultNamespace, {[](const UnreadPart &) {}, locate}).read(file, [](const Manifest &) {
                });
    }
    // Code scanning takes no result without a file, so what has gone is placed at the start of the first.
    for (const TextFile &file : files) {
        if (const QString path = file.builtFrom.value(file.builtFrom.size() - 1, file.name); QFileInfo(path).isFile()) {
            for (std::optional<FilePlace> &place : places)
                place = place.value_or(placeInRepository(path, 1));
            break;
        }
    }
    return places;
}

} // namespace gatehouse
