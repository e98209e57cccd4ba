#include "YamlNode.h"

#include "Tr.h"
#include "YamlScalar.h"

#include <algorithm>

namespace gatehouse {

const YamlNode::Child *YamlNode::find(QByteArrayView key) const
{
    const auto found = std::ranges::find_if(children, [&](const Child &child) { return child.key == key; });
    return type != Type::Map || found == children.end() ? nullptr : &*found;
}

QByteArray YamlNode::toJson() const
{
    QByteArray json;
    appendJson(json);
    return json;
}

void YamlNode::appendJson(QByteArray &out) const
{
    if (type != Type::List && type != Type::Map) {
        out += type == Type::String ? jsonQuoted(text) : text;
        return;
    }
    out += type == Type::Map ? '{' : '[';
    for (const Child &child : children) {
        if (&child != children.data())
            out += ',';
        if (type == Type::Map)
            out.append(jsonQuoted(child.key)).append(':');
        child.value->appendJson(out);
    }
    out += type == Type::Map ? '}' : ']';
}

int YamlNode::lineOf(const QString &pointer, int ownLine) const
{
    const YamlNode *node = this;
    int line = ownLine;
    for (QString step : pointer.split(u'/', Qt::SkipEmptyParts)) {
        const Child *child = node->find(step.replace("~1"_L1, "/"_L1).replace("~0"_L1, "~"_L1).toUtf8());
        if (node->type == Type::List && step.toUInt() < node->children.size())
            child = &node->children[step.toUInt()];
        if (!child)
            break;
        line = child->line;
        node = child->value.get();
    }
    return line;
}

} // namespace gatehouse
