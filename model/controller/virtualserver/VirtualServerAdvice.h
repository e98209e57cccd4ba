#pragma once

#include "Delegation.h"
#include "Host.h"
#include "Reader.h"
#include "Remarks.h"
#include "SourceTables.h"
#include "SpecNode.h"
#include "Step.h"

#include <QList>

namespace gatehouse {

// The traps of VirtualServers about which the controller is silent.

/// For a snippet that is written while snippets are off.
void adviseOnSnippet(const SpecNode &snippet, Finding place, Remarks &remarks, Reader &read);
/// `own` are a location's Policies, and `outer` those that it would have without them.
void adviseOnLostGuards(const QList<Step> &own, const QList<Step> &outer, const ServerBlock &server,
                        const SpecNode &route, Remarks &remarks);
/// For a delegating route whose Policies guard its subroutes, but not the rest of its path.
void adviseOnGap(const SpecNode &route, VirtualHost &host);
/// For a server that is complete but for its routes.
void adviseOnServer(const SpecNode &spec, bool hasSolver, TranslatedServer &translated, Reader &read);

/// Whether the step keeps some clients out.
bool isGuard(const Step &step);

} // namespace gatehouse
