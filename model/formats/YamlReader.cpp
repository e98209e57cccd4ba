#include "YamlReader.h"

#include "Tr.h"
#include "YamlInput.h"
#include "YamlScalar.h"

#include <QByteArray>
#include <QHash>

#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <bit>
#include <istream>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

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

/// yaml-cpp turns the escapes \_ and \N into one byte each, where UTF-8 needs two.
QByteArray withEscapesInUtf8(const QByteArray &text)
{
    if (text.isValidUtf8())
        return text;
    QByteArray whole;
    int missing = 0;
    for (const char byte : text) {
        const int ones = std::countl_one(static_cast<unsigned char>(byte));
        if (ones == 1 && missing == 0)
            whole += '\xC2';
        missing = std::max(ones == 1 ? missing - 1 : ones - 1, 0);
        whole += byte;
    }
    return whole;
}

struct ReadingTerms {
    int firstLine = 1;
    qint64 aliasAllowance = maxAliasBytes;
    bool foldsItems = false;
    int expandedLine = 0;
};

/// Builds the tree from yaml-cpp's events. Typing, merge keys, repeated keys and limits are done here,
/// because yaml-cpp's own tree differs from Go's in each of them.
class TreeBuilder final : public YAML::EventHandler
{
public:
    TreeBuilder(YamlInput &input, const ReadingTerms &terms)
        : m_input(input), m_terms(terms), m_root{{}, terms.firstLine, scalarNode(YamlNode::Type::Literal, "null")}
    {}

    [[nodiscard]] const YamlNode::Child &root() const { return m_root; }
    [[nodiscard]] int lineOf(const YAML::Mark &mark) const { return m_terms.firstLine + std::max(mark.line, 0); }
    [[nodiscard]] qint64 aliasBytes() const { return m_aliasBytes; }
    /// Where the object that is being read begins.
    [[nodiscard]] int objectLine() const
    {
        return m_open.size() > itemDepth && isInItems() ? m_open[itemDepth].line : m_terms.firstLine;
    }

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
        if (m_aliasBytes > m_terms.aliasAllowance)
            throw YamlError{
                lineOf(mark),
                Tr::tr("the aliases of all documents together expand to more than %1 MiB").arg(maxAliasBytes >> 20)};
        add(node, lineOf(mark), YAML::NullAnchor);
    }

    void OnScalar(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                  const std::string &value) override
    {
        const QByteArray text = withEscapesInUtf8(QByteArray::fromStdString(value));
        const bool isTyped = tag == "?" || tag.ends_with(":int") || tag.ends_with(":bool") || tag.ends_with(":float")
                             || tag.ends_with(":null");
        const auto literal = isTyped ? resolvePlainScalar(text) : std::nullopt;
        if (!m_open.empty() && !m_open.back().key)
            m_open.back().isMergeKey = tag == "?" && value == "<<";
        NodePtr node;
        if (literal)
            node = scalarNode(YamlNode::Type::Literal, *literal);
        else if (tag.ends_with(":binary"))
            node = scalarNode(YamlNode::Type::String, QByteArray::fromBase64(text));
        else
            node = scalarNode(YamlNode::Type::String, text);
        add(node, lineOf(mark), anchor);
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
        qint64 valuesBefore = 0;
        std::optional<YamlNode::Child> key;
        bool isMergeKey = false;
        std::map<QByteArray, size_t> positions;
    };

    /// The root and its `items` are open above an item.
    static constexpr size_t itemDepth = 2;

    [[nodiscard]] bool isInItems() const
    {
        return m_terms.foldsItems && m_open.size() >= itemDepth && m_open[0].key && m_open[0].key->key == "items"
               && m_open[1].node->type == YamlNode::Type::List;
    }

    /// Frees the tree of an item that has just ended, so that a List of any size is read in the memory of its JSON.
    NodePtr folded(const Collection &item)
    {
        m_input.beginObject();
        m_values = item.valuesBefore + m_anchoredValues;
        m_anchoredValues = 0;
        if (item.line == m_terms.expandedLine) {
            m_terms.expandedLine = 0; // All the items of a List may stand on one line.
            return item.node;
        }
        return scalarNode(YamlNode::Type::Item, item.node->toJson());
    }

    void open(YamlNode::Type type, int line, YAML::anchor_t anchor)
    {
        if (std::ssize(m_open) >= maxYamlDepth)
            throw YamlError{line, tooDeep()};
        m_open.push_back(
            {.node = std::make_shared<YamlNode>(), .line = line, .anchor = anchor, .valuesBefore = m_values});
        m_open.back().node->type = type;
        m_input.noteEvent();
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
        if (done.anchor != YAML::NullAnchor) {
            m_anchors.insert(done.anchor, done.node);
            m_anchoredValues = std::min(m_anchoredValues + m_values - done.valuesBefore, m_values);
        }
        const bool isItem = m_open.size() == itemDepth && isInItems() && done.node->type == YamlNode::Type::Map
                            && !done.node->find("items");
        add(isItem ? folded(done) : done.node, done.line, YAML::NullAnchor);
    }

    void add(const NodePtr &node, int line, YAML::anchor_t anchor)
    {
        m_input.noteEvent();
        ++m_values;
        if (m_values > maxValues)
            throw YamlError{objectLine(), tooManyValues()};
        if (anchor != YAML::NullAnchor) {
            m_anchors.insert(anchor, node);
            ++m_anchoredValues;
        }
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
        const YamlNode::Child key = *map.key;
        const bool isMergeKey = map.isMergeKey;
        map.key.reset();
        map.isMergeKey = false;
        if (isMergeKey)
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

    YamlInput &m_input;
    ReadingTerms m_terms;
    YamlNode::Child m_root;
    std::vector<Collection> m_open;
    QHash<YAML::anchor_t, NodePtr> m_anchors;
    qint64 m_aliasBytes = 0;
    qint64 m_values = 0;         ///< Those that are held in memory.
    qint64 m_anchoredValues = 0; ///< Those of the current item that an anchor will keep there.
};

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

/// It takes what aliases have added from the allowance in `terms`.
tl::expected<YamlNode::Child, YamlError> readDocument(QByteArrayView text, ReadingTerms &terms)
{
    if (text.size() > maxObjectBytes && !(terms.foldsItems && text.contains("items")))
        return tl::unexpected(YamlError{terms.firstLine, objectTooLarge()});
    if (const auto tab = lineIndentedByTab(text))
        return tl::unexpected(
            YamlError{terms.firstLine + *tab, Tr::tr("the line is indented with a tab; YAML needs spaces")});

    YamlInput input(text);
    std::istream stream(&input);
    TreeBuilder builder(input, terms);
    std::optional<YamlError> fault;
    try {
        YAML::Parser(stream).HandleNextDocument(builder);
    } catch (const YamlError &error) {
        fault = error;
    } catch (const YAML::Exception &error) {
        fault = explain(error, builder.lineOf(error.mark), text, terms.firstLine);
    }
    if (!input.excess().isEmpty())
        return tl::unexpected(YamlError{builder.objectLine(), input.excess()});
    if (fault)
        return tl::unexpected(*fault);
    terms.aliasAllowance -= builder.aliasBytes();
    return builder.root();
}

} // namespace

tl::expected<YamlNode::Child, YamlError> readYaml(QByteArrayView text, int firstLine)
{
    ReadingTerms terms{.firstLine = firstLine};
    return readDocument(text, terms);
}

tl::expected<YamlNode::Child, YamlError> YamlDocuments::read(QByteArrayView text, int firstLine, int expandedLine)
{
    // The allowance grows with the input, so that ordinary anchors may be used in any number of documents.
    constexpr qint64 growth = 4;
    ReadingTerms terms{.firstLine = firstLine,
                       .aliasAllowance = m_aliasAllowance + growth * text.size(),
                       .foldsItems = true,
                       .expandedLine = expandedLine};
    auto root = readDocument(text, terms);
    m_aliasAllowance = terms.aliasAllowance;
    return root;
}

QString objectTooLarge()
{
    return Tr::tr("the object is larger than %1 MiB").arg(maxObjectBytes >> 20);
}

QString tooManyValues()
{
    return Tr::tr("the object has more than %L1 values").arg(maxValues);
}

} // namespace gatehouse
