#include "ControllerValues.h"

#include <QJsonValue>
#include <QList>
#include <QStringList>
#include <QVariant>

#include <utility>

namespace gatehouse {

QJsonObject mergedValues(QJsonObject base, const QJsonObject &over)
{
    for (auto member = over.begin(); member != over.end(); ++member) {
        const QJsonValue own = base.value(member.key());
        const bool areMaps = own.isObject() && member.value().isObject();
        base.insert(member.key(),
                    areMaps ? QJsonValue(mergedValues(own.toObject(), member.value().toObject())) : member.value());
    }
    return base;
}

std::optional<StringMap> controllerSettingsIn(const QString &chart, const QJsonObject &values,
                                              const QString &namespaceName)
{
    static const QList<std::pair<QString, QString>> flagsByValue{
        {u"nginxplus"_s, u"nginx-plus"_s},
        {u"enableSnippets"_s, u"enable-snippets"_s},
        {u"enableCustomResources"_s, u"enable-custom-resources"_s},
        {u"enableTLSPassthrough"_s, u"enable-tls-passthrough"_s},
        {u"enableCertManager"_s, u"enable-cert-manager"_s},
        {u"enableExternalDNS"_s, u"enable-external-dns"_s},
        {u"enableOIDC"_s, u"enable-oidc"_s},
        {u"allowEmptyIngressHost"_s, u"allow-empty-ingress-host"_s},
        {u"directiveAutoAdjust"_s, u"enable-directive-autoadjust"_s},
        {u"appprotect.enable"_s, u"enable-app-protect"_s},
        {u"ingressClass"_s, u"ingress-class"_s},
        {u"ingressClass.name"_s, u"ingress-class"_s},
        {u"watchNamespace"_s, u"watch-namespace"_s},
        {u"wildcardTLS.secret"_s, u"wildcard-tls-secret"_s},
        {u"defaultTLS.secret"_s, u"default-server-tls-secret"_s},
    };
    if (chart.section(u'/', -1) != "nginx-ingress"_L1)
        return std::nullopt;
    const QJsonValue controller = values["controller"_L1];
    // The chart makes these two under names of its own. Any name in its namespace is as much out of sight.
    const QString made =
        ObjectKey{namespaceName.isEmpty() ? u"default"_s : namespaceName, u"made-by-the-chart"_s}.toString();
    StringMap settings{{u"nginx-configmaps"_s, made}};
    if (controller["globalConfiguration"_L1]["create"_L1].toBool())
        settings.insert(u"global-configuration"_s, made);
    if (const QString name = controller["globalConfiguration"_L1]["customName"_L1].toString(); !name.isEmpty())
        settings.insert(u"global-configuration"_s, name);
    for (const auto &[path, flag] : flagsByValue) {
        QJsonValue value = controller;
        for (const QString &step : path.split(u'.'))
            value = value.toObject().value(step);
        if (value.isBool() || !value.toString().isEmpty())
            settings.insert(flag, value.toVariant().toString());
    }
    return settings;
}

} // namespace gatehouse
