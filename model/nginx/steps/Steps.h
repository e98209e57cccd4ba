#pragma once

#include "Directive.h"
#include "Phrase.h"
#include "Step.h"

#include <QList>

#include <optional>

// For each kind of step: `print` writes it, `check` says why NGINX would refuse that, and `run` takes a request through
// it and says whether the answer has been found. A kind that lacks one of the three does not compile.
namespace gatehouse {

struct Rendering;
struct LoadContext;
class Passage;

void printSteps(const QList<Step> &steps, Directive &parent, Rendering &rendering);
std::optional<Phrase> checkSteps(const QList<Step> &steps, const LoadContext &context);
bool runSteps(const QList<Step> &steps, Passage &passage);

void print(const PolicyGate &gate, Directive &parent, Rendering &rendering);
std::optional<Phrase> check(const PolicyGate &gate, const LoadContext &context);
bool run(const PolicyGate &gate, Passage &passage);

void print(const RedirectIf &redirect, Directive &parent, Rendering &rendering);
std::optional<Phrase> check(const RedirectIf &redirect, const LoadContext &context);
bool run(const RedirectIf &redirect, Passage &passage);

void print(const Rewrite &rewrite, Directive &parent, Rendering &rendering);
std::optional<Phrase> check(const Rewrite &rewrite, const LoadContext &context);
bool run(const Rewrite &rewrite, Passage &passage);

void print(const Authenticate &login, Directive &parent, Rendering &rendering);
std::optional<Phrase> check(const Authenticate &login, const LoadContext &context);
bool run(const Authenticate &login, Passage &passage);
/// A login acts after all rewriting, and only the one that is in force there.
bool askForCredentials(const Authenticate &login, Passage &passage);

void print(const RateLimit &limit, Directive &parent, Rendering &rendering);
std::optional<Phrase> check(const RateLimit &limit, const LoadContext &context);
bool run(const RateLimit &limit, Passage &passage);
/// Its part outside the server.
Directive zoneOf(const RateLimit &limit);

void print(const ResponseHeaders &headers, Directive &parent, Rendering &rendering);
std::optional<Phrase> check(const ResponseHeaders &headers, const LoadContext &context);
bool run(const ResponseHeaders &headers, Passage &passage);

void print(const StrictTransport &hsts, Directive &parent, Rendering &rendering);
std::optional<Phrase> check(const StrictTransport &hsts, const LoadContext &context);
bool run(const StrictTransport &hsts, Passage &passage);

void print(const Snippet &snippet, Directive &parent, Rendering &rendering);
std::optional<Phrase> check(const Snippet &snippet, const LoadContext &context);
bool run(const Snippet &snippet, Passage &passage);

void print(const Unmodelled &setting, Directive &parent, Rendering &rendering);
std::optional<Phrase> check(const Unmodelled &setting, const LoadContext &context);
bool run(const Unmodelled &setting, Passage &passage);

} // namespace gatehouse
