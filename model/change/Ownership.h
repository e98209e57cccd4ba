#pragma once

#include <QJsonObject>

// Who owns an object and its fields. All of this is pure.
namespace gatehouse {

/// "Helm", "Argo CD", "Flux" or "vcluster", by the marks that they leave. Empty for an object that none of them keeps.
QString gitOpsOwnerOf(const QJsonObject &object);

/// The object's managed fields, with what kubectl has set handed to Gatehouse, so that an apply which leaves such
/// a field out removes it. Nothing where kubectl has set none.
std::optional<QJsonArray> managedFieldsTakenOver(const QJsonObject &object);

/// An object that has just been applied, without the fields that only kubectl still holds: what the same apply
/// would have given after the takeover, but for the server's defaults.
QJsonObject withoutKubectlsFields(const QJsonObject &applied);

} // namespace gatehouse
