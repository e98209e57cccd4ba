#include "YamlReader.h"

#include "Tr.h"
#include "YamlScalar.h"

#include <QRegularExpression>

#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <sstream>

namespace gatehouse {
namespace {

using NodePtr = std::shared_ptr<const YamlNode>;

NodePtr scalarNode(YamlNode::Type type, const QByteArray &text)
{
    auto node = std::make_shared<YamlNode>();
    node->type = type;
    node->text = text;
    node->weight = text.size() + 4;
    return node;
}

QString tooDeep()
{
    return Tr::tr("the text is nested more than %1 levels deep").arg(maxYamlDepth);
}

/// Builds the tree from yaml-cpp's events. Typing, merge keys, repeated keys and limits are done here,
/// because yaml-cpp's own tree differs from Go's in each of them.
class TreeBuilder final : public YAML::EventHandler
{
public:
    explicit TreeBuilder(int firstLine)
        : m_firstLine(firstLine), m_root{{}, firstLine, scalarNode(YamlNode::Type::Literal, "null")}
    {}

    [[nodiscard]] const YamlNode::Child &root() const { return m_root; }
    [[nodiscard]] int lineOf(const YAML::Mark &mark) const { return m_firstLine + std::max(mark.line, 0); }

    void OnDocumentStart(const YAML::Mark &) override {}
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        add(scalarNode(YamlNode::Type::Literal, "null"), lineOf(mark), anchor);
    }

    void OnAlias(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        const NodePtr node = m_anchors.value(anchor);
        if (!node)
            throw YamlError{lineOf(mark), Tr::tr("an alias refers to the anchor that contains it")};
        m_aliasBytes += node->weight;
        if (m_aliasBytes > maxAliasBytes)
            throw YamlError{lineOf(mark), Tr::tr("aliases expand to more than %1 MiB").arg(maxAliasBytes >> 20)};
        add(node, lineOf(mark), YAML::NullAnchor);
    }

    void OnScalar(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                  const std::string &value) override
    {
        const QByteArray text = QByteArray::fromStdString(value);
        const bool isTyped = tag == "?" || tag.ends_with(":int") || tag.ends_with(":bool") || tag.ends_with(":float")
                             || tag.ends_with(":null");
        const auto literal = isTyped ? resolvePlainScalar(text) : std::nullopt;
        if (!m_open.empty() && !m_open.back().key)
            m_open.back().isMergeKey = tag == "?" && value == "<<";
        add(literal
                ? scalarNode(YamlNode::Type::Literal, *literal)
                : scalarNode(YamlNode::Type::String, tag.ends_with(":binary") ? QByteArray::fromBase64(text) : text),
            lineOf(mark), anchor);
    }

    void OnSequenceStart(const YAML::Mark &mark, const std::string &, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override
    {
        open(YamlNode::Type::List, lineOf(mark), anchor);
    }

    void OnMapStart(const YAML::Mark &mark, const std::string &, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override
    {
        open(YamlNode::Type::Map, lineOf(mark), anchor);
    }

    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Collection {
        std::shared_ptr<YamlNode> node;
        int line = 0;
        YAML::anchor_t anchor = YAML::NullAnchor;
        std::optional<YamlNode::Child> key;
        bool isMergeKey = false;
        std::map<QByteArray, size_t> positions;
    };

    void open(YamlNode::Type type, int line, YAML::anchor_t anchor)
    {
        if (std::ssize(m_open) >= maxYamlDepth)
            throw YamlError{line, tooDeep()};
        m_open.push_back({std::make_shared<YamlNode>(), line, anchor});
        m_open.back().node->type = type;
    }

    void close()
    {
        const Collection done = std::move(m_open.back());
        m_open.pop_back();
        for (const YamlNode::Child &child : done.node->children) {
            done.node->weight += child.key.size() + child.value->weight;
            done.node->depth = std::max(done.node->depth, child.value->depth + 1);
        }
        if (done.node->depth > maxYamlDepth)
            throw YamlError{done.line, tooDeep()};
        add(done.node, done.line, done.anchor);
    }

    void add(const NodePtr &node, int line, YAML::anchor_t anchor)
    {
        if (anchor != YAML::NullAnchor)
            m_anchors.insert(anchor, node);
        if (m_open.empty())
            m_root = {{}, line, node};
        else if (m_open.back().node->type == YamlNode::Type::List)
            m_open.back().node->children.push_back({{}, line, node});
        else
            addToMap(m_open.back(), node, line);
    }

    static void addToMap(Collection &map, const NodePtr &node, int line)
    {
        if (!map.key) {
            if (node->type == YamlNode::Type::List || node->type == YamlNode::Type::Map || node->isNull())
                throw YamlError{line, Tr::tr("a key must be plain text; is this a template that was never rendered?")};
            map.key = {node->text, line, nullptr};
            return;
        }
        const YamlNode::Child key = *std::exchange(map.key, std::nullopt);
        if (std::exchange(map.isMergeKey, false))
            merge(map, *node, key.line);
        else
            set(map, {key.key, key.line, node});
    }

    static void set(Collection &map, const YamlNode::Child &member)
    {
        const auto [position, isNew] = map.positions.emplace(member.key, map.node->children.size());
        if (isNew)
            map.node->children.push_back(member);
        else
            map.node->children[position->second] = member;
    }

    // Go merges where the key stands, so it overwrites the keys above it. Of a list, the first wins.
    static void merge(Collection &map, const YamlNode &source, int line)
    {
        if (source.type == YamlNode::Type::List) {
            for (auto item = source.children.rbegin(); item != source.children.rend(); ++item)
                merge(map, *item->value, line);
            return;
        }
        if (source.type != YamlNode::Type::Map)
            throw YamlError{line, Tr::tr("the merge key << needs a mapping or a list of mappings")};
        for (const YamlNode::Child &member : source.children)
            set(map, member);
    }

    int m_firstLine;
    YamlNode::Child m_root;
    std::vector<Collection> m_open;
    QHash<YAML::anchor_t, NodePtr> m_anchors;
    qint64 m_aliasBytes = 0;
};

/// Go refuses a tab in the indentation of a block, where yaml-cpp may guess. Inside a block scalar,
/// a quoted one or brackets, tabs are content.
std::optional<int> lineIndentedByTab(QByteArrayView text)
{
    static const QRegularExpression opensScalar(
        uR"((^|\s)[|>][-+0-9]*\s*(#.*)?$|[:-]\s+("[^"]*|'[^']*|[[{][^\]}]*)$|^\s*[[{])"_s);
    if (!text.contains('\t'))
        return std::nullopt;
    std::optional<qsizetype> openedAt;
    const QStringList lines = QString::fromUtf8(text).split(u'\n');
    for (int number = 0; number < lines.size(); ++number) {
        const QString &line = lines[number];
        const QStringView content = QStringView(line).trimmed();
        if (content.isEmpty() || content.startsWith(u'#'))
            continue;
        const qsizetype indent = std::ranges::find_if(line, [](QChar letter) { return letter != u' '; }) - line.begin();
        if (openedAt && (indent > *openedAt || *openedAt < 0))
            continue;
        if (line[indent] == u'\t')
            return number;
        const bool isFlowDocument = indent == 0 && content.startsWith(u'{');
        openedAt = opensScalar.match(line).hasMatch() ? std::optional(isFlowDocument ? -1 : indent) : std::nullopt;
    }
    return std::nullopt;
}

std::optional<int> lineOfOpenQuote(QByteArrayView text)
{
    static const QRegularExpression unclosed(uR"re((^|[:,[{-])\s*("([^"\\]|\\.)*|'([^']|'')*)$)re"_s);
    const QStringList lines = QString::fromUtf8(text).split(u'\n');
    for (qsizetype number = lines.size() - 1; number >= 0; --number) {
        if (!lines[number].trimmed().startsWith(u'#') && unclosed.match(lines[number]).hasMatch())
            return static_cast<int>(number);
    }
    return std::nullopt;
}

YamlError explain(const YAML::Exception &error, int line, QByteArrayView text, int firstLine)
{
    const int lastLine = firstLine + static_cast<int>(text.trimmed().count('\n'));
    if (error.msg == YAML::ErrorMsg::DOC_IN_SCALAR) {
        const auto opened = lineOfOpenQuote(text);
        return {opened ? firstLine + *opened : lastLine, Tr::tr("a quote is never closed")};
    }
    if (error.msg.starts_with(YAML::ErrorMsg::UNKNOWN_ANCHOR) || error.msg == YAML::ErrorMsg::ALIAS_NOT_FOUND)
        return {line,
                Tr::tr("a value that starts with * is an alias, and no such anchor is defined; put it in quotes")};
    if (dynamic_cast<const YAML::DeepRecursion *>(&error))
        return {line, tooDeep()};
    // What follows a colon in yaml-cpp's message is a piece of the text.
    return {std::min(line, lastLine + 1),
            Tr::tr("this is not valid YAML (%1)").arg(QString::fromStdString(error.msg).section(u':', 0, 0))};
}

} // namespace

tl::expected<YamlNode::Child, YamlError> readYaml(QByteArrayView text, int firstLine)
{
    if (const auto tab = lineIndentedByTab(text))
        return tl::unexpected(
            YamlError{firstLine + *tab, Tr::tr("the line is indented with a tab; YAML needs spaces")});

    // yaml-cpp lets the end of its input close a quote. Before a document marker it does not.
    std::string terminated(text.begin(), text.end());
    terminated += text.endsWith('\n') ? "---\n" : "\n---\n";
    std::istringstream stream(std::move(terminated));
    TreeBuilder builder(firstLine);
    try {
        YAML::Parser(stream).HandleNextDocument(builder);
    } catch (const YamlError &error) {
        return tl::unexpected(error);
    } catch (const YAML::Exception &error) {
        return tl::unexpected(explain(error, builder.lineOf(error.mark), text, firstLine));
    }
    return builder.root();
}

} // namespace gatehouse
