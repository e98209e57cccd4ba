#pragma once

#include "Annotations.h"
#include "CheckedIngress.h"
#include "Grammar.h"
#include "Object.h"

#include <QList>
#include <QString>

#include <optional>

namespace gatehouse {

/// The keys of the controller's ConfigMap that it takes, bad ones left out.
struct NginxConfig {
    std::optional<ObjectKey> source;
    StringMap values;

    [[nodiscard]] bool isOn(const QString &key) const { return parseBool(values.value(key)).value_or(false); }
    [[nodiscard]] bool hasCustomTemplate() const;
};

/// The value in force for one annotation, and where it was set.
struct Option {
    QString value;
    std::optional<ObjectRef> setBy; ///< An Ingress or the ConfigMap. Nothing for the default.
    QString key;                    ///< The annotation or ConfigMap key there.

    bool operator==(const Option &) const = default;
};

/// The annotations in force for a server or a location: its Ingress's own, then its master's where
/// they are inherited, then the ConfigMap's, then the defaults. Names are those of the table.
struct Options {
    Ptr<CheckedIngress> own;
    Ptr<CheckedIngress> master; ///< For a minion's location.
    Ptr<NginxConfig> config;

    [[nodiscard]] Option get(QStringView name) const { return get(annotationNamed(name)); }
    [[nodiscard]] Option get(const AnnotationSpec &spec) const;
    [[nodiscard]] QString text(QStringView name) const { return get(name).value; }
    [[nodiscard]] bool isOn(QStringView name) const { return parseBool(text(name)).value_or(false); }
    /// Whether a list of Services has this one.
    [[nodiscard]] bool lists(QStringView name, const QString &service) const
    {
        return text(name).split(u',').contains(service);
    }
    [[nodiscard]] QList<int> ports(QStringView name) const;
    /// Under either of its spellings.
    [[nodiscard]] Option sslRedirect() const;
};

} // namespace gatehouse
