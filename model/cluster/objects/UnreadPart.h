#pragma once

#include "Object.h"
#include "Phrase.h"

#include <QByteArray>
#include <QList>
#include <QString>

#include <optional>

namespace gatehouse {

/// Something in a repository that makes objects which Gatehouse cannot get at. It is a blind spot with a name.
struct UnreadPart {
    enum class Reason {
        BuiltInCluster, ///< By Flux or Argo CD. `detail` may be the folder that it is built from.
        Remote,
        Plugin,
        BuildFailed, ///< `detail` is what the tool said.
        TerraformSource,
        Placeholder, ///< `detail` is the first one.
        Encrypted,
        KnownAfterApply, ///< `detail` is the field, as for the next.
        Sensitive,
        OtherResource, ///< Of Terraform.
    };

    Reason reason = Reason::BuiltInCluster;
    QString kind; ///< "HelmRelease", "RemoteBase", or the kind of the one object that it is.
    QString name;
    QString file;
    QString detail;
    QString namespaceName;    ///< Where its objects go. Empty: anywhere.
    std::optional<Kind> only; ///< Set where it makes objects of one kind.
    QByteArray digest;        ///< Of all that is known of it, to tell whether it has changed.
    /// Where it installs the controller: the settings that its values give.
    std::optional<StringMap> controllerSettings;

    /// "HelmRelease shop/front".
    [[nodiscard]] QString label() const { return kind + u' ' + name; }
    /// A clause that says why it is not read, and how to have it read.
    [[nodiscard]] Phrase describe() const;
    /// With no namespace: anywhere.
    [[nodiscard]] bool mayMake(Kind wanted, const QString &where) const;
    bool operator==(const UnreadPart &) const = default;
};

/// The name used in JSON.
QString nameOf(UnreadPart::Reason reason);
std::optional<UnreadPart::Reason> unreadReasonNamed(const QString &name);
QByteArray digestOf(const QByteArray &content);

} // namespace gatehouse
