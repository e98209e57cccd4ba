#pragma once

#include "Annotations.h"
#include "Globals.h"
#include "Host.h"
#include "Object.h"
#include "Option.h"
#include "Release.h"
#include "Route.h"
#include "Shared.h"
#include "Tuning.h"

#include <QList>
#include <QString>

#include <optional>
#include <utility>

namespace gatehouse {

/// The annotations that act in one Ingress, by their name in the table.
struct AnnotationLayer {
    ObjectRef source;
    StringMap values;

    bool operator==(const AnnotationLayer &) const = default;
};

/// The annotations in force for a server or a location: its Ingress's own, then its master's where they are inherited,
/// then the ConfigMap's, then the defaults.
class IngressTuning : public Tuning
{
public:
    IngressTuning(AnnotationLayer own, std::optional<AnnotationLayer> master, Shared<NginxConfig> config,
                  Release release)
        : m_own(std::move(own)), m_master(std::move(master)), m_config(std::move(config)), m_release(release)
    {}

    [[nodiscard]] const AnnotationLayer &own() const { return m_own; }
    /// Only of a minion.
    [[nodiscard]] const ObjectRef &master() const { return m_master->source; }
    [[nodiscard]] bool isOfMinion() const { return m_master.has_value(); }
    /// By its name in the table.
    [[nodiscard]] Option annotation(QStringView name) const { return annotation(annotationNamed(name)); }
    /// A list of Services if it has this one, else nothing.
    [[nodiscard]] Option listing(const AnnotationSpec &spec, const QString &service) const;
    /// Under either of its spellings.
    [[nodiscard]] Option sslRedirect() const;

    [[nodiscard]] Option get(Knob knob, const QString &service) const override;
    [[nodiscard]] bool isDefault() const override;
    [[nodiscard]] QList<Field> fields(const ServerBlock &server, const Location &location) const override;
    [[nodiscard]] bool hasSameValuesAs(const Tuning &other) const override;
    [[nodiscard]] bool isEqualTo(const Tuning &other) const override;

private:
    [[nodiscard]] Option annotation(const AnnotationSpec &spec) const;
    [[nodiscard]] Option ofServer(const AnnotationSpec &spec) const;
    [[nodiscard]] Option stickyCookie(const QString &service) const;
    [[nodiscard]] QString valueFor(const AnnotationSpec &spec, const ServerBlock &server,
                                   const Location &location) const;
    [[nodiscard]] Field::Effect effectOf(const AnnotationSpec &spec) const;

    AnnotationLayer m_own;
    std::optional<AnnotationLayer> m_master;
    Shared<NginxConfig> m_config;
    Release m_release;
};

/// Whether changing this annotation, or its key in the ConfigMap, shows in traces or can stop no request.
bool isModelledOrInert(const AnnotationSpec &spec);

} // namespace gatehouse
