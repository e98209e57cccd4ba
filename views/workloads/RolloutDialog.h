#pragma once

#include "Object.h"
#include "RecordedRollout.h"
#include "Result.h"
#include "RolloutDriver.h"
#include "RolloutProposal.h"
#include "Session.h"
#include "Undoability.h"
#include "WriteDialog.h"

#include <QJsonObject>
#include <QPushButton>
#include <QString>
#include <QWidget>

#include <optional>

class QSpinBox;

namespace gatehouse {

class Banner;
class WorkloadEditor;

/// Edits, restarts or takes back a ReplicationController or a Deployment, and steers a rollout that is under way.
class RolloutDialog : public WriteDialog
{
    Q_OBJECT

public:
    RolloutDialog(Session &session, const ObjectRef &workload, RolloutRequest::Aim aim, QWidget *parent);

    /// Sets these images, by container, once the workload has been read, and previews that.
    void proposeImages(const StringMap &images) { m_proposedImages = images; }
    /// The same for its count of pods.
    void proposeReplicas(int replicas) { m_proposedReplicas = replicas; }

    /// While it drives, this stops the driver and stays open to say how to carry on.
    void reject() override;

signals:
    void historyChanged();

private:
    void preview() override;
    void commit() override;
    [[nodiscard]] Result<void> checkCommit() const override;
    [[nodiscard]] QWidget *makeInput();
    QPushButton *addRunButton(const QString &name, const QString &label, void (RecordedRollout::*action)());
    void load();
    void present(const RolloutProposal &proposal, const Undoability &undoability);
    RecordedRollout &beginRun();
    void endRun(const RolloutOutcome &outcome);
    void updateRunButtons();

    ObjectRef m_workload;
    RolloutRequest::Aim m_aim;
    WorkloadEditor *m_editor = nullptr;
    QSpinBox *m_settle = nullptr;
    QSpinBox *m_timeout = nullptr;
    QSpinBox *m_errorRate = nullptr;
    Banner *m_observed;
    QPushButton *m_pause;
    QPushButton *m_resume;
    QPushButton *m_abort;
    QJsonObject m_loaded; ///< What the edits started from.
    StringMap m_proposedImages;
    std::optional<int> m_proposedReplicas;
    bool m_isLoadedHalfWay = false;
    RolloutProposal m_proposal;
    Undoability m_undoability;
    RecordedRollout *m_run = nullptr;
};

} // namespace gatehouse
