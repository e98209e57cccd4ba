#include "UnreadPart.h"

#include <QCryptographicHash>
#include <QMap>

namespace gatehouse {
namespace {

const QMap<UnreadPart::Reason, QString> &unreadReasonNames()
{
    using enum UnreadPart::Reason;
    static const QMap<UnreadPart::Reason, QString> names{
        {BuiltInCluster, u"built-in-cluster"_s},
        {Remote, u"remote"_s},
        {Plugin, u"plugin"_s},
        {BuildFailed, u"build-failed"_s},
        {TerraformSource, u"terraform-source"_s},
        {Placeholder, u"placeholder"_s},
        {Encrypted, u"encrypted"_s},
        {KnownAfterApply, u"known-after-apply"_s},
        {Sensitive, u"sensitive"_s},
        {OtherResource, u"other-resource"_s},
    };
    return names;
}

} // namespace

Phrase UnreadPart::describe() const
{
    switch (reason) {
    case Reason::BuiltInCluster:
        if (detail.isEmpty())
            return Phrase::
                tr("%1 is built in the cluster; add what it makes, such as the output of \"helm template\", with --from")
                    .arg(label());
        return Phrase::tr("%1 is built in the cluster from %2; add that with --from").arg(label(), detail);
    case Reason::Remote:
        return Phrase::tr(
                   "%1 needs %2, and Gatehouse downloads nothing; fetch it, or pipe in your own build with --from -")
            .arg(file, name);
    case Reason::Plugin:
        return Phrase::tr("%1 needs the plugin %2, and Gatehouse runs none; pipe in your own build with --from -")
            .arg(file, name);
    case Reason::BuildFailed:
        return Phrase::tr("%1 could not be built (%2)").arg(name, detail);
    case Reason::TerraformSource:
        return Phrase::tr("%1 is Terraform source; add the output of \"terraform show -json\" with --from").arg(name);
    case Reason::Placeholder:
        return Phrase::
            tr("%1 holds the placeholder %2; fill it in as your pipeline does, and pipe the result in with --from -")
                .arg(label(), detail);
    case Reason::Encrypted:
        return Phrase::tr("%1 is encrypted; decrypt it, and pipe the result in with --from -").arg(label());
    case Reason::KnownAfterApply:
        return Phrase::tr("%2 of %1 is known only after apply").arg(label(), detail);
    case Reason::Sensitive:
        return Phrase::tr("%2 of %1 is sensitive, so it is not read").arg(label(), detail);
    case Reason::OtherResource:
        break;
    }
    return Phrase::tr("Gatehouse does not read the Terraform resource %1").arg(name);
}

bool UnreadPart::mayMake(Kind wanted, const QString &where) const
{
    // Pods and endpoints follow from workloads, and no rule misses a Namespace or an Event.
    const bool isWritten = wanted != Kind::Pod && wanted != Kind::EndpointSlice && wanted != Kind::Endpoints
                           && wanted != Kind::Event && wanted != Kind::Namespace;
    return isWritten && only.value_or(wanted) == wanted
           && (where.isEmpty() || namespaceName.isEmpty() || where == namespaceName);
}

QString nameOf(UnreadPart::Reason reason)
{
    return unreadReasonNames().value(reason);
}

std::optional<UnreadPart::Reason> unreadReasonNamed(const QString &name)
{
    const QList<UnreadPart::Reason> found = unreadReasonNames().keys(name);
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

QByteArray digestOf(const QByteArray &content)
{
    constexpr qsizetype length = 16;
    return QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex().left(length);
}

} // namespace gatehouse
