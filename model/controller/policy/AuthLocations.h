#pragma once

#include "Host.h"
#include "Object.h"
#include "Reader.h"
#include "Remarks.h"
#include "Route.h"
#include "Step.h"

#include <QList>
#include <QSet>
#include <QString>

namespace gatehouse {

/// Collects the locations through which one server's external checks reach their Services.
class AuthLocations
{
public:
    AuthLocations(const ServerBlock &server, Reader &read) : m_owner(server.owner), m_read(read) {}

    /// For the external check among the steps, if any. Returns it where an earlier one has its URI and so takes its
    /// place.
    const ExternalAuth *add(const QList<Step> &steps, const ObjectRef &source);
    [[nodiscard]] const QList<Location> &locations() const { return m_locations; }

private:
    ObjectRef m_owner;
    Reader &m_read;
    QList<Location> m_locations;
    QSet<QString> m_uris;
    bool m_hasSignIn = false;
};

/// What is said of one source because a Service that its external checks ask has no endpoints.
Remarks adviseOnAuthServices(const ServerBlock &server, const ObjectRef &source, Reader &read);

} // namespace gatehouse
