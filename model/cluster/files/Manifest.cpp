#include "Manifest.h"

#include "ListSplitter.h"
#include "Placeholders.h"
#include "TypeSpelling.h"
#include "YamlNode.h"
#include "YamlReader.h"

#include <QByteArrayView>
#include <QFile>
#include <QIODevice>
#include <QJsonDocument>
#include <QStringDecoder>

#include <algorithm>

namespace gatehouse {
namespace {

/// Whether an object in JSON is past the limit that YamlDocuments sets.
bool hasTooManyValues(QByteArrayView json)
{
    if (json.size() <= maxValues)
        return false;
    qint64 values = 0;
    bool isInString = false;
    for (qsizetype at = 0; at < json.size() && values <= maxValues; ++at) {
        const char byte = json[at];
        if (isInString && byte == '\\')
            ++at;
        else if (byte == '"')
            isInString = !isInString;
        else if (!isInString && (byte == ',' || byte == ':' || byte == '[' || byte == '{'))
            ++values;
    }
    return values > maxValues;
}

/// An object without the fields that a copy of it may leave to its List or to the default namespace.
QJsonObject comparable(const QByteArray &json)
{
    QJsonObject object = QJsonDocument::fromJson(json).object();
    QJsonObject metadata = object.value("metadata"_L1).toObject();
    metadata.remove("namespace"_L1);
    object["metadata"_L1] = metadata;
    object.remove("apiVersion"_L1);
    object.remove("kind"_L1);
    return object;
}

QString labelOfManifest(const Manifest &manifest)
{
    return manifest.type.kind + u' ' + QJsonDocument::fromJson(manifest.json)["metadata"_L1]["name"_L1].toString();
}

class FileReader
{
public:
    FileReader(const TextFile &file, QString defaultNamespace, YamlDocuments &documents,
               const ManifestReader::Hooks &hooks, const std::function<void(Manifest)> &take)
        : m_file(file), m_defaultNamespace(std::move(defaultNamespace)), m_documents(documents), m_hooks(hooks),
          m_take(take)
    {}

    Result<void> read()
    {
        if (!QByteArrayView(m_file.text).trimmed().startsWith('{'))
            return readYamlStream();
        // Like kubectl, try JSON first. What only looks like JSON may be YAML in flow style.
        Result<void> asJson = readJsonStream();
        if (asJson || m_count > 0 || !m_isMalformedJson)
            return asJson;
        const Result<void> asYaml = readYamlStream();
        return asYaml || m_count > 0 ? asYaml : asJson;
    }

private:
    struct Span {
        qint64 offset = 0;
        qsizetype size = 0;
    };

    /// It counts on from the last place that was asked for, so that a pass over a long List stays linear.
    [[nodiscard]] int lineAt(qint64 offset)
    {
        const qint64 place = std::clamp<qint64>(offset, 0, m_file.text.size());
        const auto [from, to] = std::minmax(place, m_countedTo);
        const auto breaks = static_cast<int>(QByteArrayView(m_file.text).sliced(from, to - from).count('\n'));
        m_countedLine += place < m_countedTo ? -breaks : breaks;
        m_countedTo = place;
        return m_countedLine;
    }

    Result<void> readYamlStream()
    {
        const QByteArrayView text = m_file.text;
        qsizetype start = 0;
        int startLine = 1;
        int line = 1;
        for (qsizetype at = 0; at < text.size(); ++line) {
            const qsizetype lineBreak = text.indexOf('\n', at);
            const qsizetype next = lineBreak < 0 ? text.size() : lineBreak + 1;
            if (text.sliced(at).startsWith("---")) {
                const QByteArrayView rest = text.sliced(at + 3, next - at - 3).trimmed();
                if (!rest.isEmpty() && !rest.startsWith('#'))
                    return m_file.errorAt(line, Tr::tr("only a comment may follow the separator ---"));
                if (auto done = readYamlDocument(text.sliced(start, at - start), startLine); !done)
                    return done;
                start = next;
                startLine = line + 1;
            }
            at = next;
        }
        return readYamlDocument(text.sliced(start), startLine);
    }

    Result<void> readYamlDocument(QByteArrayView text, int firstLine)
    {
        const auto root = m_documents.read(text, firstLine);
        if (!root)
            return m_file.errorAt(root.error().line, root.error().problem);
        m_document = text;
        m_documentLine = firstLine;
        return root->value->isNull() ? Result<void>() : readYamlObject(*root, {});
    }

    /// An item has no tree, so the document is read again for it.
    [[nodiscard]] int lineInItem(const YamlNode::Child &item, const QString &pointer) const
    {
        // An error comes once, but a search for fields may ask for every item.
        constexpr qsizetype longestSearched = 256 << 10;
        if (m_hooks.locate && m_document.size() > longestSearched)
            return item.line;
        const auto root = YamlDocuments().read(m_document, m_documentLine, item.line);
        const YamlNode::Child *items = root ? root->value->find("items") : nullptr;
        if (!items)
            return item.line;
        const auto tree = std::ranges::find(items->value->children, item.line, &YamlNode::Child::line);
        return tree == items->value->children.end() ? item.line : tree->value->lineOf(pointer, item.line);
    }

    Result<void> readYamlObject(const YamlNode::Child &node, const TypeMeta &listType)
    {
        const YamlNode &value = *node.value;
        if (value.type == YamlNode::Type::Item)
            return readObject(value.text, listType, [&](const QString &pointer) { return lineInItem(node, pointer); });
        if (value.type != YamlNode::Type::Map)
            return m_file.errorAt(node.line, Tr::tr("this is not a Kubernetes object"));
        const auto textOf = [&](QByteArrayView key) {
            return value.find(key) ? QString::fromUtf8(value.find(key)->value->text) : QString();
        };
        const TypeMeta type{textOf("apiVersion"), textOf("kind")};
        if (!type.kind.endsWith("List"_L1) || !value.find("items"))
            return readObject(value.toJson(), listType,
                              [&](const QString &pointer) { return value.lineOf(pointer, node.line); });
        for (const YamlNode::Child &item : value.find("items")->value->children) {
            if (auto done = readYamlObject(item, type); !done)
                return done;
        }
        return {};
    }

    Result<void> readJsonStream()
    {
        Result<void> outcome;
        QList<Span> items;
        ListSplitter splitter(
            [&](QByteArrayView json, qint64 offset) {
                if (items.size() < maxValues)
                    items.append({offset, json.size()});
                else if (outcome)
                    outcome = m_file.errorAt(lineAt(offset), tooManyValues());
            },
            [&](QByteArrayView json, qint64 offset) {
                if (outcome)
                    outcome = readJsonDocument(json, offset, std::exchange(items, {}));
            });
        splitter.feed(m_file.text);
        if (!outcome || splitter.isBetweenObjects())
            return outcome;
        // A JSON object followed by "---" is YAML after all. Start again, and skip the objects already handed over.
        if (m_count > 0 && QByteArrayView(m_file.text).sliced(splitter.offset() - 1).startsWith("---")) {
            m_skip = std::exchange(m_count, 0);
            return readYamlStream();
        }
        m_isMalformedJson = true;
        return m_file.errorAt(lineAt(splitter.offset() - 1),
                              Tr::tr("the JSON is cut off or malformed here, or an object is larger than %1 MiB")
                                  .arg(maxObjectBytes >> 20));
    }

    Result<void> readJsonDocument(QByteArrayView envelope, qint64 offset, const QList<Span> &items)
    {
        if (hasTooManyValues(envelope))
            return m_file.errorAt(lineAt(offset), tooManyValues());
        const auto type = m_decoder.typeOf(envelope);
        if (!type || !type->kind.endsWith("List"_L1))
            return readJsonObject(envelope, offset, {});
        for (const Span &item : items) {
            const QByteArrayView json = QByteArrayView(m_file.text).sliced(item.offset, item.size);
            if (auto done = readJsonObject(json, item.offset, *type); !done)
                return done;
        }
        return {};
    }

    Result<void> readJsonObject(QByteArrayView json, qint64 offset, const TypeMeta &listType)
    {
        if (hasTooManyValues(json))
            return m_file.errorAt(lineAt(offset), tooManyValues());
        return readObject(json.toByteArray(), listType, [&](const QString &pointer) {
            QJsonParseError syntax;
            QJsonDocument::fromJson(json.toByteArray(), &syntax);
            m_isMalformedJson = syntax.error != QJsonParseError::NoError;
            if (m_isMalformedJson)
                return lineAt(offset + std::max(syntax.offset - 1, 0));
            const auto tree = readYaml(json, lineAt(offset));
            return tree ? tree->value->lineOf(pointer, tree->line) : lineAt(offset);
        });
    }

    Result<void> readObject(QByteArray json, const TypeMeta &listType, const LineFinder &lineOf)
    {
        const auto refuse = [&](const DecodeError &error) {
            return m_file.errorAt(lineOf(error.pointer), error.toString());
        };
        auto type = m_decoder.typeOf(json);
        if (!type)
            return refuse(type.error());
        // The items of an IngressList, say, leave their type to the list.
        if (type->kind.isEmpty() && listType.kind.endsWith("List"_L1))
            type = TypeMeta{listType.apiVersion, listType.kind.chopped(4)};
        if (type->kind.isEmpty() || type->apiVersion.isEmpty())
            return refuse({{}, Tr::tr("a Kubernetes object needs an apiVersion and a kind")});

        Manifest manifest{*type, std::move(json)};
        const std::optional<DecodeError> fault = decodeInto(manifest);
        auto unfinished =
            m_hooks.takeUnfinished ? unfinishedManifest(*type, manifest.json, fault, m_defaultNamespace) : std::nullopt;
        if (fault && !unfinished)
            return m_file.builtFrom.isEmpty() ? refuse(*fault)
                                              : m_file.errorAt(lineOf(fault->pointer),
                                                               labelOfManifest(manifest) + u": "_s + fault->toString());
        if (++m_count <= m_skip)
            return {};
        if (unfinished) {
            unfinished->file = m_file.name;
            m_hooks.takeUnfinished(*unfinished);
            return {};
        }
        if (m_hooks.locate)
            m_hooks.locate(manifest, lineOf);
        m_take(std::move(manifest));
        return {};
    }

    std::optional<DecodeError> decodeInto(Manifest &manifest)
    {
        const auto kind = kindOf(manifest.type.apiVersion, manifest.type.kind);
        if (!kind)
            return faultOfType(manifest.type);
        const auto object = m_decoder.object(manifest.json, *kind, manifest.type.apiVersion);
        if (!object)
            return isCertManagerKind(*kind) ? std::nullopt : std::optional(object.error());
        manifest.object = *object;
        if (infoOf(*kind).scope == Scope::Namespaced && manifest.object->key.namespaceName.isEmpty())
            manifest.object->key.namespaceName = m_defaultNamespace;
        return std::nullopt;
    }

    const TextFile &m_file;
    QString m_defaultNamespace;
    YamlDocuments &m_documents;
    const ManifestReader::Hooks &m_hooks;
    const std::function<void(Manifest)> &m_take;
    Decoder m_decoder;
    QByteArrayView m_document;
    int m_documentLine = 0;
    qint64 m_countedTo = 0;
    int m_countedLine = 1;
    qsizetype m_count = 0;
    qsizetype m_skip = 0;
    bool m_isMalformedJson = false;
};

} // namespace

TextFile TextFile::fromBytes(const QString &name, QByteArray bytes)
{
    if (bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF"))
        bytes = QString(QStringDecoder(QStringDecoder::Utf16).decode(bytes)).toUtf8();
    if (bytes.startsWith("\xEF\xBB\xBF"))
        bytes.remove(0, 3);
    if (bytes.contains('\r'))
        bytes.replace("\r\n", "\n").replace('\r', '\n');
    // kubectl reads a byte that is not UTF-8 as U+FFFD.
    if (!bytes.isValidUtf8())
        bytes = QString::fromUtf8(bytes).toUtf8();
    return {name, std::move(bytes)};
}

Result<TextFile> TextFile::read(const QString &path)
{
    const bool isStandardInput = path == u'-';
    const QString name = isStandardInput ? Tr::tr("standard input") : path;
    QFile file(path);
    const bool isOpen = isStandardInput ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly);
    if (!isOpen)
        return failure(Error::BadInput, Tr::tr("Cannot read %1: %2.").arg(name, file.errorString()));
    QByteArray bytes;
    bytes.reserve(file.size() <= maxFileBytes ? file.size() : 0);
    // A pipe has no size, so what has been read counts too.
    while (file.size() <= maxFileBytes && bytes.size() <= maxFileBytes) {
        const QByteArray chunk = file.read(qint64(1) << 20);
        if (file.error() != QFile::NoError)
            return failure(Error::BadInput, Tr::tr("Cannot read %1: %2.").arg(name, file.errorString()));
        if (chunk.isEmpty())
            return fromBytes(name, std::move(bytes));
        bytes += chunk;
    }
    return failure(Error::BadInput,
                   Tr::tr("Cannot read %1: it is larger than %2 GiB.").arg(name, QString::number(maxFileBytes >> 30)));
}

tl::unexpected<Error> TextFile::errorAt(int line, const QString &problem) const
{
    const QString stop = problem.endsWith(u'?') ? QString() : u"."_s;
    return failure(Error::BadInput, u"%1:%2: %3%4"_s.arg(name, QString::number(line), problem, stop));
}

Result<QJsonObject> TextFile::toObject() const
{
    const auto root = readYaml(text);
    if (!root)
        return errorAt(root.error().line, root.error().problem);
    if (root->value->type != YamlNode::Type::Map && !root->value->isNull())
        return errorAt(root->line, Tr::tr("the file must hold a mapping"));
    return QJsonDocument::fromJson(root->value->toJson()).object();
}

Result<void> ManifestReader::read(const TextFile &file, const std::function<void(Manifest)> &take)
{
    if (const qsizetype zero = file.text.indexOf('\0'); zero >= 0) {
        return file.errorAt(1 + static_cast<int>(file.text.first(zero).count('\n')),
                            Tr::tr("this is not text; UTF-16 needs a byte order mark"));
    }
    Result<void> agreement;
    const std::function<void(Manifest)> check = [&](Manifest manifest) {
        if (agreement && manifest.object && !file.folder.isEmpty())
            agreement = checkAgainstCopies(file, manifest);
        if (agreement)
            take(std::move(manifest));
    };
    const Result<void> done = FileReader(file, m_defaultNamespace, m_documents, m_hooks, check).read();
    return agreement ? done : agreement;
}

// In a folder, only the file names would decide which copy wins. Within one file, or among files named one by one,
// the user has chosen the order.
Result<void> ManifestReader::checkAgainstCopies(const TextFile &file, const Manifest &manifest)
{
    const ObjectRef ref = manifest.object->ref();
    const Copy earlier = std::exchange(m_copies[file.folder][ref], {file.name, manifest.json});
    if (earlier.file.isEmpty() || earlier.file == file.name || comparable(earlier.json) == comparable(manifest.json))
        return {};
    return failure(
        Error::BadInput,
        Tr::tr("%1 and %2 hold different copies of %3. Remove one, or name the files or subfolder that you mean.")
            .arg(earlier.file, file.name, ref.toString()));
}

Result<void> readManifests(const TextFile &file, const QString &defaultNamespace,
                           const std::function<void(Manifest)> &take)
{
    return ManifestReader(defaultNamespace).read(file, take);
}

} // namespace gatehouse
