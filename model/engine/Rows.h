#pragma once

#include "Analysis.h"
#include "ConfigFile.h"
#include "ControllerAdvice.h"
#include "Finding.h"
#include "Host.h"
#include "LoadCheck.h"
#include "Object.h"
#include "Reader.h"
#include "SourceTables.h"
#include "Table.h"
#include "Transport.h"

#include <QList>

#include <optional>

// The rows that come after the sources'. Each reads only the tables that Update.cpp fills before its own, and gives
// nothing for a row that should not exist.
namespace gatehouse {

std::optional<GroupFaults> checkGroup(const GroupId &id, const Analysis &tables, Reader &read);
std::optional<ConfigFile> loadFile(const ObjectRef &owner, const Analysis &tables, Reader &read);
std::optional<QList<Finding>> findShadows(const ServerId &id, const Analysis &tables, Reader &read);
std::optional<RouteGroup> completeGroup(const GroupId &id, const Analysis &tables, Reader &read);
std::optional<Transport> completeTransport(const ObjectKey &key, const Analysis &tables, Reader &read);
std::optional<IngressStatus> judgeIngress(const ObjectKey &key, const Analysis &tables, Reader &read);
std::optional<ResourceStatus> judgeResource(const ObjectRef &ref, const Analysis &tables, Reader &read);
std::optional<ControllerStatus> judgeController(OnlyKey, const Analysis &tables, Reader &read);
std::optional<QList<Finding>> gatherFindings(const ObjectRef &subject, const Analysis &tables, Reader &read);
std::optional<Host> completeHost(const ServerId &id, const Analysis &tables, Reader &read);

/// Where two loaded files have a server of one name, NGINX uses the one that it reads first.
bool isServed(const ServerId &id, const Analysis &tables, Reader &read);
/// Finds the last Event on it, and says whether that fits its verdict.
void takeLastEvent(SourceStatus &status, bool mayDiffer, const Analysis &tables, Reader &read);
void takeRemarks(SourceStatus &status, const Remarks &remarks, const Release &release);
/// What becomes of the file of this owner becomes of the source.
void takeFile(SourceStatus &status, const ObjectRef &owner, const Analysis &tables, Reader &read);
void takeGroup(SourceStatus &status, const ServerId &server, const Analysis &tables, Reader &read);
LoadContext loadContextOf(const Analysis &tables, Reader &read);
Finding refusalFinding(const Refusal &refusal, const ControllerSettings &settings);

} // namespace gatehouse
