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
#include "Tuning.h"

#include <QMap>
#include <QStringList>
#include <QVersionNumber>

#include <optional>

namespace gatehouse {

/// A configuration in the making, shared by the files that write its parts.
struct Rendering {
    const Routing &routing;
    const RenderOptions &options;
    QMap<QString, KeyFile> keys;
    QList<Phrase> closures;

    [[nodiscard]] const Globals &globals() const { return routing.globals; }
    [[nodiscard]] const NginxConfig &config() const { return *routing.globals.config; }
    [[nodiscard]] bool isAtLeast(int minor, int patch) const
    {
        return options.version >= QVersionNumber(1, minor, patch);
    }
    /// The path of a Secret's file. One that the controller would not accept gets a path and no file.
    QString keyFile(KeyFile::Type type, const std::optional<ObjectKey> &secret);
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
Directive locationBlock(Rendering &rendering, const Route &route);
std::optional<Directive> healthCheckBlock(const Rendering &rendering, const Route &route);
Directive serverBlock(Rendering &rendering, const Host &host);
Directive defaultServerBlock(Rendering &rendering);

} // namespace gatehouse
