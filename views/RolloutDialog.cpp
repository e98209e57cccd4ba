#include "RolloutDialog.h"

#include "ObjectDiff.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace gatehouse {

RolloutDialog::RolloutDialog(Session &session, const Ptr<Workload> &controller, QWidget *parent)
    : WriteDialog(session, Tr::tr("&Start rollout"), parent), m_controller(controller),
      m_resume(buttons()->addButton(Tr::tr("&Resume"), QDialogButtonBox::ResetRole)),
      m_abort(buttons()->addButton(Tr::tr("A&bort and go back"), QDialogButtonBox::ResetRole))
{
    setWindowTitle(Tr::tr("Roll %1 — %2").arg(controller->key.toString(), session.sourceName()));
    resize(1000, 520);
    setInput(makeForm());
    m_resume->setObjectName(u"resume"_s);
    m_abort->setObjectName(u"abort"_s);
    m_resume->setAutoDefault(false);
    m_abort->setAutoDefault(false);
    connect(m_resume, &QPushButton::clicked, this, [this] { beginRun().resume(); });
    connect(m_abort, &QPushButton::clicked, this, [this] { (m_run ? *m_run : beginRun()).abort(); });
    connect(&session, &Session::analysed, this, &RolloutDialog::updateRunButtons);
    connect(&session, &Session::freshnessChanged, this, &RolloutDialog::updateRunButtons);
    updateRunButtons();
    if (const auto progress = progressOf(session.analysis()->state, *controller); progress && *progress)
        say(Status::Warning, Tr::tr("A rollout is under way: %1.").arg((*progress)->toString()));
}

QWidget *RolloutDialog::makeForm()
{
    auto *page = new QWidget(this);
    auto *form = new QFormLayout(page);
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    for (const Container &container : m_controller->containers) {
        auto *image = new QLineEdit(container.image, page);
        image->setObjectName(u"image"_s);
        connect(image, &QLineEdit::textChanged, this, &RolloutDialog::dropReview);
        m_images.insert(container.name, image);
        form->addRow(plainLabel(Tr::tr("Image of container %1").arg(container.name), page), image);
    }
    const auto addSeconds = [&](const QString &name, const QString &label, std::chrono::milliseconds usual, int least) {
        auto *field = new QSpinBox(page);
        field->setObjectName(name);
        field->setRange(least, 86400);
        field->setSuffix(Tr::tr(" s"));
        field->setValue(static_cast<int>(usual.count() / 1000));
        connect(field, &QSpinBox::valueChanged, this, &RolloutDialog::dropReview);
        form->addRow(label, field);
        return field;
    };
    m_settle = addSeconds(u"settle"_s, Tr::tr("A new pod must stay Ready for"), RolloutTimes().settle, 0);
    m_timeout =
        addSeconds(u"timeout"_s, Tr::tr("Roll back if a new pod is not Ready within"), RolloutTimes().timeout, 1);
    m_progress = new QProgressBar(page);
    m_progress->setFormat(Tr::tr("%v of %m pods new"));
    m_progress->hide();
    form->addRow(m_progress);
    return page;
}

void RolloutDialog::preview()
{
    RolloutRequest request{
        m_controller->key, {}, {std::chrono::seconds(m_settle->value()), std::chrono::seconds(m_timeout->value())}};
    for (const auto &[name, field] : m_images.asKeyValueRange())
        request.images.insert(name, field->text().trimmed());
    proposeRollout(session().requests()->client(), request, beginPreview(),
                   [this](const Result<RolloutProposal> &proposal) {
                       proposal ? present(*proposal) : say(Status::Error, proposal.error().message);
                   });
}

void RolloutDialog::present(const RolloutProposal &proposal)
{
    m_proposal = proposal;
    const QStringList routes = routesServedBy(*session().analysis(), *proposal.controller);
    Explanation effect;
    effect.paragraphs.append({Tr::tr("Routes that these pods serve"),
                              {routes.isEmpty() ? Tr::tr("None.") : Phrase::list(routes).toString()}});
    if (!proposal.changesNothing())
        effect.paragraphs.append({Tr::tr("Steps"), proposal.describe()});
    say(Status::Ok,
        proposal.changesNothing() ? Tr::tr("The template is already so; there is nothing to roll.") : QString());
    showReview({effect, objectDiff(proposal.plan.oldTemplate, proposal.plan.newTemplate), !proposal.changesNothing()});
}

void RolloutDialog::commit()
{
    beginRun().start(m_proposal);
}

RolloutRun &RolloutDialog::beginRun()
{
    m_run = new RolloutRun(*session().requests(), m_controller->key, this);
    connect(m_run, &RolloutRun::finished, this, &RolloutDialog::endRun);
    connect(m_run, &RolloutRun::progressed, this, [this](const RolloutProgress &progress) {
        say(Status::Pending, progress.toString());
        m_progress->setRange(0, std::max(progress.wanted, 1));
        m_progress->setValue(progress.newPods);
        m_progress->show();
    });
    setWriting(true);
    setCloseLabel(Tr::tr("Stop for now"));
    say(Status::Pending, Tr::tr("Claiming the rollout…"));
    updateRunButtons();
    return *m_run;
}

void RolloutDialog::endRun(const RolloutOutcome &outcome)
{
    std::exchange(m_run, nullptr)->deleteLater();
    m_progress->hide();
    setWriting(false);
    setCloseLabel(Tr::tr("Close"));
    say(outcome.isSuccess()                                 ? Status::Ok
        : outcome.kind == RolloutOutcome::Kind::Interrupted ? Status::Warning
                                                            : Status::Error,
        outcome.message);
    updateRunButtons();
}

void RolloutDialog::updateRunButtons()
{
    const auto now = session().analysis()->state.find<Workload>(m_controller->key, Kind::ReplicationController);
    const bool isUnderWay = now && now->annotations.contains(mark::plan) && session().checkWritable();
    m_resume->setVisible(isUnderWay && !m_run);
    m_abort->setVisible(isUnderWay || m_run);
}

void RolloutDialog::reject()
{
    m_run ? m_run->detach() : WriteDialog::reject();
}

} // namespace gatehouse
