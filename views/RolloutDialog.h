#pragma once

#include "RolloutRun.h"
#include "WriteDialog.h"

class QProgressBar;
class QSpinBox;

namespace gatehouse {

/// Rolls a ReplicationController to new images, or carries on a rollout that is under way.
class RolloutDialog : public WriteDialog
{
    Q_OBJECT

public:
    RolloutDialog(Session &session, const Ptr<Workload> &controller, QWidget *parent);

    /// While it drives, this stops the driver and stays open to say how to carry on.
    void reject() override;

private:
    void preview() override;
    void commit() override;
    [[nodiscard]] QWidget *makeForm();
    void present(const RolloutProposal &proposal);
    RolloutRun &beginRun();
    void endRun(const RolloutOutcome &outcome);
    void updateRunButtons();

    Ptr<Workload> m_controller;
    QMap<QString, QLineEdit *> m_images;
    QSpinBox *m_settle = nullptr;
    QSpinBox *m_timeout = nullptr;
    QProgressBar *m_progress = nullptr;
    QPushButton *m_resume;
    QPushButton *m_abort;
    RolloutProposal m_proposal;
    RolloutRun *m_run = nullptr;
};

} // namespace gatehouse
