#include "ProviderObject.h"

#include "Decoder.h"
#include "Tr.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonValue>
#include <QSet>
#include <QStringList>

// The provider's schema follows the API's, in snake case and with every block as a list. These tables hold the rest.
namespace gatehouse {
namespace {

QSet<QString> setOfWords(const QString &words)
{
    const QStringList list = words.split(u' ');
    return {list.begin(), list.end()};
}

TypeMeta typeOfResource(const QString &type)
{
    static const QHash<QString, TypeMeta> types{
        {u"replication_controller"_s, {u"v1"_s, u"ReplicationController"_s}},
        {u"deployment"_s, {u"apps/v1"_s, u"Deployment"_s}},
        {u"stateful_set"_s, {u"apps/v1"_s, u"StatefulSet"_s}},
        {u"daemonset"_s, {u"apps/v1"_s, u"DaemonSet"_s}},
        {u"daemon_set"_s, {u"apps/v1"_s, u"DaemonSet"_s}},
        {u"ingress"_s, {u"networking.k8s.io/v1"_s, u"Ingress"_s}},
        {u"ingress_class"_s, {u"networking.k8s.io/v1"_s, u"IngressClass"_s}},
        {u"service"_s, {u"v1"_s, u"Service"_s}},
        {u"secret"_s, {u"v1"_s, u"Secret"_s}},
        {u"config_map"_s, {u"v1"_s, u"ConfigMap"_s}},
        {u"namespace"_s, {u"v1"_s, u"Namespace"_s}},
    };
    if (type == "kubernetes_ingress"_L1)
        return {u"extensions/v1beta1"_s, u"Ingress"_s};
    const QString name = type.startsWith("kubernetes_"_L1) ? type.section(u'_', 1) : QString();
    return types.value(name.endsWith("_v1"_L1) ? name.chopped(3) : name);
}

/// The API has these as lists, under the plural.
bool isRepeatedBlock(const QString &name, const QString &parent)
{
    static const QSet<QString> names = setOfWords(
        u"container init_container port rule path volume volume_mount volume_device toleration "
        "http_header option sysctl readiness_gate topology_spread_constraint node_selector_term volume_claim_template"_s);
    return names.contains(name) && parent != "service"_L1 && parent != "ephemeral"_L1;
}

/// And these under the same name.
bool isListBlock(const QString &name, const QString &parent)
{
    static const QSet<QString> names =
        setOfWords(u"env env_from items tls sources match_expressions match_fields host_aliases "
                   "image_pull_secrets preferred_during_scheduling_ignored_during_execution"_s);
    return names.contains(name) || (name.startsWith("required_during_"_L1) && parent != "node_affinity"_L1);
}

QString fieldNameOf(const QString &attribute)
{
    static const QHash<QString, QString> acronyms{
        {u"ip"_s, u"IP"_s}, {u"ips"_s, u"IPs"_s}, {u"ipc"_s, u"IPC"_s}, {u"pid"_s, u"PID"_s}};
    if (attribute == "downward_api"_L1)
        return u"downwardAPI"_s;
    QString name;
    for (const QString &word : attribute.split(u'_'))
        name += name.isEmpty() ? word : acronyms.value(word, word.left(1).toUpper() + word.mid(1));
    return name;
}

/// The provider takes a number as a string where it must tell 0 from nothing, or where a name may stand.
QJsonValue scalarOf(const QString &name, const QJsonValue &value)
{
    static const QSet<QString> numbers =
        setOfWords(u"replicas revision_history_limit run_as_user run_as_group fs_group "
                   "supplemental_groups toleration_seconds port target_port service_port max_surge max_unavailable"_s);
    static const QSet<QString> keptWhenZero = setOfWords(
        u"replicas revision_history_limit termination_grace_period_seconds "
        "automount_service_account_token enable_service_links share_process_namespace allow_privilege_escalation privileged "
        "read_only_root_filesystem run_as_non_root optional immutable"_s);
    const bool isMode = name == "mode"_L1 || name == "default_mode"_L1;
    bool isNumber = false;
    const qint64 number = value.toString().toLongLong(&isNumber, isMode ? 8 : 10);
    if (isNumber && (isMode || numbers.contains(name)))
        return number;
    const bool isZero = value == QJsonValue(0) || value == QJsonValue(false);
    if (value.isNull() || value == ""_L1 || (isZero && !keptWhenZero.contains(name)))
        return QJsonValue::Undefined;
    return value;
}

QJsonObject fieldsOfBlock(const QJsonObject &attributes, const QString &block);

/// Each source of a projected volume holds one thing, where the provider's block may hold several.
QJsonArray projectedSourcesOf(const QJsonArray &blocks)
{
    QJsonArray sources;
    for (const QJsonValue block : blocks) {
        for (const QString &name : {u"secret"_s, u"config_map"_s, u"downward_api"_s, u"service_account_token"_s}) {
            const QJsonArray items = block[name].toArray();
            for (const QJsonValue item : items)
                sources.append(QJsonObject{{fieldNameOf(name), fieldsOfBlock(item.toObject(), name)}});
        }
    }
    return sources;
}

QJsonValue listOfBlock(const QString &name, const QJsonArray &items, const QString &parent)
{
    if (items.isEmpty())
        return QJsonValue::Undefined;
    if (name == "sources"_L1)
        return projectedSourcesOf(items);
    const bool isBlock = items.first().isObject() || items.first().isNull();
    if (isBlock && !isRepeatedBlock(name, parent) && !isListBlock(name, parent))
        return fieldsOfBlock(items.first().toObject(), name);
    QJsonArray list;
    for (const QJsonValue item : items) {
        const QJsonValue converted =
            isBlock && !item.isString() ? fieldsOfBlock(item.toObject(), name) : scalarOf(name, item);
        list.append(converted.isUndefined() ? item : converted);
    }
    return list;
}

QJsonObject fieldsOfBlock(const QJsonObject &attributes, const QString &block)
{
    static const QSet<QString> terraformsOwn =
        setOfWords(u"id status timeouts generation resource_version uid self_link generate_name"_s);
    QJsonObject fields;
    for (auto each = attributes.begin(); each != attributes.end(); ++each) {
        const QString name = each.key();
        const QJsonValue value = each.value();
        if (terraformsOwn.contains(name) || name.startsWith("wait_for"_L1) || name.contains("data_wo"_L1))
            continue;
        if (value.isArray())
            fields.insert(fieldNameOf(name) + (isRepeatedBlock(name, block) ? u"s"_s : QString()),
                          listOfBlock(name, value.toArray(), block));
        else if (!value.isObject())
            fields.insert(fieldNameOf(name), scalarOf(name, value));
        else if (!value.toObject().isEmpty())
            fields.insert(fieldNameOf(name), value);
    }
    // Here the provider sends a switch that is not set as off.
    if (attributes.contains("optional"_L1) && attributes["optional"_L1].isNull())
        fields.insert("optional"_L1, false);
    return fields;
}

void encodeSecretData(QJsonObject &secret)
{
    QJsonObject data = secret.take("binaryData"_L1).toObject();
    const QJsonObject plain = secret.take("data"_L1).toObject();
    for (auto each = plain.begin(); each != plain.end(); ++each) {
        if (!data.contains(each.key()))
            data.insert(each.key(), QString::fromLatin1(each.value().toString().toUtf8().toBase64()));
    }
    if (!data.isEmpty())
        secret.insert("data"_L1, data);
}

} // namespace

bool isProviderObject(const QString &type)
{
    return type == "kubernetes_manifest"_L1 || !typeOfResource(type).kind.isEmpty();
}

QJsonObject objectOfProvider(const QString &type, const QJsonObject &attributes)
{
    if (type == "kubernetes_manifest"_L1)
        return attributes["manifest"_L1].toObject();
    const TypeMeta meta = typeOfResource(type);
    QJsonObject object = fieldsOfBlock(attributes, {});
    QJsonObject spec = object.value("spec"_L1).toObject();
    if (meta.kind == "Secret"_L1)
        encodeSecretData(object);
    if (meta.kind == "ConfigMap"_L1)
        object.insert("immutable"_L1, object.value("immutable"_L1).toBool());
    // Where these are not set, the provider sends 0 in place of leaving them to the server.
    if (meta.kind == "StatefulSet"_L1 && !spec.contains("revisionHistoryLimit"_L1))
        spec.insert("revisionHistoryLimit"_L1, 0);
    if (QJsonObject pods = spec.value("template"_L1).toObject(); meta.kind == "ReplicationController"_L1) {
        QJsonObject podSpec = pods.value("spec"_L1).toObject();
        podSpec.insert("terminationGracePeriodSeconds"_L1, podSpec.value("terminationGracePeriodSeconds"_L1).toInt());
        pods.insert("spec"_L1, podSpec);
        spec.insert("template"_L1, pods);
    }
    if (meta.kind == "DaemonSet"_L1)
        spec.insert("updateStrategy"_L1, spec.take("strategy"_L1));
    if (meta.kind == "Service"_L1 && spec.value("type"_L1) != "LoadBalancer"_L1)
        spec.remove("allocateLoadBalancerNodePorts"_L1);
    if (!spec.isEmpty())
        object.insert("spec"_L1, spec);
    object.insert("apiVersion"_L1, meta.apiVersion);
    object.insert("kind"_L1, meta.kind);
    return object;
}

bool isFilledInByServer(const QString &attribute)
{
    static const QSet<QString> names = setOfWords(
        u"id status object generation resource_version uid self_link active_deadline_seconds cluster_ip cluster_ips dns_policy "
        "external_traffic_policy health_check_node_port host_ipc host_network host_pid hostname image_pull_policy "
        "ingress_class_name internal_traffic_policy ip_families ip_family_policy limits node_name node_port node_selector "
        "pod_management_policy priority_class_name replicas requests restart_policy revision_history_limit runtime_class_name "
        "scheduler_name service_account_name storage_class_name subdomain target_port termination_grace_period_seconds "
        "termination_message_policy timeout_seconds volume_mode volume_name resources strategy update_strategy rolling_update "
        "session_affinity_config image_pull_secrets readiness_gate persistent_volume_claim_retention_policy "
        "host_aliases security_context"_s);
    return names.contains(attribute);
}

} // namespace gatehouse
