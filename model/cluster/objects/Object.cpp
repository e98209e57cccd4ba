#include "Object.h"

#include <algorithm>

namespace gatehouse {

QString ObjectKey::toString() const
{
    return namespaceName.isEmpty() ? name : namespaceName + u'/' + name;
}

ObjectKey ObjectKey::parse(const QString &text, const QString &defaultNamespace)
{
    const qsizetype slash = text.indexOf(u'/');
    return slash < 0 ? ObjectKey{defaultNamespace, text} : ObjectKey{text.left(slash), text.mid(slash + 1)};
}

bool ObjectKey::operator<(const ObjectKey &other) const
{
    const qsizetype common = std::min(namespaceName.size(), other.namespaceName.size());
    if (const int order =
            QStringView(namespaceName).first(common).compare(QStringView(other.namespaceName).first(common)))
        return order < 0;
    if (namespaceName.size() == other.namespaceName.size())
        return name < other.name;
    return namespaceName.size() == common ? u'/' <= other.namespaceName[common] : namespaceName[common] < u'/';
}

QString ObjectRef::toString() const
{
    return nameOf(kind) + u' ' + key.toString();
}

size_t qHash(const ObjectKey &key, size_t seed)
{
    return qHashMulti(seed, key.namespaceName, key.name);
}

size_t qHash(const ObjectRef &ref, size_t seed)
{
    return qHashMulti(seed, static_cast<int>(ref.kind), ref.key);
}

bool isSenior(const Object &one, const Object &other)
{
    if (one.created.has_value() != other.created.has_value())
        return one.created.has_value();
    if (!one.created && one.inputOrder != other.inputOrder)
        return one.inputOrder < other.inputOrder;
    if (one.created != other.created)
        return one.created < other.created;
    // Within one second the controller prefers the greater uid, and then whichever it examines last.
    if (one.uid != other.uid)
        return one.uid > other.uid;
    return other.ref() < one.ref();
}

} // namespace gatehouse
