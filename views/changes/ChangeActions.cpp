#include "ChangeActions.h"

#include "Analysis.h"
#include "Callback.h"
#include "Change.h"
#include "FileChooser.h"
#include "Fixes.h"
#include "FullText.h"
#include "History.h"
#include "Host.h"
#include "LogFormatFix.h"
#include "Merge.h"
#include "ObjectDiff.h"
#include "Questions.h"
#include "Recovery.h"
#include "SecretStatus.h"
#include "Shared.h"
#include "Together.h"
#include "Wording.h"

#include <QFileDialog>
#include <QJsonObject>
#include <QKeySequence>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

#include <algorithm>
#include <functional>
#include <utility>

namespace gatehouse {
namespace {

/// The Secret that is selected, or the one that a selected finding is about.
std::optional<ObjectKey> certificateOf(const Analysis &analysis, const Explanation &selection)
{
    QList<ObjectRef> candidates;
    if (selection.object)
        candidates.append(*selection.object);
    for (const Finding &finding : selection.findings)
        candidates << finding.subject << finding.related;
    for (const ObjectRef &ref : std::as_const(candidates)) {
        const Shared<SecretStatus> status =
            ref.kind == Kind::Secret ? secretTogether(analysis, ref.key) : Shared<SecretStatus>();
        if (status && status->valid
            && (status->secret ? status->secret->type == "kubernetes.io/tls"_L1 : !status->hosts.isEmpty()))
            return ref.key;
    }
    return std::nullopt;
}

} // namespace

ChangeActions::ChangeActions(Session &session, QMenu *menu, QWidget *window)
    : QObject(window), m_session(session), m_window(window)
{
    const auto add = [&](const QString &name, const QString &label, const QKeySequence &keys,
                         const std::function<void()> &trigger) {
        QAction *action = menu->addAction(label, keys, this, trigger);
        action->setObjectName(name);
        return action;
    };
    for (const Guide &guide :
         {exposeGuide(), addPathGuide(), movePathGuide(), canaryGuide(), certificateGuide(), settingsGuide()})
        m_guides.append(
            add(guide.id, guide.title + u'…', {}, [this, guide] { openDialog().guide(guide, presetsFor(guide.id)); }));
    menu->addSeparator();
    m_new = add(u"change"_s, Tr::tr("Write &YAML…"), QKeySequence::New, [this] { openDialog().restoreDraft(); });
    m_open = add(u"openChange"_s, Tr::tr("Preview a fi&le…"), QKeySequence::Open, [this] {
        chooseFile(m_window, Tr::tr("Open manifests"), Tr::tr("Manifests (*.yaml *.yml *.json);;All files (*)"), {},
                   [this](const QString &path) { openFiles({path}); });
    });
    m_undoLast = add(u"undoLast"_s, Tr::tr("Undo the la&st change…"), QKeySequence::Undo,
                     [this] { openDialog().recover(Recovery::Undo, {}); });
    menu->addSeparator();
    m_fix = add(u"fix"_s, Tr::tr("Preview &fix…"), QKeySequence(Qt::CTRL | Qt::Key_Return), [this] {
        ChangeDialog &dialog = openDialog();
        mechanicalFix(m_session, *m_fixable, &dialog,
                      [&dialog](const Result<EditableText> &text) { dialog.edit(text); });
    });
    m_merge = add(u"merge"_s, Tr::tr("&Merge the Ingresses…"), {}, [this] { merge(); });
    m_edit = add(u"edit"_s, Tr::tr("&Edit…"), QKeySequence(Qt::CTRL | Qt::Key_E), [this] { edit(); });
    m_delete = add(u"delete"_s, Tr::tr("Preview &deletion…"), QKeySequence::Delete, [this] { remove(); });
    m_finish = add(u"finishChange"_s, Tr::tr("F&inish this change…"), {},
                   [this] { openDialog().recover(Recovery::Finish, m_selection.change); });
    m_undo = add(u"undoChange"_s, Tr::tr("&Undo this change…"), {},
                 [this] { openDialog().recover(Recovery::Undo, m_selection.change); });
    setSelection({});
}

void ChangeActions::setSelection(const Explanation &selection)
{
    const Ptr<Analysis> analysis = m_session.analysis();
    m_selection = selection;
    const auto fixable = std::ranges::find_if(
        selection.findings, [&](const Finding &each) { return analysis && hasMechanicalFix(*analysis, each); });
    m_fixable = fixable == selection.findings.end() ? std::nullopt : std::optional(*fixable);
    m_secret = analysis ? certificateOf(*analysis, selection) : std::nullopt;
    const Host *host = analysis ? selection.hostIn(*analysis) : nullptr;
    const bool exists = analysis && selection.object && analysis->state.find(*selection.object);
    const Kind kind = selection.object.value_or(ObjectRef()).kind;
    const auto entry =
        selection.change.isEmpty() ? JournalEntry() : History().find(selection.change).value_or(JournalEntry());

    m_new->setEnabled(analysis != nullptr);
    m_open->setEnabled(analysis != nullptr);
    m_undoLast->setEnabled(analysis && !m_session.isOffline());
    m_fix->setEnabled(m_fixable.has_value());
    m_fix->setToolTip(m_fixable ? entryOf(m_fixable->code).name : QString());
    m_merge->setEnabled(host && canBeMerged(*analysis, *host));
    for (QAction *guide : std::as_const(m_guides))
        guide->setEnabled(analysis != nullptr);
    m_edit->setEnabled(exists && (isSourceKind(kind) || kind == Kind::Service || kind == Kind::ConfigMap));
    m_delete->setEnabled(exists && kind != Kind::IngressClass && !isCertManagerKind(kind));
    m_edit->setText(m_edit->isEnabled() ? Tr::tr("&Edit the %1…").arg(nameOf(kind)) : Tr::tr("&Edit…"));
    m_delete->setText(m_delete->isEnabled() ? Tr::tr("Preview &deleting the %1…").arg(nameOf(kind))
                                            : Tr::tr("Preview &deletion…"));
    m_finish->setEnabled(entry.canBeFinished());
    m_undo->setEnabled(entry.canBeUndone());
}

QAction *ChangeActions::guideNamed(QStringView id) const
{
    return *std::ranges::find_if(m_guides, [id](const QAction *guide) { return guide->objectName() == id; });
}

const Route *ChangeActions::selectedRoute() const
{
    const Host *host = m_session.analysis() ? m_selection.hostIn(*m_session.analysis()) : nullptr;
    return host && m_selection.route ? host->route(*m_selection.route) : nullptr;
}

QList<QAction *> ChangeActions::remedies() const
{
    QList<QAction *> actions{m_fix};
    if (m_secret)
        actions.append(guideNamed(u"certificate"));
    return actions << m_merge << m_finish << m_undo;
}

QList<QAction *> ChangeActions::edits() const
{
    const Kind kind = m_selection.object.value_or(ObjectRef{Kind::Event}).kind;
    QList<QAction *> actions{m_edit};
    if (kind == Kind::Service)
        actions.append(guideNamed(u"expose"));
    if (kind == Kind::Ingress || kind == Kind::VirtualServer || kind == Kind::VirtualServerRoute)
        actions << guideNamed(u"addPath") << guideNamed(u"commonSettings");
    if (const Route *route = selectedRoute()) {
        actions.append(guideNamed(u"movePath"));
        if (route->source.kind != Kind::Ingress)
            actions.append(guideNamed(u"canary"));
    }
    return actions;
}

StringMap ChangeActions::presetsFor(const QString &guide) const
{
    StringMap presets;
    const Host *host = m_session.analysis() ? m_selection.hostIn(*m_session.analysis()) : nullptr;
    if (host && host->owner.kind == Kind::Ingress && guide == "canary"_L1)
        return presets;
    if (m_selection.host)
        presets.insert(u"host"_s, *m_selection.host);
    if (const std::optional<ObjectKey> secret = m_secret || !host ? m_secret : host->tls.secret)
        presets.insert(u"secret"_s, secret->toString());
    if (const Route *route = selectedRoute()) {
        presets.insert(u"path"_s, choiceFor(*route));
        if (route->declared)
            presets.insert(u"upstream"_s, route->declared->name);
    }
    const std::optional<ObjectRef> &object = m_selection.object;
    if (object && object->kind == Kind::Service && guide == "expose"_L1)
        presets.insert(u"service"_s, object->key.toString());
    else if (object && isSourceKind(object->kind))
        presets.insert(u"source"_s, object->toString());
    return presets;
}

ChangeDialog &ChangeActions::openDialog()
{
    auto *dialog = new ChangeDialog(m_session, m_window);
    connect(dialog, &ChangeDialog::historyChanged, this, &ChangeActions::historyChanged);
    dialog->show();
    return *dialog;
}

void ChangeActions::openFiles(const QStringList &paths)
{
    if (m_session.analysis())
        openDialog().openFiles(paths);
}

void ChangeActions::completeLogFormat()
{
    ChangeDialog &dialog = openDialog();
    logFormatFix(m_session, &dialog, [&dialog](const Result<EditableText> &text) { dialog.edit(text); });
}

void ChangeActions::edit()
{
    ChangeDialog &dialog = openDialog();
    readFullText(m_session, {*m_selection.object}, &dialog,
                 [&dialog, ref = *m_selection.object](const Result<QList<QJsonObject>> &found) {
                     dialog.edit(found.and_then([&](const QList<QJsonObject> &objects) -> Result<EditableText> {
                         if (objects.first().isEmpty())
                             return failure(Error::NotFound,
                                            Tr::tr("The text of %1 is not available.").arg(ref.toString()));
                         return EditableText{manifestText({contentOf(objects.first())}), {{ref, objects.first()}}};
                     }));
                 });
}

void ChangeActions::merge()
{
    ChangeDialog &dialog = openDialog();
    runInBackground(
        &dialog,
        [analysis = m_session.analysis(), overrides = m_session.overrides(), host = *m_selection.host,
         version = m_session.apiVersionOf(Kind::Ingress)] {
            return proposeMerge(analysis, overrides, host, version).map([](const MergeProposal &proposal) {
                return EditableText{proposal.toYaml(), proposal.bases};
            });
        },
        [&dialog](const Result<EditableText> &text) { dialog.edit(text); });
}

void ChangeActions::remove()
{
    const auto begin = [this, ref = *m_selection.object](Cascade cascade) {
        openDialog().prepare(Explanation{Tr::tr("Delete %1").arg(ref.toString())}.say(
                                 Tr::tr("This is a preview. Nothing is deleted until you confirm it below.")),
                             [=](QObject *, const Callback<Change> &done) {
                                 done(Change{.deletions = {{ref, cascade}}});
                             });
    };
    if (m_selection.object->kind != Kind::ReplicationController) {
        begin(Cascade::Background);
        return;
    }
    auto *question =
        new QMessageBox(QMessageBox::NoIcon, Tr::tr("Delete a ReplicationController"),
                        printable(Tr::tr("What should become of the pods of %1?").arg(m_selection.object->toString())),
                        QMessageBox::Cancel, m_window);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    question->setInformativeText(Tr::tr("A preview comes next. Nothing is deleted yet."));
    connect(question->addButton(Tr::tr("&Keep them"), QMessageBox::ActionRole), &QPushButton::clicked, this,
            [begin] { begin(Cascade::Orphan); });
    connect(question->addButton(Tr::tr("&Delete them too"), QMessageBox::ActionRole), &QPushButton::clicked, this,
            [begin] { begin(Cascade::Background); });
    question->open();
}

} // namespace gatehouse
