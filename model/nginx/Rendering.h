#pragma once

#include "Directive.h"
#include "Globals.h"
#include "Host.h"
#include "Object.h"
#include "Option.h"
#include "Phrase.h"
#include "Render.h"
#include "Route.h"
#include "Routing.h"
#include "Transport.h"
#include "Tuning.h"

#include <QMap>
#include <QStringList>
#include <QVersionNumber>

#include <optional>
#include <vector>

namespace gatehouse {

/// A configuration in the making, shared by the files that write its parts.
struct Rendering {
    const Routing &routing;
    const RenderOptions &options;
    QMap<QString, KeyFile> keys;
    QList<Phrase> closures;
    QList<Phrase> omissions;
    // What steps need outside their own block, by a name that tells repeats.
    QMap<QString, Directive> definitions;  ///< Before the servers of the file.
    QMap<QString, Directive> serverExtras; ///< Further locations of the server.
    QString fileName;                      ///< Of the file in the making.
    bool passesTlsThrough = false;         ///< HTTPS then reaches the servers by a socket.

    [[nodiscard]] const Globals &globals() const { return routing.globals; }
    [[nodiscard]] const NginxConfig &config() const { return *routing.globals.config; }
    [[nodiscard]] bool isAtLeast(int minor, int patch) const
    {
        return options.version >= QVersionNumber(1, minor, patch);
    }
    /// The path of a Secret's file. One that the controller would not accept gets a path and no file.
    QString keyFile(KeyFile::Type type, const std::optional<ObjectKey> &secret);
    /// A short name that is safe anywhere.
    static QString digestOf(const QString &text);
    /// A variable of this file alone, with its "$".
    [[nodiscard]] QString variableFor(const QString &purpose, const QString &subject) const;
    /// Without the variables that only the controller's own NGINX has.
    [[nodiscard]] QString withKnownVariables(QString text) const;
    /// Moves the definitions so far into the parent.
    void addDefinitions(Directive &parent);
    /// Lets nobody into this block, if the options say so.
    void failClosed(Directive &parent, const Phrase &why, const Option &origin);
};

/// A knob's value as NGINX is to read it.
QStringList wordsOf(Knob knob, const QString &value);
/// Adds the knob's directive, or the one that is given, unless the value is empty.
void addValue(Directive &parent, Knob knob, const Option &option, const QString &directive = {});
void addIf(Directive &parent, const QString &variable, const QString &value, const QStringList &action,
           const Option &origin);
void addResponseHeaders(Directive &parent, const Option &headers);
QString onOrOff(const QString &boolean);
/// The controller writes some paths without quotes, and NGINX then trips over them. Ours falls apart into words at the
/// same place, so NGINX refuses it too, but no part of it becomes a directive. A sound one gives `word`.
QStringList unquotedWords(const QString &word, const QString &path);

Directive upstreamBlock(const Rendering &rendering, const Route &route);
/// Defines its maps and splits, and returns the variable that holds the chosen arm's location.
QString defineDispatch(Rendering &rendering, const Dispatch &dispatch);
/// The route's location, and then those of its arms.
std::vector<Directive> locationBlocks(Rendering &rendering, const ServerBlock &server, const Route &route);
std::optional<Directive> healthCheckBlock(Rendering &rendering, const Route &route);
Directive serverBlock(Rendering &rendering, const Host &host);
Directive defaultServerBlock(Rendering &rendering);

/// The upstream and the server of one that is not for passthrough, or only its upstream.
Directive streamFile(Rendering &rendering, const Transport &transport);
/// Nothing where there is no TransportServer to write. It settles `passesTlsThrough`.
std::optional<Directive> streamBlock(Rendering &rendering);
/// What to listen on for a port.
QStringList listenAddresses(const Rendering &rendering, int port, const ListenAddresses &boundTo = {});

inline constexpr QLatin1StringView passthroughSocket{"unix:https.sock"};
/// It has no server that is up, so a location that passes to it gets 502 once the client has been let in.
inline constexpr QLatin1StringView emptyUpstream{"no_server"};

} // namespace gatehouse
