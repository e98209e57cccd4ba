#include "RowModel.h"

#include "Phrase.h"
#include "Status.h"
#include "Wording.h"

#include <QGuiApplication>

#include <algorithm>
#include <functional>
#include <utility>

namespace gatehouse {
namespace {

QStringList uniqueKeys(const QList<Row> &rows)
{
    QHash<QString, int> seen;
    QStringList keys;
    seen.reserve(rows.size());
    keys.reserve(rows.size());
    for (const Row &row : rows) {
        const int repeats = seen[row.key]++;
        keys.append(repeats == 0 ? row.key : row.key + u'\n' + QString::number(repeats));
    }
    return keys;
}

/// The positions from the top down to the first row about the subject. Empty if there is none.
QList<int> wayTo(const ObjectRef &subject, const QList<Row> &rows)
{
    for (int at = 0; at < rows.size(); ++at) {
        if (rows[at].subject == subject)
            return {at};
        if (const QList<int> below = wayTo(subject, rows[at].children); !below.isEmpty())
            return QList{at} + below;
    }
    return {};
}

} // namespace

void RowModel::Node::renumber(size_t from)
{
    for (size_t at = from; at < children.size(); ++at)
        children[at]->position = static_cast<int>(at);
}

RowModel::RowModel(QStringList columns, QObject *parent) : QAbstractItemModel(parent), m_columns(std::move(columns)) {}

std::unique_ptr<RowModel::Node> RowModel::makeNode(const QString &key, const Row &row, Node *parent)
{
    return std::make_unique<Node>(Node{key, row, parent});
}

void RowModel::Node::makeChildNodes()
{
    if (std::exchange(hasChildNodes, true))
        return;
    const QStringList keys = uniqueKeys(row.children);
    for (qsizetype at = 0; at < keys.size(); ++at)
        children.push_back(makeNode(keys[at], row.children.at(at), this));
    renumber(0);
}

void RowModel::setRows(const QList<Row> &rows)
{
    if (!rows.isSharedWith(m_root->row.children))
        update(*m_root, rows);
}

void RowModel::resetRows(const QList<Row> &rows)
{
    beginResetModel();
    m_root = makeNode({}, {.children = rows}, nullptr);
    endResetModel();
}

void RowModel::update(Node &node, const QList<Row> &rows)
{
    node.makeChildNodes();
    const auto hasKeyOf = [](const std::unique_ptr<Node> &child, const Row &row) { return child->key == row.key; };
    if (!std::ranges::equal(node.children, rows, hasKeyOf)) {
        const QStringList keys = uniqueKeys(rows);
        QHash<QString, int> places;
        for (int at = 0; at < keys.size(); ++at)
            places.insert(keys[at], at);
        removeAbsent(node, places);
        reorder(node, places);
        insertNew(node, keys, rows);
    }
    for (const std::unique_ptr<Node> &child : node.children)
        updateChild(*child, rows[child->position]);
    node.row.children = rows;
}

void RowModel::updateChild(Node &child, const Row &row)
{
    if (child.row.isSharedWith(row))
        return;
    // Nobody holds an index below a row without nodes, so only their number can have been seen.
    const bool needsSignals = child.hasChildNodes || child.row.children.size() != row.children.size();
    const bool isSameBelow = child.row.children.isSharedWith(row.children);
    const bool looksTheSame = child.row.status == row.status && child.row.cells == row.cells;
    if (needsSignals && !isSameBelow)
        child.makeChildNodes();
    child.row = row;
    if (!looksTheSame)
        emit dataChanged(indexOfNode(child), indexOfNode(child, columnCount() - 1));
    if (needsSignals && !isSameBelow)
        update(child, row.children);
}

void RowModel::removeAbsent(Node &node, const QHash<QString, int> &places)
{
    const auto isGone = [&](int at) { return !places.contains(node.children[at]->key); };
    for (int last = static_cast<int>(node.children.size()) - 1; last >= 0; --last) {
        if (!isGone(last))
            continue;
        int first = last;
        while (first > 0 && isGone(first - 1))
            --first;
        beginRemoveRows(indexOfNode(node), first, last);
        node.children.erase(node.children.begin() + first, node.children.begin() + last + 1);
        node.renumber(first);
        endRemoveRows();
        last = first;
    }
}

void RowModel::reorder(Node &node, const QHash<QString, int> &places)
{
    const auto placeOf = [&](const std::unique_ptr<Node> &child) { return places[child->key]; };
    if (std::ranges::is_sorted(node.children, std::less(), placeOf))
        return;
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    std::ranges::sort(node.children, std::less(), placeOf);
    node.renumber(0);
    for (const QModelIndex &held : persistentIndexList()) {
        if (const Node &moved = nodeAt(held); moved.parent == &node)
            changePersistentIndex(held, indexOfNode(moved, held.column()));
    }
    emit layoutChanged({}, VerticalSortHint);
}

void RowModel::insertNew(Node &node, const QStringList &keys, const QList<Row> &rows)
{
    for (int first = 0; first < keys.size(); ++first) {
        const Node *next = first < std::ssize(node.children) ? node.children[first].get() : nullptr;
        std::vector<std::unique_ptr<Node>> fresh;
        for (int at = first; at < keys.size() && !(next && next->key == keys[at]); ++at)
            fresh.push_back(makeNode(keys[at], rows[at], &node));
        if (fresh.empty())
            continue;
        beginInsertRows(indexOfNode(node), first, first + static_cast<int>(fresh.size()) - 1);
        node.children.insert(node.children.begin() + first, std::make_move_iterator(fresh.begin()),
                             std::make_move_iterator(fresh.end()));
        node.renumber(first);
        endInsertRows();
        first += static_cast<int>(fresh.size());
    }
}

RowModel::Node &RowModel::nodeAt(const QModelIndex &index) const
{
    return index.isValid() ? *static_cast<Node *>(index.internalPointer()) : *m_root;
}

QModelIndex RowModel::indexOfNode(const Node &node, int column) const
{
    return node.parent ? createIndex(node.position, column, &node) : QModelIndex();
}

const Row *RowModel::rowAt(const QModelIndex &index) const
{
    return index.isValid() ? &nodeAt(index).row : nullptr;
}

QStringList RowModel::pathOf(const QModelIndex &index) const
{
    QStringList path;
    for (const Node *node = &nodeAt(index); node->parent; node = node->parent)
        path.prepend(node->key);
    return path;
}

QModelIndex RowModel::indexOf(const QStringList &path) const
{
    Node *node = m_root.get();
    for (const QString &key : path) {
        node->makeChildNodes();
        const auto child = std::ranges::find(node->children, key, &Node::key);
        if (child == node->children.end())
            return {};
        node = child->get();
    }
    return indexOfNode(*node);
}

QModelIndex RowModel::indexOf(const ObjectRef &subject) const
{
    QModelIndex found;
    for (const int position : wayTo(subject, m_root->row.children))
        found = index(position, 0, found);
    return found;
}

QModelIndex RowModel::index(int row, int column, const QModelIndex &parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    nodeAt(parent).makeChildNodes();
    return indexOfNode(*nodeAt(parent).children[row], column);
}

QModelIndex RowModel::parent(const QModelIndex &child) const
{
    return child.isValid() ? indexOfNode(*nodeAt(child).parent) : QModelIndex();
}

int RowModel::rowCount(const QModelIndex &parent) const
{
    const Node &node = nodeAt(parent);
    return parent.column() > 0
               ? 0
               : static_cast<int>(node.hasChildNodes ? std::ssize(node.children) : node.row.children.size());
}

int RowModel::columnCount(const QModelIndex &) const
{
    return static_cast<int>(m_columns.size());
}

QVariant RowModel::data(const QModelIndex &index, int role) const
{
    const Row *row = rowAt(index);
    if (!row)
        return {};
    const auto text = [&] { return printable(row->cells.value(index.column())).replace(u'\n', u' '); };
    switch (role) {
    case Qt::DisplayRole:
        return text();
    case Qt::ToolTipRole:
        if (row->times.contains(index.column()))
            return utcText(row->times[index.column()]);
        // A tooltip guesses whether its text is markup, so it is given markup that stands for the text.
        return u"<nobr>%1</nobr>"_s.arg((index.column() == 0 || text().isEmpty()
                                             ? wordFor(row->status) + u": "_s + printable(row->cells.value(0))
                                             : text())
                                            .toHtmlEscaped());
    case Qt::DecorationRole:
        return index.column() == 0 ? iconFor(row->status) : QVariant();
    case StatusRole:
        return static_cast<int>(row->status);
    case Qt::AccessibleDescriptionRole:
        return wordFor(row->status);
    default:
        return {};
    }
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_columns.value(section) : QVariant();
}

Qt::ItemFlags RowModel::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return {};
    // Without this flag on the leaves, expanding a large tree takes twice as long.
    const bool isLeaf = nodeAt(index).children.empty() && nodeAt(index).row.children.isEmpty();
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | (isLeaf ? Qt::ItemNeverHasChildren : Qt::NoItemFlags);
}

} // namespace gatehouse
