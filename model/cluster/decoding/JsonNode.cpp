#include "JsonNode.h"

#include "Names.h"

#include <QDate>
#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>
#include <QTime>

#include <algorithm>
#include <iterator>

namespace gatehouse {
namespace {

/// "2026-01-31T09:00:00Z" and no other form, many times faster than QDateTime.
std::optional<qint64> timeAsServersWrite(std::string_view text)
{
    constexpr std::string_view form = "0000-00-00T00:00:00Z";
    const auto fits = [](char byte, char wanted) {
        return wanted == '0' ? byte >= '0' && byte <= '9' : byte == wanted;
    };
    if (!std::ranges::equal(text, form, fits))
        return std::nullopt;
    const auto twoDigits = [&](size_t at) { return (text[at] - '0') * 10 + (text[at + 1] - '0'); };
    const QDate date(twoDigits(0) * 100 + twoDigits(2), twoDigits(5), twoDigits(8));
    const QTime time(twoDigits(11), twoDigits(14), twoDigits(17));
    if (!date.isValid() || !time.isValid())
        return std::nullopt;
    constexpr qint64 epochDay = 2'440'588;
    return (date.toJulianDay() - epochDay) * 86'400 + time.msecsSinceStartOfDay() / 1000;
}

} // namespace

JsonNode::JsonNode(simdjson::dom::element root, Pointers pointers) : m_element(root), m_pointers(pointers) {}

JsonNode::JsonNode(simdjson::dom::element root, JsonTrail *trail)
    : m_element(root), m_pointers(Pointers::Skip), m_trail(trail)
{}

JsonNode JsonNode::child(std::string_view step, std::optional<simdjson::dom::element> element) const
{
    JsonNode node(element.value_or(m_element), m_pointers);
    node.m_present = element && !element->is_null();
    if (m_pointers == Pointers::Keep)
        node.m_pointer = m_pointer + u'/' + toQString(step).replace(u'~', "~0"_L1).replace(u'/', "~1"_L1);
    if (m_trail && element) {
        std::unique_ptr<JsonTrail> &next = m_trail->steps[std::string(step)];
        if (!next)
            next = std::make_unique<JsonTrail>();
        node.m_trail = next.get();
    }
    return node;
}

JsonNode JsonNode::operator[](std::string_view key) const
{
    std::optional<simdjson::dom::element> found;
    if (m_present) {
        simdjson::dom::object object;
        if (m_element.get(object))
            refuseType(Tr::tr("a mapping"));
        for (auto member = object.begin(); member != object.end(); ++member) {
            if (member.key_equals(key))
                found = member.value();
        }
    }
    return child(key, found);
}

std::string_view JsonNode::bytes() const
{
    noteRead();
    std::string_view text;
    if (m_present && m_element.get(text))
        refuseType(Tr::tr("a string"));
    return text;
}

void JsonNode::requireString() const
{
    if (m_present && !m_element.is_string())
        refuseType(Tr::tr("a string"));
}

QString JsonNode::string(const QString &fallback) const
{
    const std::string_view text = bytes();
    return text.empty() ? fallback : toQString(text);
}

qint64 JsonNode::longInteger(qint64 fallback) const
{
    noteRead();
    int64_t value = 0;
    if (m_present && m_element.get(value))
        refuseType(Tr::tr("a whole number"));
    return value == 0 ? fallback : value;
}

int JsonNode::integer(int fallback) const
{
    const qint64 value = longInteger(fallback);
    if (!std::in_range<int>(value))
        refuse(Tr::tr("the number is too large"));
    return static_cast<int>(value);
}

bool JsonNode::boolean() const
{
    noteRead();
    bool value = false;
    if (m_present && m_element.get(value))
        refuseType(Tr::tr("true or false"));
    return value;
}

std::optional<qint64> JsonNode::time() const
{
    if (const auto usual = timeAsServersWrite(bytes()))
        return usual;
    const QString text = string();
    if (text.isEmpty())
        return std::nullopt;
    const QDateTime moment = QDateTime::fromString(text, Qt::ISODate);
    if (!moment.isValid() || moment.timeSpec() == Qt::LocalTime)
        refuse(Tr::tr("it must be a time such as 2026-01-31T09:00:00Z"));
    return moment.toSecsSinceEpoch();
}

QStringList JsonNode::strings() const
{
    return map([](const JsonNode &item) { return item.string(); });
}

StringMap JsonNode::stringMap() const
{
    StringMap values;
    for (const auto &[key, value] : members())
        values.insert(toQString(key), value.string());
    return values;
}

std::vector<JsonNode> JsonNode::items() const
{
    std::vector<JsonNode> nodes;
    if (!m_present)
        return nodes;
    simdjson::dom::array array;
    if (m_element.get(array))
        refuseType(Tr::tr("a list"));
    nodes.reserve(array.size());
    for (const simdjson::dom::element item : array) {
        // Spelling the index out is slow, and only pointers and trails need it.
        const bool needsStep = m_pointers == Pointers::Keep || m_trail;
        nodes.push_back(child(needsStep ? std::to_string(nodes.size()) : std::string(), item));
    }
    return nodes;
}

std::vector<std::pair<std::string_view, JsonNode>> JsonNode::members() const
{
    std::vector<std::pair<std::string_view, JsonNode>> nodes;
    if (!m_present)
        return nodes;
    simdjson::dom::object object;
    if (m_element.get(object))
        refuseType(Tr::tr("a mapping"));
    nodes.reserve(object.size());
    for (const auto member : object)
        nodes.emplace_back(member.key, child(member.key, member.value));
    return nodes;
}

QJsonValue JsonNode::toJson() const
{
    noteRead();
    if (!m_present)
        return {};
    if (m_element.is_object()) {
        QJsonObject object;
        for (const auto &[key, value] : members()) {
            if (value)
                object.insert(toQString(key), value.toJson());
        }
        return object;
    }
    if (m_element.is_array()) {
        QJsonArray array;
        for (const JsonNode &item : items())
            array.append(item.toJson());
        return array;
    }
    if (m_element.is_string())
        return toQString(bytes());
    if (m_element.is_bool())
        return boolean();
    return m_element.is_int64() ? QJsonValue(longInteger()) : QJsonValue(double(m_element));
}

void JsonNode::allowOnly(std::initializer_list<std::string_view> keys) const
{
    for (const auto &[key, value] : members()) {
        if (std::ranges::find(keys, key) != keys.end())
            continue;
        QStringList known;
        std::ranges::transform(keys, std::back_inserter(known), toQString);
        const QString meant = closestSpelling(toQString(key), known);
        value.refuse(meant.isEmpty() ? Tr::tr("there is no such field")
                                     : Tr::tr("there is no such field; did you mean %1?").arg(meant));
    }
}

void JsonNode::refuse(const QString &problem) const
{
    throw JsonMismatch{m_pointer, problem};
}

void JsonNode::refuseType(const QString &wanted) const
{
    if (m_element.is_bool())
        refuse(Tr::tr("it must be %1, but it reads as a boolean; quotes make it a string").arg(wanted));
    if (m_element.is_number())
        refuse(Tr::tr("it must be %1, but it reads as a number; quotes make it a string").arg(wanted));
    if (m_element.is_string())
        refuse(Tr::tr("it must be %1, but it is a string").arg(wanted));
    refuse(Tr::tr("it must be %1").arg(wanted));
}

} // namespace gatehouse
