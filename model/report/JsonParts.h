#pragma once

#include "Finding.h"
#include "Host.h"
#include "Object.h"
#include "Phrase.h"
#include "Route.h"
#include "Transport.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QString>
#include <QStringList>

#include <functional>

namespace gatehouse {

// What the JSON of reports, previews and traces has in common.

template <typename Range, typename Function>
QJsonArray arrayOf(const Range &items, Function convert)
{
    QJsonArray array;
    for (const auto &item : items)
        array.append(std::invoke(convert, item));
    return array;
}

/// Null for what is empty.
QJsonValue english(const Phrase &phrase);
QJsonValue textOrNull(const QString &text);
QJsonValue timeOrNull(const QDateTime &moment);

QJsonValue endpointsJson(const QStringList &endpoints);
using EndpointsToJson = std::function<QJsonValue(const QStringList &)>;

/// Each is null for null.
QJsonValue routeJson(const Route *route, const EndpointsToJson &endpoints = endpointsJson);
QJsonValue ownerJson(const Host *host);
QJsonValue transportJson(const Transport *transport);

QJsonObject refJson(const ObjectRef &ref);
QJsonObject findingJson(const Finding &finding);

} // namespace gatehouse
