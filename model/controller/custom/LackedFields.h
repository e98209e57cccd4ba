#pragma once

#include "CustomResource.h"
#include "Release.h"

#include <QJsonObject>

namespace gatehouse {

/// A spec as one release reads it. The API server or the controller drops the fields that it lacks.
struct ReadSpec {
    struct Dropped {
        QString path;
        qsizetype feature = 0;
    };
    QJsonObject spec;
    QList<Dropped> dropped;
};

ReadSpec readSpec(const CustomResource &resource, const Release &release);

} // namespace gatehouse
