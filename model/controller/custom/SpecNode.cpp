#include "SpecNode.h"

#include "NginxSyntax.h"
#include "Tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QList>
#include <QString>
#include <QStringBuilder>
#include <QStringList>

#include <utility>

namespace gatehouse {

SpecNode::SpecNode(ObjectRef owner, const QJsonObject &spec)
    : m_owner(std::move(owner)), m_value(spec), m_path(u"spec"_s)
{}

SpecNode SpecNode::child(QJsonValue value, const QString &path) const
{
    SpecNode node;
    node.m_owner = m_owner;
    node.m_value = std::move(value);
    node.m_path = path;
    return node;
}

SpecNode SpecNode::operator[](QStringView key) const
{
    return child(m_value[key], m_path % u'.' % key);
}

bool SpecNode::isSet() const
{
    switch (m_value.type()) {
    case QJsonValue::Bool:
        return isOn();
    case QJsonValue::Double:
        return m_value.toDouble() != 0;
    case QJsonValue::String:
        return !m_value.toString().isEmpty();
    case QJsonValue::Array:
        return !m_value.toArray().isEmpty();
    default:
        return m_value.isObject();
    }
}

QString SpecNode::text(const QString &fallback) const
{
    if (m_value.isObject() || m_value.isArray()) {
        const QJsonDocument json =
            m_value.isObject() ? QJsonDocument(m_value.toObject()) : QJsonDocument(m_value.toArray());
        return QString::fromUtf8(json.toJson(QJsonDocument::Compact));
    }
    const QString written = m_value.isString() ? m_value.toString() : m_value.toVariant().toString();
    return written.isEmpty() ? fallback : written;
}

QList<SpecNode> SpecNode::items() const
{
    QList<SpecNode> nodes;
    const QJsonArray array = m_value.toArray();
    for (const QJsonValue item : array)
        nodes.append(child(item, m_path % u'[' % QString::number(nodes.size()) % u']'));
    return nodes;
}

QStringList SpecNode::texts() const
{
    QStringList all;
    for (const SpecNode &item : items())
        all.append(item.text());
    return all;
}

StringMap SpecNode::labels() const
{
    StringMap all;
    const QJsonObject members = m_value.toObject();
    for (auto member = members.begin(); member != members.end(); ++member)
        all.insert(member.key(), member.value().toString());
    return all;
}

SpecNode SpecNode::at(const QString &path) const
{
    SpecNode node = *this;
    for (const QString &step : QString(path).replace(u'[', u".["_s).split(u'.').mid(1))
        node = step.startsWith(u'[') ? node.items().value(step.mid(1).chopped(1).toInt()) : node[step];
    return node;
}

QList<HttpHeader> SpecNode::headers(bool keepsBackslashes) const
{
    QList<HttpHeader> all;
    for (const SpecNode &item : items()) {
        const QString value = item[u"value"].text();
        all.append({item[u"name"].text(), keepsBackslashes ? value : asNginxReads(value)});
    }
    return all;
}

Option SpecNode::option(const QString &fallback) const
{
    const QString written = text();
    return written.isEmpty() ? Option{fallback} : Option{written, m_owner, m_path};
}

} // namespace gatehouse
