#pragma once

#include "CustomResource.h"
#include "Object.h"
#include "Option.h"
#include "Pod.h"

#include <QJsonObject>
#include <QJsonValue>
#include <QList>
#include <QString>
#include <QStringList>

namespace gatehouse {

/// A place in the spec of a custom resource. As in Go, what is absent reads as empty, 0 or false.
class SpecNode
{
public:
    SpecNode() = default;
    explicit SpecNode(const CustomResource &resource) : SpecNode(resource.ref(), resource.spec) {}
    SpecNode(ObjectRef owner, const QJsonObject &spec);

    SpecNode operator[](QStringView key) const;
    /// By a whole path, such as "spec.routes[0].path".
    [[nodiscard]] SpecNode at(const QString &path) const;
    /// Whether it is there, even if empty.
    explicit operator bool() const { return !m_value.isNull() && !m_value.isUndefined(); }

    [[nodiscard]] const ObjectRef &owner() const { return m_owner; }
    /// "spec.routes[0].path".
    [[nodiscard]] const QString &path() const { return m_path; }
    [[nodiscard]] const QJsonValue &value() const { return m_value; }

    /// Whether it is anything but absent, empty, 0 or false. A mapping always is.
    [[nodiscard]] bool isSet() const;
    [[nodiscard]] bool isOn() const { return m_value.toBool(); }
    [[nodiscard]] qint64 number(qint64 fallback = 0) const { return m_value.toInteger(fallback); }
    /// Numbers and switches too. A list or a mapping is given as JSON.
    [[nodiscard]] QString text(const QString &fallback = {}) const;
    [[nodiscard]] QList<SpecNode> items() const;
    [[nodiscard]] QStringList texts() const;
    [[nodiscard]] StringMap labels() const;
    /// A list of names and values, the values as NGINX reads them.
    [[nodiscard]] QList<HttpHeader> headers(bool keepsBackslashes = false) const;
    /// Its text as set here, or else the fallback as a default.
    [[nodiscard]] Option option(const QString &fallback = {}) const;
    /// Only where it is.
    [[nodiscard]] Option place() const { return {{}, m_owner, m_path}; }

    bool operator==(const SpecNode &) const = default;

private:
    [[nodiscard]] SpecNode child(QJsonValue value, const QString &path) const;

    ObjectRef m_owner;
    QJsonValue m_value;
    QString m_path;
};

} // namespace gatehouse
