#pragma once

#include "Object.h"

#include <QJsonValue>
#include <QStringList>

#include <simdjson.h>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gatehouse {

/// Thrown by JsonNode and caught by the Decoder; it never leaves this layer.
struct JsonMismatch {
    QString pointer;
    QString problem;
};

/// The part of a document that has been visited.
struct JsonTrail {
    std::map<std::string, std::unique_ptr<JsonTrail>, std::less<>> steps;
    bool isRead = false;
};

/// A value in a parsed document, read as Go reads JSON: absent and null are the zero value, a repeated
/// key has its last value, and any other type than the one asked for is an error that never quotes the value.
class JsonNode
{
public:
    /// Keeping the pointer of every node is slow, so it is done only on a second pass, to place an error.
    enum class Pointers { Skip, Keep };

    JsonNode(simdjson::dom::element root, Pointers pointers);
    /// It notes in `trail` what is visited and read through it.
    JsonNode(simdjson::dom::element root, JsonTrail *trail);

    JsonNode operator[](std::string_view key) const;
    explicit operator bool() const { return m_present; }

    [[nodiscard]] QString string(const QString &fallback = {}) const;
    [[nodiscard]] std::string_view bytes() const;
    /// For a value whose type matters, and nothing else of it.
    void requireString() const;
    /// Zero counts as absent, as it does for the API server's defaults.
    [[nodiscard]] qint64 longInteger(qint64 fallback = 0) const;
    [[nodiscard]] int integer(int fallback = 0) const;
    [[nodiscard]] bool boolean() const;
    [[nodiscard]] bool isString() const { return m_present && m_element.is_string(); }
    [[nodiscard]] std::optional<qint64> time() const;
    [[nodiscard]] QStringList strings() const;
    [[nodiscard]] StringMap stringMap() const;
    /// All of it, but for members that are null.
    [[nodiscard]] QJsonValue toJson() const;
    [[nodiscard]] std::vector<JsonNode> items() const;
    [[nodiscard]] std::vector<std::pair<std::string_view, JsonNode>> members() const;

    template <typename Function>
    [[nodiscard]] auto map(Function decode) const
    {
        const std::vector<JsonNode> nodes = items();
        QList<decltype(decode(*this))> values;
        values.reserve(std::ssize(nodes));
        for (const JsonNode &item : nodes)
            values.append(decode(item));
        return values;
    }

    /// Refuses any other key, as the API server does with a manifest.
    void allowOnly(std::initializer_list<std::string_view> keys) const;
    [[noreturn]] void refuse(const QString &problem) const;

private:
    [[nodiscard]] JsonNode child(std::string_view step, std::optional<simdjson::dom::element> element) const;
    void noteRead() const
    {
        if (m_trail)
            m_trail->isRead = true;
    }
    [[noreturn]] void refuseType(const QString &wanted) const;

    simdjson::dom::element m_element;
    bool m_present = true;
    Pointers m_pointers;
    QString m_pointer;
    JsonTrail *m_trail = nullptr;
};

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

} // namespace gatehouse
