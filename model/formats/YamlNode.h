#pragma once

#include <QByteArray>
#include <QByteArrayView>
#include <QString>

#include <memory>
#include <vector>

namespace gatehouse {

/// A YAML value with its scalars typed and its merge keys applied. An alias shares the node of its anchor.
struct YamlNode {
    /// An Item is a mapping that is kept only as its JSON, because a List may have very many.
    enum class Type { Literal, String, List, Map, Item };

    struct Child {
        QByteArray key; ///< Empty in a list.
        int line = 0;
        std::shared_ptr<const YamlNode> value;
    };

    Type type = Type::Literal;
    QByteArray text; ///< A string's content, or the JSON of a literal or an item.
    std::vector<Child> children;
    qint64 weight = 1; ///< About the size of its JSON, aliases expanded.
    int depth = 0;

    [[nodiscard]] bool isNull() const { return type == Type::Literal && text == "null"; }
    [[nodiscard]] const Child *find(QByteArrayView key) const;
    [[nodiscard]] QByteArray toJson() const;
    /// The line of the field at a JSON pointer, or of as much of the way there as exists.
    [[nodiscard]] int lineOf(const QString &pointer, int ownLine) const;

private:
    void appendJson(QByteArray &out) const;
};

} // namespace gatehouse
