#pragma once

#include "Manifest.h"
#include "Object.h"
#include "Result.h"
#include "Secret.h"
#include "UnreadPart.h"

#include <QHash>
#include <QJsonObject>
#include <QList>
#include <QString>
#include <QStringList>

#include <memory>

// The output of `terraform show -json` and `tofu show -json`. A value that is sensitive or known only after apply is
// never taken. Where it cannot matter to a route, a mark stands in its place. Otherwise its object is not read.
namespace gatehouse {

struct TerraformObjects {
    TextFile manifests;
    QList<std::shared_ptr<Secret>> secrets; ///< Those whose content is not known.
    QList<UnreadPart> unread;
};

struct TerraformPlan : TerraformObjects {
    QHash<ObjectRef, QJsonObject> bases; ///< What each update starts from.
    QList<ObjectRef> deleted;
    QList<ObjectRef> replaced;  ///< Deleted, and then created anew under the same name.
    QStringList sensitiveTexts; ///< A cluster has them as plain values, and no diff may show them.
};

bool isTerraformJson(const TextFile &file);
bool isTerraformState(const TextFile &file);
/// Source, a state as Terraform keeps it, or a binary plan.
bool isOtherTerraformFile(const TextFile &file);
/// It has the commands that make the JSON.
[[nodiscard]] tl::unexpected<Error> askForTerraformJson(const QString &file);

/// Of a state, or of the one that a plan leads to or starts from.
[[nodiscard]] Result<TerraformObjects> readTerraformState(const TextFile &file, bool isBeforePlan);
[[nodiscard]] Result<TerraformPlan> readTerraformPlan(const TextFile &file);

} // namespace gatehouse
