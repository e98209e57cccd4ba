#pragma once

#include "Host.h"
#include "Ingress.h"
#include "Reader.h"
#include "Remarks.h"

namespace gatehouse {

/// What keeps the host of an Ingress from working although the controller accepts it.
void adviseOnIngressHost(const ServerBlock &server, const Ingress &owner, Remarks &remarks, Reader &read);

} // namespace gatehouse
