#pragma once

#include <QCoreApplication>
#include <QString>

namespace gatehouse {

using namespace Qt::StringLiterals;

/// The translation context of text that is shown at once. Text that is stored first is a Phrase.
/// Fill several placeholders with one arg(a, b) call: a chain would expand a "%2" inside a.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(gatehouse::Tr)
};

} // namespace gatehouse
