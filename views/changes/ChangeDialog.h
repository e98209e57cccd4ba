#pragma once

#include "ApplyRun.h"
#include "Change.h"
#include "ChangeFlow.h"
#include "Consent.h"
#include "Explanation.h"
#include "Guide.h"
#include "Object.h"
#include "Recovery.h"
#include "Result.h"
#include "Session.h"
#include "SidePane.h"
#include "WriteDialog.h"

#include <QHash>
#include <QJsonObject>
#include <QObject>
#include <QPushButton>
#include <QStringList>
#include <QTimer>
#include <QWidget>

#include <functional>
#include <memory>

class QCheckBox;
class QStackedWidget;

namespace gatehouse {

class ChangeInput;

/// Shows a ChangeFlow, and passes the user's answers on to it. The change is typed, or comes ready made.
class ChangeDialog : public WriteDialog
{
    Q_OBJECT

public:
    ChangeDialog(Session &session, QWidget *parent);

    void restoreDraft();
    /// Each of these previews at once.
    void openFiles(const QStringList &paths);
    void edit(const Result<EditableText> &editable);
    /// A change that is not text. The source is asked again for each preview.
    void prepare(const Explanation &what, const ChangeSource &source);
    void recover(Recovery recovery, const QString &id);

    /// A form takes the editor's place. `presets` are its first answers.
    void guide(const Guide &guide, const StringMap &presets);

    /// While it writes, this stops before the next write and stays open to say where.
    void reject() override;

signals:
    void historyChanged();

private:
    void preview() override;
    void commit() override;
    [[nodiscard]] Result<void> checkCommit() const override;

    [[nodiscard]] QWidget *makeInput();
    QPushButton *addButton(const QString &name, const QString &label, const std::function<void()> &action);
    void dropPreview();
    void sketch();
    [[nodiscard]] Result<Change> typedChange();
    [[nodiscard]] Consent tickedConsent() const;
    void showPreview();
    void showError(const Error &error);
    void saveAsFile();
    void endWriting();
    void showOutcome(const ApplyOutcome &outcome);

    QStackedWidget *m_inputs = nullptr;
    ChangeInput *m_input = nullptr;
    SidePane *m_description = nullptr;
    QCheckBox *m_waits = nullptr;
    QCheckBox *m_pauses = nullptr;
    QCheckBox *m_forces = nullptr;
    QCheckBox *m_skips = nullptr;
    QPushButton *m_open = nullptr;
    QPushButton *m_save = nullptr;
    QPushButton *m_goOn = nullptr;
    QPushButton *m_undo = nullptr;
    QTimer m_sketching;
    std::unique_ptr<QObject> m_sketch;
    ChangeSource m_source;                 ///< Empty if the change is typed.
    QHash<ObjectRef, QJsonObject> m_bases; ///< Of the objects that the text was made from.
    ChangeFlow m_flow;
    QString m_lastId;
};

} // namespace gatehouse
