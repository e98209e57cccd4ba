#include "WorkloadBar.h"

#include "Banner.h"
#include "RolloutDialog.h"
#include "RolloutPicture.h"
#include "TreePage.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace gatehouse {

WorkloadBar::WorkloadBar(Session &session, QMenu *menu, TreePage *page)
    : QWidget(page), m_session(session), m_page(page), m_picture(new RolloutPicture(session, this))
{
    using Aim = RolloutRequest::Aim;
    auto *row = new QHBoxLayout;
    const auto addDialog = [&](const QString &name, const QString &label, const QString &meaning, Aim aim) {
        QAction *action = menu->addAction(label, this, [this, aim] {
            if (const Ptr<Workload> workload = selectedWorkload())
                (new RolloutDialog(m_session, workload->ref(), aim, window()))->show();
        });
        action->setObjectName(name);
        action->setToolTip(session.isOffline() ? Tr::tr("This needs a cluster.") : meaning);
        action->setData(action->toolTip());
        row->addWidget(buttonFor(action, this));
        return action;
    };
    m_update = addDialog(u"roll"_s, Tr::tr("&Update…"),
                         Tr::tr("See and edit the template, scale, or steer a rollout that is under way."), Aim::Edit);
    m_restart = addDialog(u"restart"_s, Tr::tr("&Restart…"),
                          Tr::tr("Replace every pod by one of the present template."), Aim::Restart);
    m_undo = addDialog(u"undoRollout"_s, Tr::tr("Un&do…"), Tr::tr("Roll to the previous template."), Aim::Undo);
    m_update->setShortcut(QKeySequence(Qt::CTRL | Qt::Key_R));
    row->addStretch();
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(m_picture);
    connect(page, &TreePage::rowChosen, this, &WorkloadBar::updateActions);
    connect(page, &TreePage::presented, this, &WorkloadBar::updateActions);
    connect(&session, &Session::analysed, this, &WorkloadBar::updateActions);
    connect(&session, &Session::termsChanged, this, &WorkloadBar::updateActions);
    updateActions();
}

Ptr<Workload> WorkloadBar::selectedWorkload() const
{
    const Row *row = m_page->currentRow();
    return row && row->subject && m_session.analysis()
               ? m_session.analysis()->state.find<Workload>(row->subject->key, row->subject->kind)
               : nullptr;
}

void WorkloadBar::updateActions()
{
    const Ptr<Workload> workload = selectedWorkload();
    const bool isReachable = workload && !m_session.isOffline();
    const bool isRolling = workload && workload->annotations.contains(mark::plan);
    const bool isHalfWay =
        workload && progressOf(*workload, {}, m_session.analysis()->clock.now).value_or(std::nullopt);
    m_update->setText(isHalfWay ? Tr::tr("Pa&use, resume or abort…") : Tr::tr("&Update…"));
    m_update->setIconText(m_update->text().remove(u'&'));
    m_update->setEnabled(isReachable);
    m_restart->setEnabled(isReachable && !isRolling);
    m_undo->setEnabled(
        isReachable && !isRolling
        && (workload->kind == Kind::Deployment || workload->annotations.contains(mark::previousTemplate)));
    // In audit mode they still open, to show what they would do.
    const auto allowed = isReachable ? m_session.checkAllowed({{u"update"_s, workload->ref()}}) : Result<void>();
    const bool isForbidden = !allowed && allowed.error().code == Error::Forbidden;
    for (QAction *action : {m_restart, m_undo}) {
        action->setEnabled(action->isEnabled() && !isForbidden);
        action->setToolTip(isForbidden ? allowed.error().message : action->data().toString());
    }
    m_picture->setWorkload(workload ? std::optional(workload->ref()) : std::nullopt);
}

} // namespace gatehouse
