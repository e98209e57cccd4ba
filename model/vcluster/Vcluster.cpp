#include "Vcluster.h"

#include "Names.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace gatehouse {
namespace {

QString sha256Start(const QString &text, qsizetype digits)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(digits));
}

QString fittedName(const QString &name)
{
    constexpr qsizetype longest = 63;
    return name.size() <= longest ? name
                                  : QString(name.left(52) + u'-' + sha256Start(name, 10)).replace(".-"_L1, "-"_L1);
}

QString namespacePrefixFor(const QString &virtualNamespace)
{
    return u"vcluster-%1-"_s.arg(sha256Start(virtualNamespace, 8));
}

} // namespace

std::optional<int> Vcluster::minorOf(const QString &version)
{
    static const WholePattern pattern(uR"(v?0\.(\d{1,3})(\.\d+)?([-+].*)?)"_s);
    const QRegularExpressionMatch match = pattern.match(version);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

Result<void> Vcluster::check() const
{
    if (!isDnsLabel(name))
        return failure(Error::BadInput, Tr::tr("\"%1\" is not the name of a vcluster.").arg(name));
    if (!isDnsLabel(hostNamespace))
        return failure(Error::BadInput, Tr::tr("\"%1\" is not the name of a namespace.").arg(hostNamespace));
    if (minor < 15)
        return failure(Error::BadInput, Tr::tr("Gatehouse supports vcluster 0.15 and later."));
    if (isMultiNamespace && minor > 25)
        return failure(Error::BadInput, Tr::tr("Multi-namespace mode needs a --vcluster-version of 0.25 or older."));
    if (!syncedLabels.isEmpty() && !isOld())
        return failure(Error::BadInput, Tr::tr("--sync-labels needs a --vcluster-version of 0.20 or older."));
    return {};
}

ObjectKey Vcluster::hostKeyOf(const ObjectKey &virtualKey) const
{
    if (isMultiNamespace)
        return {namespacePrefixFor(virtualKey.namespaceName) + sha256Start(hostNamespace + u'x' + name, 8),
                virtualKey.name};
    if (virtualKey.name.isEmpty())
        return {hostNamespace, QString()};
    return {hostNamespace, fittedName(u"%1-x-%2-x-%3"_s.arg(virtualKey.name, virtualKey.namespaceName, name))};
}

QString Vcluster::hashedLabel(const QString &key) const
{
    return fittedName(u"vcluster.loft.sh/label-%1-x-%2"_s.arg(name, sha256Start(key, 10)));
}

bool Vcluster::hasNamespace(const QString &hostNamespaceName) const
{
    return hostNamespaceName.startsWith("vcluster-"_L1)
           && hostNamespaceName.endsWith(u'-' + sha256Start(hostNamespace + u'x' + name, 8));
}

QString Origin::toString() const
{
    return Tr::tr("%1 in %2").arg(key.toString(), vcluster);
}

std::optional<Origin> originOf(const Object &object)
{
    const StringMap &marks = object.annotations;
    if (!marks.contains(vmark::name))
        return std::nullopt;
    const Origin origin{object.labels.value(vmark::managedBy),
                        {marks.value(vmark::namespaceName), marks.value(vmark::name)}};
    if (origin.vcluster.isEmpty() || origin.key.namespaceName.isEmpty() || origin.key.name.isEmpty())
        return std::nullopt;
    const ObjectKey &key = object.key;
    const bool fitsItsPlace =
        marks.value(vmark::hostName, key.name) == key.name
        && marks.value(vmark::hostNamespace, key.namespaceName) == key.namespaceName
        && (!marks.contains(vmark::kind) || marks[vmark::kind].endsWith(", Kind="_L1 + nameOf(object.kind)));
    // With several host namespaces the name stays. The namespace is then a hash, or since 0.26 freely mapped.
    const bool keepsItsName = key.name == origin.key.name
                              && (key.namespaceName.startsWith(namespacePrefixFor(origin.key.namespaceName))
                                  || (marks.contains(vmark::hostName) && marks.contains(vmark::hostNamespace)));
    const bool isBelieved =
        fitsItsPlace && (keepsItsName || Vcluster{origin.vcluster, key.namespaceName}.hostKeyOf(origin.key) == key);
    return isBelieved ? std::optional(origin) : std::nullopt;
}

} // namespace gatehouse
