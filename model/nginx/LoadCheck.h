#pragma once

#include "Globals.h"
#include "Host.h"
#include "Phrase.h"
#include "Route.h"
#include "Step.h"
#include "Transport.h"

#include <QStringList>

#include <functional>
#include <optional>

// Says what NGINX would refuse in a configuration that the controller found valid. A reason follows "because".
namespace gatehouse {

inline constexpr qint64 smallestZone = 32768;

struct LoadContext {
    const Globals &globals;
    /// Variables are global: any named capture or snippet may define one.
    std::function<bool(const QString &name)> isDefined;
    /// Whether it has endpoints, or manifests will give it some.
    std::function<bool(const BackendKey &key)> mayServe;
};

std::optional<Phrase> checkServer(const ServerBlock &server, const LoadContext &context);
/// What all locations of one source share, as one of them has it.
std::optional<Phrase> checkTuning(const Location &location, const LoadContext &context);
std::optional<Phrase> checkLocation(const Location &location, const LoadContext &context);
std::optional<Phrase> checkEndpoints(const Route &location, const LoadContext &context);
/// Whether their directives may stand there, beside those that the controller writes.
std::optional<Phrase> checkSnippetsOf(const ServerBlock &server, const Globals &globals);
std::optional<Phrase> checkSnippetsOf(const Location &location, const Globals &globals);
std::optional<Phrase> checkStream(const StreamServer &server, const Route &route, const LoadContext &context);

/// The names that this text may define as variables.
QStringList variablesDefinedBy(const QString &text);
QStringList variablesDefinedBy(const QList<Step> &steps);

std::optional<Phrase> checkVariables(const QString &setting, const QString &value, const LoadContext &context);
std::optional<Phrase> checkUnquoted(const QString &path);
std::optional<Phrase> checkPattern(const QString &pattern, const QString &path);

} // namespace gatehouse
