#include "Definitions.h"

#include "Tr.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QString>

namespace gatehouse {

QJsonObject minimalDefinitionOf(Kind kind)
{
    const KindInfo &info = infoOf(kind);
    const QString group = info.apiVersions.first().section(u'/', 0, 0);
    const QJsonObject anything{{u"type"_s, u"object"_s}, {u"x-kubernetes-preserve-unknown-fields"_s, true}};
    const QJsonObject version{{u"name"_s, info.apiVersions.first().section(u'/', 1)},
                              {u"served"_s, true},
                              {u"storage"_s, true},
                              {u"schema"_s, QJsonObject{{u"openAPIV3Schema"_s, anything}}},
                              {u"subresources"_s, QJsonObject{{u"status"_s, QJsonObject()}}}};
    const QJsonObject spec{{u"group"_s, group},
                           {u"scope"_s, u"Namespaced"_s},
                           {u"names"_s, QJsonObject{{u"kind"_s, info.name}, {u"plural"_s, info.plural}}},
                           {u"versions"_s, QJsonArray{version}}};
    return {{u"apiVersion"_s, u"apiextensions.k8s.io/v1"_s},
            {u"kind"_s, u"CustomResourceDefinition"_s},
            {u"metadata"_s, QJsonObject{{u"name"_s, QString(info.plural + u'.' + group)}}},
            {u"spec"_s, spec}};
}

} // namespace gatehouse
