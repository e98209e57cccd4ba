#pragma once

#include "ApiCatalog.h"
#include "Object.h"
#include "Row.h"

#include <QAbstractItemModel>
#include <QHash>
#include <QModelIndex>
#include <QObject>
#include <QStringList>
#include <QVariant>

#include <memory>
#include <vector>

namespace gatehouse {

/// The one tree model. It compares new rows with the old by their keys and signals only the
/// difference, so that selection, expansion and scroll position survive a live update.
class RowModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    static constexpr int StatusRole = Qt::UserRole;

    explicit RowModel(QStringList columns, QObject *parent = nullptr);

    void setRows(const QList<Row> &rows);
    /// For when little stays the same, as under a new filter.
    void resetRows(const QList<Row> &rows);

    /// Null for the root. It lasts until the rows are next set.
    [[nodiscard]] const Row *rowAt(const QModelIndex &index) const;
    /// The keys from the top down to a row.
    [[nodiscard]] QStringList pathOf(const QModelIndex &index) const;
    [[nodiscard]] QModelIndex indexOf(const QStringList &path) const;
    [[nodiscard]] QModelIndex indexOf(const ObjectRef &subject) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex &child) const override;
    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    struct Node {
        QString key;
        Row row;
        Node *parent = nullptr;
        int position = 0;
        std::vector<std::unique_ptr<Node>> children;
        bool hasChildNodes = false; ///< They are made when somebody first asks for one.

        void makeChildNodes();

        void renumber(size_t from);
    };

    static std::unique_ptr<Node> makeNode(const QString &key, const Row &row, Node *parent);
    [[nodiscard]] Node &nodeAt(const QModelIndex &index) const;
    [[nodiscard]] QModelIndex indexOfNode(const Node &node, int column = 0) const;
    void update(Node &node, const QList<Row> &rows);
    void updateChild(Node &child, const Row &row);
    void removeAbsent(Node &node, const QHash<QString, int> &places);
    void reorder(Node &node, const QHash<QString, int> &places);
    void insertNew(Node &node, const QStringList &keys, const QList<Row> &rows);

    QStringList m_columns;
    std::unique_ptr<Node> m_root = std::make_unique<Node>();
};

} // namespace gatehouse
