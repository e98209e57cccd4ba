#pragma once

#include "Preview.h"
#include "WriteDialog.h"

namespace gatehouse {

/// Open or paste YAML, see what it does, and apply it.
class ChangeDialog : public WriteDialog
{
    Q_OBJECT

public:
    ChangeDialog(Session &session, QWidget *parent);

    void openFile(const QString &path);
    void reject() override;

private:
    void preview() override { previewSaying({}); }
    void commit() override;
    [[nodiscard]] Result<void> checkCommit() const override;
    void previewSaying(const QString &remark);
    void present(const Preview &preview, const QString &remark);
    void showError(const Error &error);

    QPlainTextEdit *m_editor;
    Preview m_preview;
    bool m_isApplying = false;
};

} // namespace gatehouse
