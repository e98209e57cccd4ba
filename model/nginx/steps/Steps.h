#pragma once

#include "Directive.h"
#include "Host.h"
#include "Phrase.h"
#include "Route.h"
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

void print(const PolicyFailure &failure, Directive &parent, Rendering &rendering);
std::optional<Phrase> check(const PolicyFailure &failure, const LoadContext &context);
bool run(const PolicyFailure &failure, Passage &passage);

void print(const Doubt &doubt, Directive &parent, Rendering &rendering);
std::optional<Phrase> check(const Doubt &doubt, const LoadContext &context);
bool run(const Doubt &doubt, Passage &passage);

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

// These act after all rewriting too, and only where they are in force. `admit` says whether the answer has been found.

void print(const AllowDeny &list, Directive &parent, Rendering &rendering);
std::optional<Phrase> check(const AllowDeny &list, const LoadContext &context);
bool run(const AllowDeny &list, Passage &passage);
bool admit(const AllowDeny &list, Passage &passage);

void print(const ApiKey &key, Directive &parent, Rendering &rendering);
std::optional<Phrase> check(const ApiKey &key, const LoadContext &context);
bool run(const ApiKey &key, Passage &passage);
/// Outside a location, NGINX does not see the request's arguments.
bool admit(const ApiKey &key, bool isInLocation, Passage &passage);
/// What each location that it guards needs, and the server.
void addKeyValue(Directive &parent, const ApiKey &key, bool isInLocation);

void print(const ExternalAuth &external, Directive &parent, Rendering &rendering);
std::optional<Phrase> check(const ExternalAuth &external, const LoadContext &context);
bool run(const ExternalAuth &external, Passage &passage);
bool admit(const ExternalAuth &external, const Host &server, Passage &passage);

void print(const ClientCertificate &client, Directive &parent, Rendering &rendering);
std::optional<Phrase> check(const ClientCertificate &client, const LoadContext &context);
bool run(const ClientCertificate &client, Passage &passage);
/// It acts before all else.
bool admit(const ClientCertificate &client, Passage &passage);

void print(const Preflight &cors, Directive &parent, Rendering &rendering);
std::optional<Phrase> check(const Preflight &cors, const LoadContext &context);
bool run(const Preflight &cors, Passage &passage);
/// For a location that proxies, and in which it is in force.
void addPreflight(Directive &location, const Preflight &cors, Rendering &rendering);
bool answerPreflight(const Preflight &cors, Passage &passage);

void print(const ErrorPage &page, Directive &parent, Rendering &rendering);
std::optional<Phrase> check(const ErrorPage &page, const LoadContext &context);
bool run(const ErrorPage &page, Passage &passage);
/// Replaces the answer that has been found, if one of the location's pages is for its status.
void applyErrorPages(const Location &location, Passage &passage);
/// Has these statuses answered that way.
void addErrorAnswer(Directive &location, const QList<int> &codes, const Answer &answer, Rendering &rendering);

void print(const Cache &cache, Directive &parent, Rendering &rendering);
std::optional<Phrase> check(const Cache &cache, const LoadContext &context);
bool run(const Cache &cache, Passage &passage);

void print(const UpstreamCertificate &tls, Directive &parent, Rendering &rendering);
std::optional<Phrase> check(const UpstreamCertificate &tls, const LoadContext &context);
bool run(const UpstreamCertificate &tls, Passage &passage);

void print(const ProxyHeaders &headers, Directive &parent, Rendering &rendering);
std::optional<Phrase> check(const ProxyHeaders &headers, const LoadContext &context);
bool run(const ProxyHeaders &headers, Passage &passage);

} // namespace gatehouse
