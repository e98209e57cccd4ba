#pragma once

#include "Analysis.h"
#include "ApiClient.h"
#include "Callback.h"
#include "Connection.h"
#include "Object.h"
#include "Render.h"

#include <QByteArray>
#include <QHash>
#include <QMap>
#include <QObject>
#include <QString>

#include <optional>

namespace gatehouse {

/// The content of the Secrets that a configuration names. The State holds none, so each is fetched once for each
/// version. A copy may go to another thread.
class RealKeys
{
public:
    /// Fetches what is new. The error is Conflict where a Secret has moved on since the analysis: a later one is due.
    void fetch(ApiClient &client, const Analysis &analysis, QObject *owner, const Callback<void> &done);
    [[nodiscard]] std::optional<QByteArray> contentOf(const KeyFile &file) const;

private:
    struct Held {
        QString version;
        QMap<QString, Credential> values;
    };

    QHash<ObjectKey, Held> m_held;
};

} // namespace gatehouse
