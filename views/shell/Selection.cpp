#include "Selection.h"

#include "Analysis.h"
#include "ChangeActions.h"
#include "CopyActions.h"
#include "Explanation.h"
#include "FilterField.h"
#include "HostPicture.h"
#include "ObserveActions.h"
#include "ObservedRows.h"
#include "PageHost.h"
#include "Pages.h"
#include "Row.h"
#include "Timeline.h"
#include "TimelineRows.h"
#include "Together.h"
#include "TraceExplanation.h"
#include "TreePage.h"
#include "WorkloadBar.h"

#include <QAction>
#include <QMenu>

namespace gatehouse {
namespace {

/// With only those links that lead to another row.
Explanation explanationOf(const Row &row)
{
    Explanation why = row.explain();
    why.object = why.object ? why.object : row.subject;
    why.links.removeIf([&](const ObjectRef &link) { return link == row.subject || pageFor(link.kind).isEmpty(); });
    return why;
}

} // namespace

Selection::Selection(Session &session, const Parts &parts, QObject *parent)
    : QObject(parent), m_session(session), m_parts(parts)
{
    connect(parts.filter, &FilterField::changed, this, &Selection::applyFilter);
    connect(parts.pages, &PageHost::presented, this, &Selection::explain);
    connect(parts.pages, &PageHost::rowChosen, this, [this] {
        m_showsTrace = false;
        explain();
    });
    connect(parts.pages, &PageHost::rowActivated, this, &Selection::followFirstLink);
    connect(parts.pages, &PageHost::menuWanted, this, &Selection::showMenu);
    connect(parts.details, &DetailPane::linkFollowed, this, &Selection::follow);
    connect(parts.picture, &HostPicture::objectChosen, this, &Selection::follow);
    connect(parts.observing, &ObserveActions::selectionObserved, this, &Selection::explain);
    connect(parts.observing, &ObserveActions::trafficChanged, this, &Selection::explain);
    connect(parts.timeline, &Timeline::changed, this, &Selection::explain);
    connect(parts.onset, &QAction::triggered, this, &Selection::showOnset);
    connect(
        parts.workloads->forSelection().first(), &QAction::enabledChanged, this,
        [this] { m_parts.details->offer(actions()); }, Qt::QueuedConnection);
}

void Selection::applyFilter()
{
    const auto request = requestIn(m_parts.filter->text());
    m_showsTrace = request.has_value();
    // The host that answers may be a wildcard or the default server, and then the tree is not narrowed.
    const QString host = request && m_session.analysis()
                                 && answererOf(*m_session.analysis(), request->hostName()).host(request->hostName())
                             ? request->hostName()
                             : QString();
    for (TreePage *each : m_parts.pages->all()) {
        const QString words = !request                         ? m_parts.filter->text().trimmed()
                              : each->spec().id == "routes"_L1 ? host
                                                               : QString();
        each->setFilter({words, m_parts.filter->problemsOnly()->isChecked()});
    }
    explain();
}

void Selection::explain()
{
    const Ptr<Analysis> analysis = m_session.analysis();
    const Row *row = m_parts.pages->shown()->currentRow();
    Explanation why = Explanation().say(analysis ? Tr::tr("Select a row to see the details.") : QString());
    if (m_showsTrace && analysis) {
        why = explainRequest(*analysis, m_parts.filter->text().trimmed());
    } else if (row) {
        why = explanationOf(*row);
    }
    why = withOnset(why, m_parts.timeline->log());
    if (analysis)
        why.addSimilarServices(analysis->state);
    m_seenChange = why.seenChange;
    m_parts.onset->setEnabled(m_seenChange != 0);
    m_parts.observing->setSelection(why);
    // What was observed is only shown, and never copied along.
    m_parts.details->explain(
        withObservations(why, m_parts.observing->observations(), m_parts.observing->selectedRoute()));
    m_parts.changes->setSelection(why);
    m_parts.copying->setSelection(why);
    m_parts.workloads->setSelection(why);
    m_parts.details->offer(actions());
    m_parts.picture->setHost(analysis.get(), analysis && m_parts.picture->isVisible() ? why.hostIn(*analysis) : nullptr,
                             why.object);
}

void Selection::follow(const ObjectRef &ref)
{
    // The link goes when the side pane changes.
    const ObjectRef target = ref; // NOLINT(performance-unnecessary-copy-initialization)
    m_parts.pages->shown()->noteDeparture();
    m_parts.filter->setFilter({});
    m_parts.pages->follow(target);
}

void Selection::goToHost(const QString &host)
{
    m_parts.pages->show(u"routes");
    m_parts.filter->setFilter({host});
    m_parts.pages->shown()->setFocus();
    m_parts.pages->shown()->selectFirstMatch();
}

DetailPane::Offer Selection::actions() const
{
    const QList<QAction *> rolling =
        m_parts.workloads->isVisible() ? m_parts.workloads->forSelection() : QList<QAction *>();
    const QList<QAction *> remedies = QList{m_parts.workloads->scaleBack()} + m_parts.changes->remedies();
    const QList<QAction *> edits = rolling + m_parts.changes->edits();
    const QList<QAction *> questions = m_parts.observing->forSelection();
    // A reviewer may preview a change, but is not led to one.
    if (m_session.options().access == Access::Audit)
        return {QList{m_parts.observing->sendRequest(), m_parts.onset} + questions,
                remedies + edits + QList{m_parts.changes->deletion()}};
    return {QList{m_parts.observing->sendRequest()} + remedies + QList{m_parts.onset} + edits + questions,
            {m_parts.changes->deletion()}};
}

void Selection::followFirstLink()
{
    if (const Row *row = m_parts.pages->shown()->currentRow()) {
        if (const QList<ObjectRef> links = explanationOf(*row).links; !links.isEmpty())
            follow(links.first());
    }
}

void Selection::showOnset()
{
    const QString key = timelineKeyOf(m_seenChange);
    m_parts.pages->show(u"timeline");
    m_parts.pages->page(u"timeline")->selectSoon({key});
}

void Selection::showMenu(const QPoint &where)
{
    const DetailPane::Offer offer = actions();
    QList<QAction *> possible = offer.likely + offer.unlikely + m_parts.copyMenu->actions();
    possible.removeIf([](const QAction *action) { return !action->isEnabled(); });
    auto *menu = new QMenu(m_parts.pages->shown());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(possible);
    menu->popup(where);
}

} // namespace gatehouse
