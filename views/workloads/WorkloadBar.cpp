#include "WorkloadBar.h"

#include "Analysis.h"
#include "Banner.h"
#include "Object.h"
#include "Report.h"
#include "Result.h"
#include "RolloutDialog.h"
#include "RolloutPicture.h"
#include "RolloutProgress.h"
#include "RolloutProposal.h"
#include "Row.h"
#include "TreePage.h"
#include "Workloads.h"

#include <QBoxLayout>
#include <QHBoxLayout>
#include <QKeySequence>
#include <QMenu>
#include <QRegularExpression>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>
#include <optional>

namespace gatehouse {
namespace {

bool hasContainer(const Workload &workload, const QString &name)
{
    return std::ranges::find(workload.containers, name, &Container::name) != workload.containers.end();
}

bool hasEarlierTemplate(const Workload &workload)
{
    if (workload.kind == Kind::Deployment)
        return workload.annotations.value(u"deployment.kubernetes.io/revision"_s) != "1"_L1;
    return workload.annotations.contains(mark::previousTemplate);
}

} // namespace

WorkloadBar::WorkloadBar(Session &session, QMenu *menu, TreePage *page)
    : QWidget(page), m_session(session), m_page(page), m_picture(new RolloutPicture(session, this))
{
    using Aim = RolloutRequest::Aim;
    auto *row = new QHBoxLayout;
    const auto addDialog = [&](const QString &name, const QString &label, const QString &meaning, Aim aim) {
        QAction *action = menu->addAction(label, this, [this, aim] {
            if (const Ptr<Workload> workload = selectedWorkload())
                showDialog(new RolloutDialog(m_session, workload->ref(), aim, paneOf(this)));
        });
        action->setObjectName(name);
        action->setToolTip(session.isOffline() ? Tr::tr("This needs a cluster.") : meaning);
        action->setData(action->toolTip());
        row->addWidget(buttonFor(action, this));
        return action;
    };
    m_update = addDialog(u"roll"_s, Tr::tr("&Update…"),
                         Tr::tr("See and edit the template, scale, or steer a rollout that is under way."), Aim::Edit);
    m_restart = addDialog(u"restart"_s, Tr::tr("&Restart…"), Tr::tr("Replace every pod, keeping the current template."),
                          Aim::Restart);
    m_undo = addDialog(u"undoRollout"_s, Tr::tr("Un&do…"), Tr::tr("Roll to the previous template."), Aim::Undo);
    m_scaleBack = menu->addAction({}, this, [this] {
        auto *dialog = new RolloutDialog(m_session, m_earlierScale.workload, Aim::Edit, paneOf(this));
        dialog->proposeReplicas(m_earlierScale.replicas);
        showDialog(dialog);
    });
    m_scaleBack->setObjectName(u"scaleBack"_s);
    setSelection({});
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

QList<PaletteCommand> WorkloadBar::commandsFor(const QStringList &words)
{
    constexpr qsizetype mostCommands = 50;
    const Ptr<Analysis> analysis = m_session.analysis();
    if (words.isEmpty() || !analysis || m_session.isOffline())
        return {};
    StringMap images;
    for (const QString &word : words) {
        if (const QString image = word.section(u'=', 1); !image.isEmpty())
            images.insert(word.section(u'=', 0, 0), image);
    }
    const QString settings = words.filter(QRegularExpression(u"=."_s)).join(u' ');
    const ReportScope scope{m_session.options().namespaces};
    QList<PaletteCommand> commands;
    for (const Ptr<Workload> &workload :
         analysis->state.all<Workload>(Kind::ReplicationController) + analysis->state.all<Workload>(Kind::Deployment)) {
        const QString name = infoOf(workload->kind).shortName + u' ' + workload->key.toString();
        const QString label =
            images.isEmpty() ? Tr::tr("Update %1…").arg(name) : Tr::tr("Update %1 to %2…").arg(name, settings);
        const auto fits = [&](const QString &word) {
            return word.contains(u'=') ? hasContainer(*workload, word.section(u'=', 0, 0))
                                       : label.contains(word, Qt::CaseInsensitive);
        };
        const auto open = [this, ref = workload->ref(), images] {
            auto *dialog = new RolloutDialog(m_session, ref, RolloutRequest::Aim::Edit, paneOf(this));
            dialog->proposeImages(images);
            showDialog(dialog);
        };
        if (commands.size() < mostCommands && scope.shows(workload->key.namespaceName)
            && std::ranges::all_of(words, fits))
            commands.append({label, m_page->spec().title, {}, open});
    }
    return commands;
}

void WorkloadBar::setSelection(const Explanation &selection)
{
    m_earlierScale = selection.earlierScale.value_or(Explanation::Scale());
    const ObjectRef &ref = m_earlierScale.workload;
    const Ptr<Workload> workload = selection.earlierScale && !m_session.isOffline()
                                       ? m_session.analysis()->state.find<Workload>(ref.key, ref.kind)
                                       : nullptr;
    m_scaleBack->setEnabled(workload && workload->replicas != m_earlierScale.replicas);
    m_scaleBack->setText(m_scaleBack->isEnabled()
                             ? Phrase::tr("Scale back to %n pod(s)…", nullptr, m_earlierScale.replicas).toString()
                             : Tr::tr("Scale back…"));
}

void WorkloadBar::showDialog(RolloutDialog *dialog)
{
    connect(dialog, &RolloutDialog::historyChanged, this, &WorkloadBar::historyChanged);
    dialog->show();
}

Ptr<Workload> WorkloadBar::selectedWorkload() const
{
    const Row *row = m_page->currentRow();
    const Ptr<Analysis> analysis = m_session.analysis();
    if (!row || !row->subject || !analysis)
        return nullptr;
    return analysis->state.find<Workload>(row->subject->key, row->subject->kind);
}

void WorkloadBar::updateActions()
{
    const Ptr<Workload> workload = selectedWorkload();
    const bool isReachable = workload && !m_session.isOffline();
    const bool isRolling = workload && workload->annotations.contains(mark::plan);
    const bool isHalfWay =
        workload && progressOf(*workload, {}, m_session.analysis()->clock.now).value_or(std::nullopt);
    m_update->setText(isHalfWay ? Tr::tr("Pa&use, resume or roll back…") : Tr::tr("&Update…"));
    m_update->setIconText(withoutMnemonic(m_update->text()));
    m_update->setEnabled(isReachable);
    m_restart->setEnabled(isReachable && !isRolling);
    m_undo->setEnabled(isReachable && !isRolling && hasEarlierTemplate(*workload));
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
