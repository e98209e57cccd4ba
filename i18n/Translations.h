#pragma once

#include <QString>

namespace gatehouse {

/// Makes the running application speak "en", "de" or "zh_CN", or with none the first of the system's languages
/// that it knows. It replaces an earlier choice.
void installLanguage(const QString &chosen);

} // namespace gatehouse
