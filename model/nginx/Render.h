#pragma once

#include "ConfigFile.h"
#include "Directive.h"
#include "Globals.h"
#include "Host.h"
#include "Object.h"
#include "Phrase.h"
#include "Route.h"
#include "Routing.h"
#include "Secret.h"
#include "Transport.h"

#include <QMap>
#include <QSet>
#include <QStringList>
#include <QVersionNumber>

#include <functional>
#include <vector>

namespace gatehouse {

struct RenderOptions {
    enum class Layout { FilePerIngress, OneFile };

    QVersionNumber version{1, 31}; ///< Directives that it lacks are left out, or spelt the old way.
    bool isPlus = false;
    Layout layout = Layout::FilePerIngress;
    bool includesFailed = false;
    bool includesSnippets = true;
    /// Denies all requests wherever something that is left out may have denied some: a snippet, a firewall, a template.
    bool failsClosed = false;
    QSet<ObjectRef> setAside; ///< The owners of files to leave out.

    /// What NGINX has for TCP and UDP. Without the module, TransportServers are left out.
    struct Stream {
        bool isAvailable = true;
        QString moduleFile; ///< Where it must be loaded.
        bool endsTls = true;
        bool readsServerName = true; ///< Before the handshake, to pass TLS through.
    };
    Stream stream;

    QStringList workerAccount; ///< The user and group of the workers, where root starts it.

    /// What to listen on in place of a port. Unset: every address, as the controller does.
    std::function<QString(int port)> listenerFor;
    /// A stand-in for one of a route's servers. Stand-ins speak plain HTTP, and no host name is then written
    /// anywhere that NGINX would look it up.
    std::function<QString(const Route &route, const QString &server)> standInFor;
    /// What splits draw by.
    QString splitKey = QStringLiteral("$request_id");
    /// With one, requests and reloads are logged as the controller has NGINX log them. The words of `log_format`.
    QStringList logFormat;
    /// More for the `http` block.
    std::vector<Directive> extras;

    /// As the controller runs it.
    static RenderOptions likeController(const Routing &routing) { return {.isPlus = routing.globals.isPlus}; }
    /// Listens on one address, with the two default ports moved.
    void listenOn(const QString &address, const Globals &globals, int httpPort, int httpsPort);
};

/// A file that the configuration names, and that holds a Secret's content or a stand-in for it.
struct KeyFile {
    enum class Type { Tls, Htpasswd, Jwk, Authority, ApiKeys };

    QString path;
    Type type = Type::Tls;
    Ptr<Secret> secret; ///< Null where it is not visible, and for a certificate that is no Secret.
};

struct Configuration {
    struct File {
        QString path;
        QList<ConfigLine> lines;
    };

    QList<File> files; ///< nginx.conf first.
    QMap<QString, KeyFile> keys;
    QList<Phrase> closures; ///< A sentence for each cause that `failsClosed` has met, and for what is left out.
};

/// A pure function. Every path in the result is relative, so it runs with `nginx -p FOLDER -c nginx.conf`.
Configuration render(const Routing &routing, const RenderOptions &options);

/// The upstreams and server of one host, or the upstream and location of one of its routes, as the controller has them.
/// It is for people to read, so credentials are masked.
QList<ConfigLine> renderPart(const Routing &routing, const Host &host, const Route *route = nullptr);
QList<ConfigLine> renderPart(const Routing &routing, const Transport &transport);

/// Whether render() writes this file.
bool isRendered(const ConfigFile &file, const RenderOptions &options);

} // namespace gatehouse
