#pragma once

#include "IngressTuning.h"
#include "Reader.h"
#include "Remarks.h"
#include "Step.h"

#include <QString>

namespace gatehouse {

PolicyEffect effectOfPolicies(const AnnotationLayer &user, const QString &host, Remarks &remarks, Reader &read);

} // namespace gatehouse
