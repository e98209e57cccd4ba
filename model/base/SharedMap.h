#pragma once

#include <QHash>
#include <QList>
#include <QSharedData>
#include <QSharedDataPointer>

#include <utility>
#include <vector>

namespace gatehouse {

/// The same in every run, so that what is ordered by it is too.
template <typename Key>
quint32 stableHash(const Key &key, size_t seed = 0)
{
    using ::qHash; // Those of this namespace would hide the ones for numbers.
    constexpr quint64 spreader = 0x9e3779b97f4a7c15;
    return static_cast<quint32>((qHash(key, seed) * spreader) >> 32);
}

/// A hash map whose copies share all that neither has changed, so a copy is cheap and two versions can be compared in
/// the time of their difference. It is a trie, in which a write copies only the nodes on the way to its key.
template <typename Key, typename Value>
class SharedMap
{
public:
    [[nodiscard]] bool isEmpty() const { return m_size == 0; }
    /// Null where it is absent. The pointer lasts until this map is next changed.
    [[nodiscard]] const Value *find(const Key &key) const { return find(key, stableHash(key)); }

    /// Adds a default value where the key is absent.
    Value &operator[](const Key &key)
    {
        const quint32 hash = stableHash(key);
        std::vector<Entry> &entries = leafToChange(hash).entries;
        for (Entry &entry : entries) {
            if (entry.hash == hash && entry.key == key)
                return entry.value;
        }
        // Leaves are many and small, so doubling their room would waste much of it.
        if (entries.size() == entries.capacity())
            entries.reserve(entries.size() + 1 + entries.size() / 4);
        ++m_size;
        return entries.emplace_back(Entry{hash, key, {}}).value;
    }

    void remove(const Key &key)
    {
        const quint32 hash = stableHash(key);
        if (find(key, hash))
            m_size -= std::erase_if(leafToChange(hash).entries, [&](const Entry &entry) { return entry.key == key; });
    }

    /// Calls `visit(key, value)`, in no useful order.
    template <typename Visit>
    void forEach(const Visit &visit) const
    {
        forEachBelow(m_root.constData(), [&](const Entry &entry) { visit(entry.key, entry.value); });
    }

    /// Those whose stableHash() this is.
    [[nodiscard]] QList<Key> keysWithHash(quint32 hash) const
    {
        QList<Key> keys;
        forEachBelow(leafOf(hash), [&](const Entry &entry) {
            if (entry.hash == hash)
                keys.append(entry.key);
        });
        return keys;
    }

    /// Those that only one of the maps has, or whose values are unequal.
    [[nodiscard]] QList<Key> changedKeys(const SharedMap &other) const
    {
        QList<Key> keys;
        collectChanges(m_root.constData(), other.m_root.constData(), other, keys);
        return keys;
    }

private:
    static constexpr int bitsPerLevel = 4;
    static constexpr size_t fanOut = 1 << bitsPerLevel;
    static constexpr size_t leafSize = 24;

    struct Entry {
        quint32 hash;
        Key key;
        Value value;
    };

    /// A leaf has no children, and any other node no entries.
    struct Node : QSharedData {
        std::vector<Entry> entries;
        std::vector<QSharedDataPointer<Node>> children;
    };

    static size_t branchOf(quint32 hash, int shift) { return (hash >> shift) % fanOut; }

    static Node &nodeToChange(QSharedDataPointer<Node> &node)
    {
        if (!node.constData())
            node.reset(new Node);
        return *node;
    }

    static void split(Node &leaf, int shift)
    {
        leaf.children.resize(fanOut);
        for (Entry &entry : std::exchange(leaf.entries, {})) {
            Node &child = nodeToChange(leaf.children[branchOf(entry.hash, shift)]);
            child.entries.push_back(std::move(entry));
        }
    }

    template <typename Visit>
    static void forEachBelow(const Node *node, const Visit &visit)
    {
        if (!node)
            return;
        for (const Entry &entry : node->entries)
            visit(entry);
        for (const QSharedDataPointer<Node> &child : node->children)
            forEachBelow(child.constData(), visit);
    }

    [[nodiscard]] const Node *leafOf(quint32 hash) const
    {
        const Node *node = m_root.constData();
        for (int shift = 0; node && !node->children.empty(); shift += bitsPerLevel)
            node = node->children[branchOf(hash, shift)].constData();
        return node;
    }

    Node &leafToChange(quint32 hash)
    {
        Node *node = &nodeToChange(m_root);
        for (int shift = 0; shift < 32; shift += bitsPerLevel) {
            if (node->entries.size() >= leafSize)
                split(*node, shift);
            if (node->children.empty())
                break;
            node = &nodeToChange(node->children[branchOf(hash, shift)]);
        }
        return *node;
    }

    [[nodiscard]] const Value *find(const Key &key, quint32 hash) const
    {
        const Node *leaf = leafOf(hash);
        if (!leaf)
            return nullptr;
        for (const Entry &entry : leaf->entries) {
            if (entry.hash == hash && entry.key == key)
                return &entry.value;
        }
        return nullptr;
    }

    void collectChanges(const Node *ours, const Node *theirs, const SharedMap &other, QList<Key> &keys) const
    {
        if (ours == theirs)
            return;
        if (ours && theirs && !ours->children.empty() && !theirs->children.empty()) {
            for (size_t branch = 0; branch < fanOut; ++branch)
                collectChanges(ours->children[branch].constData(), theirs->children[branch].constData(), other, keys);
            return;
        }
        forEachBelow(ours, [&](const Entry &entry) {
            const Value *value = other.find(entry.key, entry.hash);
            if (!value || *value != entry.value)
                keys.append(entry.key);
        });
        forEachBelow(theirs, [&](const Entry &entry) {
            if (!find(entry.key, entry.hash))
                keys.append(entry.key);
        });
    }

    QSharedDataPointer<Node> m_root;
    size_t m_size = 0;
};

} // namespace gatehouse
