#pragma once

#include <QStringList>

// YAML for a controller and its own resources. Each piece ends in a separator.
namespace gatehouse::test {

struct ControllerText {
    QString ingressClass = "nginx";
    QStringList flags;
    QString image = "nginx/nginx-ingress:5.5.4";
    int replicas = 1;
    QString name = ingressClass; ///< Of its Deployment in the namespace "edge", and the label "app" of its pods.

    /// The Deployment alone, without a separator, so that a status may follow.
    [[nodiscard]] QString deployment() const;
    /// With its IngressClass.
    [[nodiscard]] QString yaml() const;
};

/// An object named "namespace/name", with the rest of its fields as YAML.
QString manifest(const QString &apiVersion, const QString &kind, const QString &name, const QString &rest = {});
/// One of the controller's own resources, with the content of its spec in flow style.
QString custom(const QString &kind, const QString &name, const QString &spec, const QString &status = {});

} // namespace gatehouse::test
