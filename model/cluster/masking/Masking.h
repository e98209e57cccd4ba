#pragma once

#include "Object.h"

#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <optional>

// The one masking rule, for all that is shown, reported or kept. CredentialFinder says what counts as a credential.
// Output that is meant to be applied or run does not pass through here.
namespace gatehouse {

/// What people see in place of a credential. It is the same in every language, so that it is known if it is pasted
/// back.
inline constexpr QLatin1StringView hiddenMark{"(hidden)"};
/// What files hold in place of one. The controller and NGINX accept it wherever they accept the real value.
inline constexpr QLatin1StringView standIn{"hidden-by-gatehouse"};

/// An object as it may be shown. A credential that differs from the one in `earlier` reads "(hidden, changed)".
[[nodiscard]] QJsonObject masked(const QJsonObject &object, const QJsonObject &earlier = {});
/// Likewise, the value of an annotation or ConfigMap key. The name may lack its prefix "nginx.org/".
[[nodiscard]] QString maskedValue(const QString &name, const QString &value, const QString &earlier = {});
/// The value of an HTTP header, as it may be shown.
[[nodiscard]] QString maskedHeader(const QString &name, const QString &value);
/// A URL, or a path with a query, as it may be shown.
[[nodiscard]] QString maskedUrl(const QString &url);
/// Another program's message, without what the controller's validation or NGINX quotes of headers and snippets.
[[nodiscard]] QString maskedMessage(const QString &message);
/// What kustomize or Helm has said, without the objects, patches and literals that they quote.
[[nodiscard]] QString maskedToolMessage(const QString &message);

[[nodiscard]] bool holdsCredentials(const QJsonObject &object);
[[nodiscard]] QStringList credentialsIn(const QJsonObject &object);
[[nodiscard]] QStringList credentialsIn(const QMap<QString, QString> &annotationsOrData);
/// Those in its annotations and, for a custom resource, in its spec.
[[nodiscard]] QStringList credentialsWrittenIn(const Object &source);
/// A message may quote what it refuses. This takes these credentials out of it.
[[nodiscard]] QString without(QStringList credentials, QString message);

/// An object as it may be kept in a file. It gets the verdict that the real one gets.
[[nodiscard]] QJsonObject withStandIns(const QJsonObject &object);
/// Replaces each stand-in or "(hidden)" by the credential that `source` has in the same place. Those for which it has
/// none stay, so ask standInWithin() afterwards.
[[nodiscard]] QJsonObject restoredFrom(const QJsonObject &source, const QJsonObject &object);
/// The place of a stand-in or "(hidden)", if the object has one. Such an object must never be written to a cluster.
[[nodiscard]] std::optional<QString> standInWithin(const QJsonObject &object);

} // namespace gatehouse
