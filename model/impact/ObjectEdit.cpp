#include "ObjectEdit.h"

#include <QHash>
#include <QJsonArray>

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

bool isAbsent(const QJsonValue &value)
{
    return value.isUndefined() || value.isNull();
}

void collectChanges(const QString &path, const QJsonValue &before, const QJsonValue &after, QList<EditedField> &changes)
{
    if (before == after || (isAbsent(before) && isAbsent(after)))
        return;
    if (before.isObject() || after.isObject()) {
        QStringList keys = before.toObject().keys() + after.toObject().keys();
        keys.removeDuplicates();
        for (const QString &key : std::as_const(keys))
            collectChanges(path.isEmpty() ? key : path + u'.' + key, before[key], after[key], changes);
    } else if (before.isArray() || after.isArray()) {
        const qsizetype count = std::max(before.toArray().size(), after.toArray().size());
        for (qsizetype at = 0; at < count; ++at)
            collectChanges(path, before[at], after[at], changes);
    } else {
        changes.append({path, before, after});
    }
}

/// What the API server fills in where a manifest is silent, or leaves out where it is spelt out.
bool isServerDefault(const EditedField &change)
{
    static const QHash<QString, QJsonValue> defaults{{u"allocateLoadBalancerNodePorts"_s, true},
                                                     {u"apiVersion"_s, u"v1"_s},
                                                     {u"defaultMode"_s, 420},
                                                     {u"dnsPolicy"_s, u"ClusterFirst"_s},
                                                     {u"externalTrafficPolicy"_s, u"Cluster"_s},
                                                     {u"failureThreshold"_s, 3},
                                                     {u"hostIPC"_s, false},
                                                     {u"hostNetwork"_s, false},
                                                     {u"hostPID"_s, false},
                                                     {u"hostPort"_s, 0},
                                                     {u"initialDelaySeconds"_s, 0},
                                                     {u"publishNotReadyAddresses"_s, false},
                                                     {u"readOnly"_s, false},
                                                     {u"value"_s, u""_s},
                                                     {u"imagePullPolicy"_s, u"IfNotPresent"_s},
                                                     {u"internalTrafficPolicy"_s, u"Cluster"_s},
                                                     {u"ipFamilyPolicy"_s, u"SingleStack"_s},
                                                     {u"periodSeconds"_s, 10},
                                                     {u"protocol"_s, u"TCP"_s},
                                                     {u"restartPolicy"_s, u"Always"_s},
                                                     {u"schedulerName"_s, u"default-scheduler"_s},
                                                     {u"scheme"_s, u"HTTP"_s},
                                                     {u"sessionAffinity"_s, u"None"_s},
                                                     {u"successThreshold"_s, 1},
                                                     {u"terminationGracePeriodSeconds"_s, 30},
                                                     {u"terminationMessagePath"_s, u"/dev/termination-log"_s},
                                                     {u"terminationMessagePolicy"_s, u"File"_s},
                                                     {u"timeoutSeconds"_s, 1},
                                                     {u"type"_s, u"ClusterIP"_s}};
    static const QStringList allocated{u"spec.clusterIP"_s,           u"spec.clusterIPs"_s,
                                       u"spec.ipFamilies"_s,          u"spec.ports.nodePort"_s,
                                       u"spec.healthCheckNodePort"_s, u"spec.template.spec.serviceAccount"_s};
    if (isAbsent(change.after) && change.isWithin(allocated))
        return true;
    const auto found = defaults.constFind(change.path.section(u'.', -1));
    if (found == defaults.cend() || !change.isWithin({u"spec"_s}))
        return false;
    return (isAbsent(change.before) && change.after == *found) || (isAbsent(change.after) && change.before == *found);
}

} // namespace

bool EditedField::isWithin(const QStringList &paths) const
{
    return std::ranges::any_of(paths, [this](const QString &outer) {
        return path.startsWith(outer) && (path.size() == outer.size() || path[outer.size()] == u'.');
    });
}

QList<EditedField> ObjectEdit::changedFields() const
{
    QList<EditedField> changes;
    collectChanges({}, before, after, changes);
    changes.removeIf([this](const EditedField &change) {
        if (change.isWithin({u"metadata"_s}))
            return !change.isWithin({u"metadata.labels"_s, u"metadata.annotations"_s});
        if (change.isWithin({u"apiVersion"_s, u"kind"_s, u"status"_s}))
            return true;
        return !isCustomKind(ref.kind) && isServerDefault(change);
    });
    return changes;
}

bool ObjectEdit::changes(const QStringList &paths) const
{
    return std::ranges::any_of(changedFields(), [&](const EditedField &change) { return change.isWithin(paths); });
}

} // namespace gatehouse
