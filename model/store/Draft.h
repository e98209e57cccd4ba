#pragma once

#include "Result.h"

#include <QString>

namespace gatehouse {

/// The unsaved text of the editor for one context, so that it survives a crash.
class Draft
{
public:
    static constexpr int formatVersion = 1;

    explicit Draft(const QString &context);

    /// Judged by the text alone, because half-typed YAML does not parse. True in doubt.
    static bool mayHoldSecrets(const QString &text);

    [[nodiscard]] const QString &path() const { return m_path; }
    [[nodiscard]] Result<QString> load() const;
    /// Text that may hold secrets is not written, and the draft before it stays. Empty text removes the draft.
    [[nodiscard]] Result<void> save(const QString &text) const;

private:
    QString m_path;
};

} // namespace gatehouse
