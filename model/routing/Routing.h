#pragma once

#include "ConfigFile.h"
#include "Finding.h"
#include "Globals.h"
#include "Host.h"
#include "Object.h"
#include "Phrase.h"
#include "Pointees.h"
#include "Route.h"
#include "SecretStatus.h"
#include "Shared.h"
#include "State.h"
#include "Table.h"
#include "Transport.h"

#include <QList>
#include <QString>

namespace gatehouse {

/// The part of an analysis that NGINX is printed from, checked and traced by.
struct RoutingTables {
    Table<ObjectRef, ConfigFile> files{"files"};
    Table<ServerId, Host> servers{"servers"}; ///< Those of refused and overwritten files too.
    Table<ObjectKey, SecretStatus> secretStatuses{"secrets"};
    Table<ObjectKey, Transport> transportRows{"transports"};        ///< Those that NGINX refuses too.
    Index<int, ObjectKey> transportsByPort{"transports by port"};   ///< The loaded TCP ones.
    Table<ObjectRef, QList<Finding>> findingsBySubject{"findings"}; ///< The gravest first.
    Index<QString, ServerPlace> loadedByName{"loaded servers by name"};
    Index<Listener, ServerPlace> loadedByListener{"loaded servers by listener"};
    /// Once for each loaded server that is not open on every address.
    Index<int, ListenAddresses> boundAddressesByPort{"bound addresses by port"};

    bool operator==(const RoutingTables &) const = default;
};

/// What one controller's NGINX does with requests, whatever kinds of object have told it to.
struct Routing : RoutingTables {
    State state;
    Globals globals;
    Tls defaultTls;                         ///< Of the default server.
    Phrase listenersUnknownBecause;         ///< Set where further ports may be open.
    Pointees<Shared<Host>> hosts;           ///< What is served, by name.
    Pointees<Shared<SecretStatus>> secrets; ///< By key.
    Pointees<Shared<Transport>> transports; ///< Those in force, by key.

    [[nodiscard]] const Host *host(const QString &name) const;
    /// Null unless it is in force.
    [[nodiscard]] const Transport *transport(const ObjectKey &key) const;
    [[nodiscard]] const SecretStatus *secret(const ObjectKey &key) const { return secretStatuses.row(key).get(); }
    /// All of them, in the order that NGINX reads.
    [[nodiscard]] Pointees<const ConfigFile *> filesInOrder() const;
    [[nodiscard]] Pointees<const Host *> serversOf(const ConfigFile &file) const;
    /// Its owner, and those that give its servers their routes.
    [[nodiscard]] QList<ObjectRef> sourcesOf(const ConfigFile &file) const;

    /// The gravest first, then by subject.
    [[nodiscard]] Pointees<const Finding *> allFindings() const;
    [[nodiscard]] QList<Finding> findingsAbout(const ObjectRef &subject) const;
    [[nodiscard]] QList<Finding> findingsOn(const ServerBlock &server, const Route &route) const;
    /// Those that concern the server as a whole: its owner's and its certificate's, but none of one path.
    [[nodiscard]] QList<Finding> findingsOn(const ServerBlock &server) const;
};

/// Whether a finding about its owner concerns a server as a whole.
bool concernsWholeServer(const Finding &finding, const ServerId &server);

} // namespace gatehouse
