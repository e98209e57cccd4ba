#pragma once

#include "Analysis.h"
#include "Host.h"

#include <QHash>
#include <QString>

namespace gatehouse {

/// The servers that listen on one port.
class Listeners
{
public:
    Listeners(const Analysis &analysis, int port);

    [[nodiscard]] bool isOpen() const { return m_isDefaultPort || !m_servers.isEmpty(); }
    [[nodiscard]] bool isTls() const { return m_isTls; }
    /// The one of that name, else the longest wildcard, else the port's default. Null for the
    /// controller's own default server.
    [[nodiscard]] const Host *serverFor(const QString &name) const;

private:
    void add(const Host &server);

    QHash<QString, const Host *> m_servers; ///< Of each name, the one that NGINX reads first.
    const Host *m_first = nullptr;
    bool m_isDefaultPort = false;
    bool m_isTls = false;
};

} // namespace gatehouse
