#include "Journal.h"

#include "AskCluster.h"
#include "InTurn.h"
#include "KeptContent.h"
#include "Keychain.h"
#include "Plan.h"
#include "Provenance.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QStringList>

#include <algorithm>

namespace gatehouse {
namespace {

using Custody = JournalStep::Custody;
using Progress = JournalStep::Progress;

QStringList releaseKeychain(JournalEntry &entry, const std::function<bool(const JournalStep &)> &isNeedless)
{
    QStringList names;
    for (JournalStep &step : entry.steps) {
        if (step.custody == Custody::Keychain && isNeedless(step)) {
            names.append(entry.keychainName(step));
            step.custody = Custody::Nowhere;
        }
    }
    return names;
}

void forgetInKeychain(const QStringList &names, QObject *owner, const std::function<void()> &done)
{
    inTurn(
        names.size(), [=](qsizetype at, const Callback<void> &next) { keychainForget(names[at], owner, next); },
        [done](const Result<void> &) { done(); });
}

/// It is written down as the undo begins, because one that is finished later no longer knows.
Result<void> noteWhatIsBack(const History &history, const Lineage &lineage)
{
    if (lineage.areBack.isEmpty())
        return {};
    return history.find(lineage.undoes).and_then([&](JournalEntry entry) {
        for (JournalStep &step : entry.steps) {
            if (lineage.areBack.contains(step.ref))
                step.progress = Progress::Reverted;
        }
        return history.save(entry);
    });
}

/// What an undo has had to leave stays marked as written.
void markTakenBack(JournalEntry &entry, const JournalEntry &undo)
{
    for (JournalStep &step : entry.steps) {
        const bool isOnlyInKeychain = step.action != JournalStep::Action::Create && step.before.isEmpty();
        const bool mayStay =
            isOnlyInKeychain || step.createsNamespace() || step.obstacle != JournalStep::Obstacle::None;
        const bool isInUndo = std::ranges::find(undo.steps, step.ref, &JournalStep::ref) != undo.steps.end();
        if (step.isSent())
            step.progress = mayStay && !isInUndo ? Progress::Written : Progress::Reverted;
    }
}

/// Returns the names of what the keychain need no longer hold.
QStringList markUndone(const History &history, const JournalEntry &undo)
{
    QStringList needless;
    for (JournalEntry &other : history.list().entries) {
        const bool isEarlierTry = other.undoes == undo.undoes && other.id != undo.id && other.isUnfinished();
        if (other.id != undo.undoes && !isEarlierTry)
            continue;
        if (isEarlierTry) {
            other.state = JournalEntry::State::Applied;
        } else {
            other.state = JournalEntry::State::Undone;
            markTakenBack(other, undo);
            needless += releaseKeychain(other, [](const JournalStep &) { return true; });
        }
        std::ignore = history.save(other);
    }
    return needless;
}

JournalEntry newEntry(const Session &session, const ClusterIdentity &cluster, JournalEntry::Operation operation)
{
    return {.id = History::newId(),
            .operation = operation,
            .time = QDateTime::currentDateTimeUtc(),
            .cluster = cluster,
            .user = session.connection().user};
}

} // namespace

void withKeychainContent(const JournalEntry &entry, const JournalStep &step, QObject *owner,
                         const Callback<JournalStep> &done)
{
    if (step.custody != Custody::Keychain) {
        done(step);
        return;
    }
    keychainRead(entry.keychainName(step), owner, [step, done](const Result<QByteArray> &kept) {
        const QJsonObject json = QJsonDocument::fromJson(kept.value_or(QByteArray())).object();
        JournalStep whole = step;
        whole.before = json["before"_L1].toObject();
        whole.wanted = json["wanted"_L1].toObject();
        done(kept || kept.error().code == Error::NotFound ? Result<JournalStep>(whole) : failure(kept));
    });
}

void confirmCluster(const Session &session, const ClusterIdentity &expected, QObject *owner,
                    const Callback<ClusterIdentity> &done)
{
    const auto compare = [expected](const ClusterIdentity &found) -> Result<ClusterIdentity> {
        if (found.isSameClusterAs(expected))
            return found;
        return failure(Error::Refused, Tr::tr("%1 leads to another cluster now.").arg(found.server));
    };
    askWhichCluster(session.requests()->client(), session.connection(), owner,
                    [compare, done](const Result<ClusterIdentity> &found) { done(found.and_then(compare)); });
}

QList<Journal::KeychainItem> Journal::takeSteps(const Opening &opening, const Obstacles &obstacles)
{
    QList<KeychainItem> forKeychain;
    for (const ObjectChange &change : opening.changes) {
        const KeptContent kept = KeptContent::of(change);
        JournalStep step{.ref = change.ref,
                         .apiVersion = change.apiVersion,
                         .action = static_cast<JournalStep::Action>(change.action),
                         .before = kept.before.value_or(QJsonObject()),
                         .wanted = kept.wanted.value_or(QJsonObject()),
                         .beforeDigest = digestOf(m_entry, change.current),
                         .afterDigest = digestOf(m_entry, change.result),
                         .keepsPods = change.cascade == Cascade::Orphan,
                         .isWhole = change.isWhole,
                         .provenance = change.current.isEmpty() ? QJsonObject() : provenanceRecordOf(change.current),
                         .obstacle = obstacles.value(change.ref)};
        if (kept.wanted && *kept.wanted != change.wanted)
            step.wantedDigest = digestOf(m_entry, change.wanted);
        if (!kept.isWhole())
            step.custody = opening.usesKeychain ? Custody::Keychain : Custody::Nowhere;
        if (step.custody == Custody::Keychain) {
            const QJsonObject content{{u"version"_s, History::formatVersion},
                                      {u"before"_s, recordedContentOf(change.current)},
                                      {u"wanted"_s, change.wanted}};
            forKeychain.append({m_entry.keychainName(step), QJsonDocument(content).toJson(QJsonDocument::Compact)});
        }
        m_entry.steps.removeIf([&](const JournalStep &earlier) { return earlier.ref == step.ref; });
        m_entry.steps.append(step);
    }
    return forKeychain;
}

void Journal::open(const Session &session, const Preview &preview, bool usesKeychain, QObject *owner,
                   const Callback<void> &done)
{
    Opening opening{.lineage = preview.lineage, .usesKeychain = usesKeychain};
    for (const Stage &stage : preview.plan.stages) {
        for (const qsizetype index : stage.objects)
            opening.changes.append(preview.objects[index]);
    }
    begin(session, opening, owner, done);
}

void Journal::openUpdate(const Session &session, JournalEntry::Operation operation, const ObjectChange &change,
                         bool usesKeychain, QObject *owner, const Callback<void> &done)
{
    begin(session, {.operation = operation, .changes = {change}, .usesKeychain = usesKeychain}, owner, done);
}

void Journal::begin(const Session &session, const Opening &opening, QObject *owner, const Callback<void> &done)
{
    const auto entryIn = [opening, &session, this](const ClusterIdentity &cluster) -> Result<JournalEntry> {
        if (!opening.lineage.finishes.isEmpty())
            return m_history.find(opening.lineage.finishes);
        JournalEntry entry = newEntry(session, cluster, opening.operation);
        entry.undoes = opening.lineage.undoes;
        return entry;
    };
    confirmCluster(session, session.cluster(), owner, [=, &session, this](const Result<ClusterIdentity> &cluster) {
        const auto claimed =
            cluster.and_then(entryIn).and_then([this](const JournalEntry &entry) { return claim(entry); });
        if (!claimed) {
            done(claimed);
            return;
        }
        findObstacles(session, opening.changes, owner,
                      [=, this](const Obstacles &obstacles) { writeDown(opening, obstacles, owner, done); });
    });
}

void Journal::writeDown(const Opening &opening, const Obstacles &obstacles, QObject *owner, const Callback<void> &done)
{
    m_entry.version = History::formatVersion;
    const QList<KeychainItem> forKeychain = takeSteps(opening, obstacles);
    const auto keep = [=](qsizetype at, const Callback<void> &next) {
        keychainWrite(forKeychain[at].name, forKeychain[at].content, owner, next);
    };
    inTurn(forKeychain.size(), keep, [=, this](const Result<void> &kept) {
        Result<void> saved = kept;
        if (saved)
            saved = noteWhatIsBack(m_history, opening.lineage);
        if (saved)
            saved = m_history.save(m_entry);
        if (!saved && opening.lineage.finishes.isEmpty()) {
            discard(owner, [done, saved] { done(saved); });
            return;
        }
        if (!saved)
            m_claim.reset();
        done(saved);
    });
}

Result<void> Journal::openSteering(const Session &session, JournalEntry::Operation operation, const ObjectRef &workload)
{
    JournalEntry entry = newEntry(session, session.cluster(), operation);
    entry.steps.append({.ref = workload,
                        .apiVersion = session.apiVersionOf(workload.kind),
                        .progress = Progress::Sending,
                        .obstacle = JournalStep::Obstacle::BegunElsewhere});
    auto saved = claim(entry).and_then([this] { return m_history.save(m_entry); });
    if (!saved) {
        m_history.discard(entry.id);
        m_claim.reset();
    }
    return saved;
}

Result<void> Journal::reopen(const QString &id)
{
    Result<void> saved = m_history.find(id).and_then([this](const JournalEntry &entry) { return claim(entry); });
    if (saved)
        saved = m_history.save(m_entry);
    if (!saved)
        m_claim.reset();
    return saved;
}

Result<void> Journal::claim(const JournalEntry &entry)
{
    return m_history.claim(entry.id).map([&](const std::shared_ptr<QFile> &held) {
        m_claim = held;
        m_entry = entry;
        m_entry.state = JournalEntry::State::Running;
    });
}

Result<void> Journal::note(const ObjectRef &ref, Progress progress, const std::optional<QJsonObject> &now)
{
    JournalStep &step = *std::ranges::find(m_entry.steps, ref, &JournalStep::ref);
    step.progress = progress;
    if (now)
        step.afterDigest = digestOf(m_entry, *now);
    return m_history.save(m_entry);
}

void Journal::noteObstacle(const ObjectRef &ref, JournalStep::Obstacle obstacle)
{
    std::ranges::find(m_entry.steps, ref, &JournalStep::ref)->obstacle = obstacle;
}

void Journal::discard(QObject *owner, const std::function<void()> &done)
{
    if (!isOpen()) {
        done();
        return;
    }
    m_history.discard(m_entry.id);
    m_claim.reset();
    forgetInKeychain(releaseKeychain(m_entry, [](const JournalStep &) { return true; }), owner, done);
}

void Journal::close(JournalEntry::State state, const QString &message, QObject *owner,
                    const std::function<void()> &done)
{
    m_entry.state = state;
    m_entry.message = message;
    QStringList needless = releaseKeychain(m_entry, [state](const JournalStep &step) {
        const bool undoNeedsIt = step.action != JournalStep::Action::Create && step.before.isEmpty();
        return state == JournalEntry::State::RolledBack || (state == JournalEntry::State::Applied && !undoNeedsIt);
    });
    // If this fails, the entry reads as interrupted, and finishing it finds everything written.
    std::ignore = m_history.save(m_entry);
    if (state == JournalEntry::State::Applied && !m_entry.undoes.isEmpty())
        needless += markUndone(m_history, m_entry);
    m_claim.reset();
    forgetInKeychain(needless, owner, done);
}

void Journal::closeWithoutWrites(const Lineage &lineage, QObject *owner, const Callback<void> &done)
{
    const bool isUndo = !lineage.undoes.isEmpty();
    Journal journal;
    const History &history = journal.m_history;
    const auto findEntry = [&] { return history.find(isUndo ? lineage.undoes : lineage.finishes); };
    const auto saveAsEnded = [&](const JournalEntry &entry) {
        journal.m_entry = entry;
        journal.m_entry.state = isUndo ? JournalEntry::State::Undone : JournalEntry::State::Applied;
        return history.save(journal.m_entry);
    };
    const auto saved = noteWhatIsBack(history, lineage).and_then(findEntry).and_then(saveAsEnded);
    const auto succeed = [done] { done({}); };
    if (!saved)
        done(saved);
    else if (isUndo)
        forgetInKeychain(markUndone(history, {.undoes = lineage.undoes}), owner, succeed);
    else
        journal.close(JournalEntry::State::Applied, {}, owner, succeed);
}

} // namespace gatehouse
