#pragma once

#include "Change.h"
#include "Draft.h"
#include "Result.h"
#include "Session.h"

#include <QJsonObject>
#include <QStringList>
#include <QWidget>

class QLabel;

namespace gatehouse {

class Banner;
class YamlEditor;

/// The text of a change, with help on its annotations and a draft on the disk. What files bring of secret values is
/// part of the change, but is held back from the editor.
class ChangeInput : public QWidget
{
    Q_OBJECT

public:
    ChangeInput(const Session &session, QWidget *parent);

    void restoreDraft();
    void dropDraft();
    void setText(const QString &text);
    [[nodiscard]] Result<void> openFiles(const QStringList &paths);

    [[nodiscard]] bool isEmpty() const;
    /// An error names its line, which is marked.
    [[nodiscard]] Result<Change> change();
    void goToFault();

signals:
    void edited();
    void filesDropped(const QStringList &paths);

private:
    void hold(const QList<QJsonObject> &objects);
    void showHelp();
    void saveDraft();

    const Session &m_session;
    Draft m_draft;
    YamlEditor *m_editor;
    Banner *m_heldBack;
    Banner *m_remark;
    QLabel *m_help;
    QList<QJsonObject> m_hidden;
    int m_faultyLine = 0;
    bool m_ownsDraft = false;
};

} // namespace gatehouse
