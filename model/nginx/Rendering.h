#pragma once

#include "Analysis.h"
#include "Directive.h"
#include "Host.h"
#include "Object.h"
#include "Options.h"
#include "Phrase.h"
#include "Render.h"
#include "Settings.h"

#include <QMap>
#include <QStringList>
#include <QVersionNumber>

#include <optional>

namespace gatehouse {

/// A configuration in the making, shared by the files that write its parts.
struct Rendering {
    const Analysis &analysis;
    const RenderOptions &options;
    QMap<QString, KeyFile> keys;
    QList<Phrase> closures;

    [[nodiscard]] bool isLegacy() const { return analysis.settings.rules == Rules::Legacy; }
    [[nodiscard]] bool isAtLeast(int minor, int patch) const
    {
        return options.version >= QVersionNumber(1, minor, patch);
    }
    [[nodiscard]] Option configKey(const QString &key, const QString &fallback = {}) const;
    /// The path of a Secret's file. One that the controller would not accept gets a path and no file.
    QString keyFile(KeyFile::Type type, const std::optional<ObjectKey> &secret);

    void addSnippet(Directive &parent, const Option &snippet);
    /// Lets nobody into this block, if the options say so.
    void failClosed(Directive &parent, const Phrase &why, const Option &origin);
    /// What a server has for its Ingress and a location for a minion: authentication and response headers.
    void addOwnDirectives(Directive &parent, const Options &own);
};

/// Adds the annotation's directive with its value, unless that is empty.
void addValue(Directive &parent, const Options &options, QStringView annotation, const QString &directive = {});
void addPolicy(Directive &parent, PolicyEffect effect, const Options &options);
void addResponseHeaders(Directive &parent, const Option &headers);
QStringList listItems(const QString &commaSeparated);
QString onOrOff(const QString &boolean);

Directive upstreamBlock(const Rendering &rendering, const Route &route);
std::optional<Directive> rateZone(const Rendering &rendering, const Options &options);
Directive locationBlock(Rendering &rendering, const Host &host, const Route &route);
std::optional<Directive> healthCheckBlock(const Rendering &rendering, const Route &route);
Directive serverBlock(Rendering &rendering, const Host &host);
Directive defaultServerBlock(Rendering &rendering);

} // namespace gatehouse
