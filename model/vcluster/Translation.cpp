#include "Translation.h"

#include "Decoder.h"
#include "Object.h"
#include "Vcluster.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonValue>
#include <QStringList>

#include <algorithm>
#include <functional>

namespace gatehouse {
namespace {

constexpr QLatin1StringView albActions{"alb.ingress.kubernetes.io/actions."};
constexpr QLatin1StringView albConditions{"alb.ingress.kubernetes.io/conditions."};

/// Edits what is at a path, if anything is. The step "*" goes into each item of a list.
QJsonValue editedAt(const QJsonValue &value, const QStringList &path,
                    const std::function<QJsonValue(const QJsonValue &)> &edit)
{
    if (path.isEmpty())
        return edit(value);
    if (path.first() == u'*' && value.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : value.toArray())
            items.append(editedAt(item, path.mid(1), edit));
        return items;
    }
    QJsonObject members = value.toObject();
    if (!members.contains(path.first()))
        return value;
    members.insert(path.first(), editedAt(members.value(path.first()), path.mid(1), edit));
    return members;
}

/// vcluster takes an ALB name with this in it for one that has been translated already.
bool looksTranslated(const QString &text, const QString &virtualNamespace)
{
    return text.contains(u"x-%1-x"_s.arg(virtualNamespace));
}

class Translator
{
public:
    Translator(const QJsonObject &object, const Vcluster &vcluster)
        : m_object(object), m_metadata(object["metadata"_L1].toObject()),
          m_vcluster(vcluster), m_key{m_metadata.value("namespace"_L1).toString(),
                                      m_metadata.value("name"_L1).toString()},
          m_isIngress(object["kind"_L1] == nameOf(Kind::Ingress))
    {}

    [[nodiscard]] QJsonObject translate() const
    {
        const ObjectKey host = m_vcluster.hostKeyOf(m_key);
        QJsonObject result = m_object;
        result.remove("status"_L1);
        result["metadata"_L1] = QJsonObject{{u"name"_s, host.name},
                                            {u"namespace"_s, host.namespaceName},
                                            {u"labels"_s, labels(m_metadata["labels"_L1].toObject())},
                                            {u"annotations"_s, annotations(host)}};
        if (m_isIngress && m_object.contains("spec"_L1))
            result["spec"_L1] = ingressSpec();
        else if (m_object["kind"_L1] == nameOf(Kind::Service))
            result["spec"_L1] = serviceSpec();
        return result;
    }

private:
    [[nodiscard]] QString hostName(const QString &name) const
    {
        return m_vcluster.hostKeyOf({m_key.namespaceName, name}).name;
    }

    [[nodiscard]] QJsonObject labels(const QJsonObject &own) const
    {
        static const QStringList reserved{u"release"_s, vmark::namespaceLabel, vmark::managedBy, vmark::controlledBy};
        QJsonObject result;
        for (const QString &key : own.keys()) {
            const bool isHashed = !m_vcluster.isMultiNamespace && (m_vcluster.isOld() || reserved.contains(key));
            result.insert(isHashed ? m_vcluster.hashedLabel(key) : key, own[key].toString());
            const auto matchesKey = [&key](const QString &listed) {
                return listed.endsWith("/*"_L1) ? key.startsWith(listed.chopped(1)) : key == listed;
            };
            if (std::ranges::any_of(m_vcluster.syncedLabels, matchesKey))
                result.insert(key, own[key].toString());
        }
        result.insert(vmark::managedBy, m_vcluster.name);
        if (!m_vcluster.isMultiNamespace)
            result.insert(vmark::namespaceLabel, m_key.namespaceName);
        return result;
    }

    [[nodiscard]] bool isCopied(const QString &name) const
    {
        // The last patches of 0.19 and 0.20 had this exception before 0.22 did.
        if (name == "field.cattle.io/publicEndpoints"_L1)
            return m_vcluster.minor < 19 || m_vcluster.minor == 21;
        QStringList own{vmark::name, vmark::namespaceName, vmark::uid, vmark::copiedAnnotations, vmark::copiedLabels};
        if (!m_vcluster.isOld())
            own << vmark::kind << vmark::hostName << vmark::hostNamespace;
        return !own.contains(name);
    }

    [[nodiscard]] QJsonObject annotations(const ObjectKey &host) const
    {
        const QJsonObject own = m_metadata["annotations"_L1].toObject();
        QJsonObject result{{vmark::name, m_key.name},
                           {vmark::namespaceName, m_key.namespaceName},
                           {vmark::uid, m_metadata["uid"_L1].toString()}};
        QStringList copied;
        for (const QString &name : own.keys()) {
            if (!isCopied(name))
                continue;
            const QString onHost = m_isIngress ? hostAnnotationName(name, m_key.namespaceName, m_vcluster) : name;
            result.insert(onHost, m_isIngress ? annotationValue(name, own[name].toString()) : own[name].toString());
            copied.append(m_vcluster.isOld() ? onHost : name);
        }
        copied.sort();
        if (!copied.isEmpty())
            result.insert(vmark::copiedAnnotations, copied.join(u'\n'));
        if (!m_vcluster.isOld()) {
            const QString version = m_object["apiVersion"_L1].toString();
            result.insert(vmark::kind, u"%1, Kind=%2"_s.arg(version.contains(u'/') ? version : u'/' + version,
                                                            m_object["kind"_L1].toString()));
            result.insert(vmark::hostName, host.name);
            result.insert(vmark::hostNamespace, host.namespaceName);
        }
        return result;
    }

    [[nodiscard]] QString annotationValue(const QString &name, const QString &value) const
    {
        static const QStringList secretNames{u"nginx.ingress.kubernetes.io/auth-secret"_s,
                                             u"nginx.ingress.kubernetes.io/auth-tls-secret"_s,
                                             u"nginx.ingress.kubernetes.io/proxy-ssl-secret"_s};
        if (isAlbAction(name))
            return albAction(value);
        if (!secretNames.contains(name) || value.count(u'/') > 1)
            return value;
        return value.contains(u'/') ? m_vcluster.hostKeyOf(ObjectKey::parse(value)).toString() : hostName(value);
    }

    [[nodiscard]] QString albAction(const QString &text) const
    {
        const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8());
        if (!document.isObject())
            return text;
        QJsonObject kept{{u"forwardConfig"_s, QJsonObject()}};
        for (const auto field :
             {"type"_L1, "targetGroupARN"_L1, "fixedResponseConfig"_L1, "redirectConfig"_L1, "forwardConfig"_L1}) {
            if (const QJsonValue value = document[field]; !value.isUndefined() && !value.isNull())
                kept.insert(field, value);
        }
        const auto rename = [this](const QJsonValue &service) -> QJsonValue {
            if (!service.isString() || looksTranslated(service.toString(), m_key.namespaceName))
                return service;
            return hostName(service.toString());
        };
        const QJsonValue action = editedAt(kept, u"forwardConfig targetGroups * serviceName"_s.split(u' '), rename);
        return QString::fromUtf8(QJsonDocument(action.toObject()).toJson(QJsonDocument::Compact));
    }

    [[nodiscard]] QJsonValue ingressSpec() const
    {
        const auto rename = [this](const QJsonValue &name) {
            return name.isString() ? hostName(name.toString()) : name;
        };
        QJsonValue spec = editedAt(m_object["spec"_L1], u"tls * secretName"_s.split(u' '), rename);
        // "backend" and "serviceName" are the spellings of the beta versions.
        for (const auto backend : {"defaultBackend"_L1, "backend"_L1, "rules * http paths * backend"_L1}) {
            for (const auto name : {"service name"_L1, "resource name"_L1, "serviceName"_L1})
                spec = editedAt(spec, u"%1 %2"_s.arg(backend, name).split(u' '), rename);
        }
        return spec;
    }

    [[nodiscard]] QJsonObject serviceSpec() const
    {
        QJsonObject spec = m_object["spec"_L1].toObject();
        if (const QJsonObject selector = spec.value("selector"_L1).toObject(); !selector.isEmpty())
            spec["selector"_L1] = labels(selector);
        if (spec.value("clusterIP"_L1) != "None"_L1) {
            spec.remove("clusterIP"_L1);
            spec.remove("clusterIPs"_L1);
        }
        return spec;
    }

    const QJsonObject &m_object;
    const QJsonObject m_metadata;
    const Vcluster &m_vcluster;
    const ObjectKey m_key;
    const bool m_isIngress;
};

} // namespace

QJsonObject translated(const QJsonObject &virtualObject, const Vcluster &vcluster)
{
    return Translator(virtualObject, vcluster).translate();
}

Result<Manifest> translated(const Manifest &manifest, const Vcluster &vcluster)
{
    return manifestFrom(translated(objectOf(manifest), vcluster));
}

QJsonObject objectOf(const Manifest &manifest)
{
    QJsonObject object = QJsonDocument::fromJson(manifest.json).object();
    QJsonObject metadata = object.value("metadata"_L1).toObject();
    metadata["namespace"_L1] = manifest.object->key.namespaceName;
    object["metadata"_L1] = metadata;
    object["apiVersion"_L1] = manifest.type.apiVersion;
    object["kind"_L1] = manifest.type.kind;
    return object;
}

bool isAlbAction(const QString &annotation)
{
    return annotation.startsWith(albActions);
}

QString hostAnnotationName(const QString &name, const QString &virtualNamespace, const Vcluster &vcluster)
{
    QString action;
    if (name.startsWith(albActions))
        action = name.mid(albActions.size());
    else if (name.startsWith(albConditions))
        action = name.mid(albConditions.size());
    if (action.isEmpty() || looksTranslated(name, virtualNamespace))
        return name;
    // vcluster replaces the first occurrence wherever it is, so an action called "alb" spoils the prefix.
    return QString(name).replace(name.indexOf(action), action.size(),
                                 vcluster.hostKeyOf({virtualNamespace, action}).name);
}

Result<Manifest> manifestFrom(const QJsonObject &object)
{
    Manifest manifest{{object["apiVersion"_L1].toString(), object["kind"_L1].toString()},
                      QJsonDocument(object).toJson(QJsonDocument::Compact)};
    const auto kind = kindOf(manifest.type.apiVersion, manifest.type.kind);
    if (!kind)
        return failure(Error::BadInput, Tr::tr("Gatehouse does not read the kind %1.").arg(manifest.type.kind));
    const auto decoded = Decoder().object(manifest.json, *kind, manifest.type.apiVersion);
    if (!decoded)
        return failure(Error::BadInput,
                       u"%1: %2."_s.arg(object["metadata"_L1]["name"_L1].toString(), decoded.error().toString()));
    manifest.object = *decoded;
    return manifest;
}

} // namespace gatehouse
