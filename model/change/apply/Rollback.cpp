#include "Rollback.h"

#include "Forecast.h"
#include "GuardedWrite.h"
#include "History.h"
#include "Impact.h"
#include "InTurn.h"
#include "Kind.h"
#include "ObjectDiff.h"
#include "Phrase.h"
#include "Provenance.h"
#include "Settings.h"
#include "Writer.h"

#include <QJsonObject>

#include <utility>

namespace gatehouse {
namespace {

using Action = ObjectChange::Action;

/// What takes a write back exactly.
ObjectChange reverseOf(const ObjectChange &written)
{
    ObjectChange reverse{.ref = written.ref,
                         .apiVersion = written.apiVersion,
                         .action = Action::Update,
                         .wanted = contentOf(written.current),
                         .current = written.result,
                         .result = written.current,
                         .isWhole = true,
                         .provenance = Provenance::of(written.current)};
    if (written.action == Action::Create)
        reverse.action = Action::Delete;
    if (written.action == Action::Delete)
        reverse.action = Action::Create;
    return reverse;
}

/// An Ingress that a rollback has created again is the youngest. This is who is hurt by that, a sentence each.
QStringList lossesByAge(const QList<ObjectChange> &written, const Ptr<Analysis> &before, const Overrides &overrides)
{
    QList<ObjectChange> deletions;
    QList<ObjectChange> creations;
    for (const ObjectChange &change : written) {
        if (change.action != Action::Delete || !isSourceKind(change.ref.kind))
            continue;
        deletions.append(change);
        creations.prepend(reverseOf(change));
    }
    if (deletions.isEmpty())
        return {};
    const auto back = Forecast::of(deletions, before, overrides).and_then([&](const Forecast &deleted) {
        return Forecast::of(creations, deleted.afterAll(), overrides);
    });
    if (!back)
        return {back.error().message};
    QStringList sentences;
    for (const Phrase &disruption : impactOf(before, back->afterAll()).disruptions)
        sentences.append(disruption.toString());
    return sentences;
}

/// A rollback leaves it, because others may have begun to use it.
bool isNewNamespace(const ObjectChange &change)
{
    return change.ref.kind == Kind::Namespace && change.action == Action::Create;
}

} // namespace

Rollback::Rollback(const Session &session, Journal &journal, QList<ObjectChange> written)
    : m_session(session), m_journal(journal), m_written(std::move(written)), m_rolling(session)
{
    connect(&m_rolling, &RollingWrite::progressed, this, &Rollback::progressed);
}

void Rollback::start(const std::function<void()> &done)
{
    if (!m_written.isEmpty())
        emit progressed(Tr::tr("Rolling back…"));
    const auto revertFromTheEnd = [this](qsizetype at, const Callback<void> &next) {
        revert(m_written.at(m_written.size() - 1 - at), next);
    };
    inTurn(m_written.size(), revertFromTheEnd, [done](const Result<void> &) { done(); });
}

void Rollback::revert(const ObjectChange &change, const Callback<void> &next)
{
    if (isNewNamespace(change)) {
        next({});
        return;
    }
    const ObjectChange reverse = reverseOf(change);
    emit progressed(reverse.describe().toString());
    const auto afterWrite = [this, ref = change.ref, next](const Result<QJsonObject> &now) {
        if (now)
            std::ignore = m_journal.note(ref, JournalStep::Progress::Reverted);
        else
            m_notReverted.append(Tr::tr("%1 stays as written: %2").arg(ref.toString(), now.error().message));
        next({});
    };
    if (change.rollout)
        m_rolling.proposeAndRoll(reverse, change.rollout->plan.times, afterWrite);
    else
        writeGuarded(Writer(m_session.requests()->client(), this), reverse, afterWrite);
}

QStringList Rollback::summary(const Ptr<Analysis> &before) const
{
    if (m_written.isEmpty())
        return {Tr::tr("The cluster is back to its earlier state.")};
    const QStringList losses = lossesByAge(m_written, before, m_session.overrides());
    QStringList lines;
    if (isComplete() && losses.isEmpty())
        lines << Tr::tr("What was written is rolled back.");
    else
        lines << Tr::tr("What was written is only partly rolled back.") << m_notReverted;
    if (!losses.isEmpty())
        lines << Tr::tr("What was deleted is created anew, so it is the newest and loses to these older objects:")
              << losses;
    for (const ObjectChange &change : m_written) {
        if (isNewNamespace(change))
            lines << Tr::tr("%1 stays, because others may have begun to use it.").arg(change.ref.toString());
    }
    return lines;
}

} // namespace gatehouse
