#include "SourceBanners.h"

#include "Analysis.h"
#include "Banner.h"
#include "History.h"
#include "Ptr.h"
#include "Recovery.h"
#include "Status.h"
#include "Tr.h"
#include "WidgetNames.h"
#include "Wording.h"

#include <QBoxLayout>
#include <QList>
#include <QMap>
#include <QPushButton>
#include <QWidget>

#include <utility>

namespace gatehouse {
namespace {

QPushButton *addButton(Banner *banner, const QString &label)
{
    auto *button = new QPushButton(label, banner);
    banner->layout()->addWidget(button);
    return button;
}

} // namespace

SourceBanners::SourceBanners(Session &session, QWidget *window)
    : QObject(window), m_session(session), m_badge(new Banner(Banner::Shape::OneLine, window)),
      m_trouble(new Banner(Banner::Shape::Wrapping, window)), m_caveat(new Banner(Banner::Shape::Wrapping, window)),
      m_interrupted(new Banner(Banner::Shape::Wrapping, window))
{
    nameWidgets(
        {{m_badge, u"freshness"}, {m_trouble, u"trouble"}, {m_caveat, u"caveat"}, {m_interrupted, u"interrupted"}});
    connect(addButton(m_trouble, Tr::tr("Try again")), &QPushButton::clicked, &session, &Session::start);
    connect(addButton(m_interrupted, Tr::tr("Show")), &QPushButton::clicked, this,
            [this] { emit changeChosen(m_interruptedId); });
    connect(&session, &Session::analysed, this, &SourceBanners::showCaveat);
    connect(&session, &Session::freshnessChanged, this, &SourceBanners::showFreshness);
    showFreshness();
    showCaveat();
}

void SourceBanners::addTo(QBoxLayout *column) const
{
    for (Banner *banner : {m_trouble, m_caveat, m_interrupted})
        column->addWidget(banner);
}

void SourceBanners::showFreshness()
{
    using enum Freshness::Level;
    const Freshness &freshness = m_session.freshness();
    const QString since = freshness.since.toUTC().toString(u"HH:mm:ss 'UTC'");
    const QMap<Freshness::Level, std::pair<Status, QString>> badges{
        {Loading, {Status::Pending, Tr::tr("loading")}},
        {Live, {Status::Ok, Tr::tr("live")}},
        {Files, {Status::Note, Tr::tr("from files, not live")}},
        {Stale, {Status::Error, Tr::tr("stale since %1").arg(since)}},
        {Failed, {Status::Error, m_session.isOffline() ? Tr::tr("not read") : Tr::tr("not connected")}}};
    m_badge->say(badges[freshness.level].first, badges[freshness.level].second);
    m_trouble->say(Status::Error, freshness.level == Stale
                                      ? Tr::tr("%1 What you see may be out of date.").arg(freshness.reason)
                                      : freshness.reason);
    showInterrupted();
}

void SourceBanners::showCaveat()
{
    if (const Ptr<Analysis> analysis = m_session.analysis())
        m_caveat->say(Status::Error, caveatOf(*analysis));
}

void SourceBanners::showInterrupted()
{
    const bool isLive = m_session.freshness().level == Freshness::Level::Live;
    const QList<JournalEntry> entries = isLive ? History().interrupted(m_session.cluster()) : QList<JournalEntry>();
    if (entries.isEmpty()) {
        m_interruptedId.clear();
        m_interrupted->say(Status::Warning, {});
        return;
    }
    m_interruptedId = entries.first().id;
    m_interrupted->say(Status::Warning, Tr::tr("A change was interrupted: %1.").arg(summaryOf(entries.first())));
}

} // namespace gatehouse
