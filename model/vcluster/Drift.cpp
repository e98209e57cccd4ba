#include "Drift.h"

#include "Masking.h"
#include "Translation.h"
#include "Vcluster.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonValue>
#include <QMap>
#include <QSet>
#include <QStringList>

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

using What = Difference::Kind;

constexpr QLatin1StringView classField{"ingressClassName"};

ObjectKey keyIn(const QJsonObject &object)
{
    return {object["metadata"_L1]["namespace"_L1].toString(), object["metadata"_L1]["name"_L1].toString()};
}

std::optional<Origin> originIn(const QJsonObject &ingress)
{
    const auto manifest = manifestFrom(ingress);
    return manifest ? originOf(*manifest->object) : std::nullopt;
}

bool isVoid(const QJsonValue &value)
{
    return value.isUndefined() || value.isNull() || value == QJsonArray() || value == QJsonObject();
}

std::optional<QString> valueText(const QJsonValue &value)
{
    if (isVoid(value))
        return std::nullopt;
    if (value.isString())
        return value.toString();
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact)).mid(1).chopped(1);
}

void compareSpec(const QString &path, const QJsonValue &wanted, const QJsonValue &found, QList<Difference> &differences)
{
    if (wanted == found || (isVoid(wanted) && isVoid(found)))
        return;
    if (wanted.isObject() && found.isObject()) {
        QStringList keys = wanted.toObject().keys() + found.toObject().keys();
        keys.removeDuplicates();
        for (const QString &key : std::as_const(keys))
            compareSpec(path + u'.' + key, wanted[key], found[key], differences);
    } else if (wanted.isArray() && found.isArray()) {
        for (qsizetype at = 0; at < std::max(wanted.toArray().size(), found.toArray().size()); ++at)
            compareSpec(u"%1[%2]"_s.arg(path, QString::number(at)), wanted[at], found[at], differences);
    } else {
        differences.append({What::Spec, path, valueText(wanted), valueText(found)});
    }
}

/// Compares one virtual Ingress with the object that has its name on the host, and fixes that as it goes.
class PairComparer
{
public:
    PairComparer(IngressPair &pair, const Vcluster &vcluster)
        : m_pair(pair), m_vcluster(vcluster), m_wanted(translated(pair.virtualIngress, vcluster)),
          m_host(pair.hostIngress)
    {}

    void compare()
    {
        if (m_host.isEmpty()) {
            m_pair.differences.append({What::Missing});
            m_pair.fixed = m_wanted;
            return;
        }
        if (!isOurs()) {
            const auto other = originIn(m_host);
            m_pair.differences.append(
                {.kind = What::NameTaken, .found = other ? other->toString() : m_pair.hostKey.toString()});
            return;
        }
        QJsonObject fixed = m_host;
        QJsonObject metadata = m_host["metadata"_L1].toObject();
        fixed["spec"_L1] = spec();
        metadata["annotations"_L1] = annotations();
        metadata["labels"_L1] = labels();
        fixed["metadata"_L1] = metadata;
        if (m_pair.hasDrift())
            m_pair.fixed = fixed;
        const QJsonValue there = m_host["status"_L1]["loadBalancer"_L1]["ingress"_L1];
        const QJsonValue here = m_pair.virtualIngress.value("status"_L1)["loadBalancer"_L1]["ingress"_L1];
        if (valueText(there) != valueText(here))
            m_pair.differences.append(
                {What::Status, u"status.loadBalancer.ingress"_s, valueText(there), valueText(here)});
    }

private:
    [[nodiscard]] static QJsonObject part(const QJsonObject &object, QLatin1StringView name)
    {
        return object["metadata"_L1][name].toObject();
    }

    /// A copy that has lost some of its marks is still the copy, unless those that are left name another object.
    [[nodiscard]] bool isOurs() const
    {
        if (const auto origin = originIn(m_host))
            return *origin == Origin{m_vcluster.name, m_pair.virtualKey};
        const QJsonObject marks = part(m_host, "annotations"_L1);
        return part(m_host, "labels"_L1).value(vmark::managedBy) == m_vcluster.name
               || (marks[vmark::name] == m_pair.virtualKey.name
                   && marks[vmark::namespaceName] == m_pair.virtualKey.namespaceName);
    }

    QJsonObject spec()
    {
        QJsonObject wanted = m_wanted["spec"_L1].toObject();
        const QJsonValue hostClass = m_host["spec"_L1][classField];
        if (!wanted.value(classField).isString() && hostClass.isString()) {
            wanted[classField] = hostClass;
            m_pair.differences.append({What::Class, u"spec.ingressClassName"_s, hostClass.toString(), {}});
        }
        compareSpec(u"spec"_s, wanted, m_host["spec"_L1].toObject(), m_pair.differences);
        return wanted;
    }

    void fixEntry(What kind, QJsonObject &entries, const QString &key, const QJsonValue &wanted)
    {
        if (entries.value(key) == wanted)
            return;
        Difference difference{kind, key, valueText(wanted), valueText(entries.value(key))};
        if (kind == What::Annotation && difference.found)
            difference.found = maskedValue(key, *difference.found, wanted.toString());
        if (kind == What::Annotation && difference.wanted)
            difference.wanted = maskedValue(key, *difference.wanted);
        m_pair.differences.append(difference);
        entries.insert(key, wanted);
    }

    QJsonObject annotations()
    {
        const QJsonObject wanted = part(m_wanted, "annotations"_L1);
        QJsonObject entries = part(m_host, "annotations"_L1);
        const auto isSameJson = [&](const QString &key) {
            const QJsonDocument document = QJsonDocument::fromJson(wanted[key].toString().toUtf8());
            return document.isObject() && document == QJsonDocument::fromJson(entries.value(key).toString().toUtf8());
        };
        // The list of copied keys is written only once, a copy without a UID fits any, and kubectl's note is not
        // content.
        const auto counts = [&](const QString &key) {
            return key != vmark::copiedAnnotations && key != "kubectl.kubernetes.io/last-applied-configuration"_L1
                   && (key != vmark::uid || !entries.value(key).toString().isEmpty())
                   && !(isAlbAction(key) && isSameJson(key));
        };
        for (const QString &key : wanted.keys()) {
            if (counts(key))
                fixEntry(What::Annotation, entries, key, wanted[key]);
        }
        for (const QString &listed :
             entries.value(vmark::copiedAnnotations).toString().split(u'\n', Qt::SkipEmptyParts)) {
            const QString key =
                m_vcluster.isOld() ? listed : hostAnnotationName(listed, m_pair.virtualKey.namespaceName, m_vcluster);
            if (!wanted.contains(key) && counts(key))
                fixEntry(What::Annotation, entries, key, QJsonValue::Undefined);
        }
        entries.insert(vmark::copiedAnnotations, wanted[vmark::copiedAnnotations]);
        entries.insert(vmark::uid, wanted[vmark::uid]);
        return entries;
    }

    QJsonObject labels()
    {
        const QJsonObject wanted = part(m_wanted, "labels"_L1);
        QJsonObject entries = part(m_host, "labels"_L1);
        // Today's vcluster copies an extra label back; the old one removes it.
        QStringList keys = wanted.keys();
        if (m_vcluster.isOld())
            keys += entries.keys();
        for (const QString &key : std::as_const(keys)) {
            if (wanted.contains(key) || key != vmark::controlledBy)
                fixEntry(What::Label, entries, key, wanted[key]);
        }
        return entries;
    }

    IngressPair &m_pair;
    const Vcluster &m_vcluster;
    const QJsonObject m_wanted;
    const QJsonObject m_host;
};

} // namespace

Phrase Difference::describe() const
{
    const auto shown = [](const std::optional<QString> &value) {
        return value ? Phrase::tr("\"%1\"").arg(*value) : Phrase::tr("not set");
    };
    switch (kind) {
    case Kind::Missing:
        return Phrase::tr("The host has no copy of it.");
    case Kind::LeftOver:
        return Phrase::tr("The host's copy is left over: the virtual cluster has no such Ingress.");
    case Kind::NameTaken:
        return Phrase::tr("Its name on the host is taken by %1, so it can have no copy.")
            .arg(found.value_or(QString()));
    case Kind::Class:
    case Kind::Status:
        return Phrase::tr("%1 should flow back: it is %2 on the host, and %3 in the virtual cluster.")
            .arg(field, shown(wanted), shown(found));
    case Kind::Annotation:
        return Phrase::tr("The annotation %1 is %2 on the host, and should be %3.")
            .arg(field, shown(found), shown(wanted));
    case Kind::Label:
        return Phrase::tr("The label %1 is %2 on the host, and should be %3.").arg(field, shown(found), shown(wanted));
    case Kind::Spec:
        break;
    }
    return Phrase::tr("%1 is %2 on the host, and should be %3.").arg(field, shown(found), shown(wanted));
}

QString nameOf(Difference::Kind kind)
{
    switch (kind) {
    case What::Missing:
        return u"missing"_s;
    case What::LeftOver:
        return u"left-over"_s;
    case What::NameTaken:
        return u"name-taken"_s;
    case What::Spec:
        return u"spec"_s;
    case What::Annotation:
        return u"annotation"_s;
    case What::Label:
        return u"label"_s;
    case What::Class:
        return u"class"_s;
    case What::Status:
        break;
    }
    return u"status"_s;
}

bool IngressPair::has(Difference::Kind kind) const
{
    return std::ranges::find(differences, kind, &Difference::kind) != differences.end();
}

bool IngressPair::hasDrift() const
{
    return !std::ranges::all_of(differences, &Difference::flowsBack);
}

QList<IngressPair> pairIngresses(const Vcluster &vcluster, const QList<QJsonObject> &virtualIngresses,
                                 const QList<QJsonObject> &hostIngresses)
{
    QHash<ObjectKey, QJsonObject> onHost;
    for (const QJsonObject &ingress : hostIngresses)
        onHost.insert(keyIn(ingress), ingress);
    QMap<ObjectKey, IngressPair> pairs;
    QSet<ObjectKey> claimed;
    for (const QJsonObject &ingress : virtualIngresses) {
        const ObjectKey virtualKey = keyIn(ingress);
        const ObjectKey hostKey = vcluster.hostKeyOf(virtualKey);
        IngressPair &pair = pairs[virtualKey];
        pair = {.virtualKey = virtualKey,
                .hostKey = hostKey,
                .virtualIngress = ingress,
                .hostIngress = onHost.value(hostKey)};
        // One that is being deleted only waits for its finalizers, and needs no copy.
        if (ingress["metadata"_L1]["deletionTimestamp"_L1].isString())
            continue;
        PairComparer(pair, vcluster).compare();
        // "a-x-b" in "c" and "a" in "b-x-c" want the same name, and the first gets it.
        if (pair.has(What::Missing))
            onHost.insert(hostKey, pair.fixed);
        if (pair.has(What::NameTaken))
            pair.hostIngress = {};
        else
            claimed.insert(hostKey);
    }
    for (const QJsonObject &ingress : hostIngresses) {
        const ObjectKey hostKey = keyIn(ingress);
        if (claimed.contains(hostKey))
            continue;
        const auto origin = originIn(ingress);
        const bool isOurCopy =
            origin && origin->vcluster == vcluster.name && vcluster.hostKeyOf(origin->key) == hostKey;
        if (isOurCopy && !pairs.contains(origin->key))
            pairs.insert(origin->key, {.virtualKey = origin->key,
                                       .hostKey = hostKey,
                                       .hostIngress = ingress,
                                       .differences = {Difference{What::LeftOver}}});
    }
    return pairs.values();
}

} // namespace gatehouse
