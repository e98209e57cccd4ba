#include "Journal.h"

#include "GuardedWrite.h"
#include "InTurn.h"
#include "Keychain.h"
#include "ObjectDiff.h"

#include <QPasswordDigestor>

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

/// An undo leaves a new Namespace, and what it has no old content for. Those stay marked as written.
void markTakenBack(JournalEntry &entry, const JournalEntry &undo)
{
    for (JournalStep &step : entry.steps) {
        const bool mayStay = step.action == JournalStep::Action::Create ? step.ref.kind == Kind::Namespace
                                                                        : step.custody != Custody::File;
        const bool isInUndo = std::ranges::find(undo.steps, step.ref, &JournalStep::ref) != undo.steps.end();
        if (step.progress == Progress::Sending || step.progress == Progress::Written)
            step.progress = mayStay && !isInUndo ? Progress::Written : Progress::Reverted;
    }
}

/// Returns the names of what the keychain need no longer hold.
QStringList markUndone(const History &history, const JournalEntry &undo)
{
    QStringList needless;
    for (JournalEntry &other : history.list(undo.server).entries) {
        const bool isEarlierTry = other.undoes == undo.undoes && other.id != undo.id && other.isUnfinished();
        if (other.id != undo.undoes && !isEarlierTry)
            continue;
        other.state = isEarlierTry ? JournalEntry::State::Applied : JournalEntry::State::Undone;
        if (!isEarlierTry)
            markTakenBack(other, undo);
        needless += releaseKeychain(other, [&](const JournalStep &) { return !isEarlierTry; });
        std::ignore = history.save(other);
    }
    return needless;
}

} // namespace

QString digestOf(const JournalEntry &entry, const QJsonObject &object)
{
    const QJsonObject content = livingContentOf(object);
    if (content.isEmpty())
        return {};
    // Slow where a password may be inside, so that the history does not help to guess it.
    const int rounds = holdsSecrets(content) ? 20'000 : 1;
    const QByteArray once =
        QCryptographicHash::hash(QJsonDocument(content).toJson(QJsonDocument::Compact), QCryptographicHash::Sha256);
    return QString::fromLatin1(
        QPasswordDigestor::deriveKeyPbkdf2(QCryptographicHash::Sha256, once, entry.id.toUtf8(), rounds, 32).toHex());
}

void withKeptContent(const JournalEntry &entry, const JournalStep &step, QObject *owner,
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

QList<std::pair<QString, QByteArray>> Journal::takeSteps(const Preview &preview, bool usesKeychain)
{
    QList<std::pair<QString, QByteArray>> forKeychain;
    for (const Stage &stage : preview.plan.stages) {
        for (const qsizetype index : stage.objects) {
            const ObjectChange &change = preview.objects[index];
            JournalStep step{.ref = change.ref,
                             .apiVersion = change.apiVersion,
                             .action = static_cast<JournalStep::Action>(change.action),
                             .before = contentOf(change.current),
                             .wanted = change.wanted,
                             .beforeDigest = digestOf(m_entry, change.current),
                             .afterDigest = digestOf(m_entry, change.result),
                             .keepsPods = change.cascade == Cascade::Orphan};
            if (holdsSecrets(step.before) || holdsSecrets(step.wanted)) {
                step.custody = usesKeychain ? Custody::Keychain : Custody::Nowhere;
                const QJsonObject content{
                    {u"version"_s, History::formatVersion}, {u"before"_s, step.before}, {u"wanted"_s, step.wanted}};
                if (usesKeychain)
                    forKeychain.append(
                        {m_entry.keychainName(step), QJsonDocument(content).toJson(QJsonDocument::Compact)});
            }
            m_entry.steps.removeIf([&](const JournalStep &earlier) { return earlier.ref == step.ref; });
            m_entry.steps.append(step);
        }
    }
    return forKeychain;
}

void Journal::open(const Session &session, const Preview &preview, bool usesKeychain, QObject *owner,
                   const Callback<void> &done)
{
    const Connection &connection = session.connection();
    const auto entry = preview.lineage.finishes.isEmpty() ? JournalEntry{.id = History::newId(),
                                                                         .time = QDateTime::currentDateTimeUtc(),
                                                                         .context = connection.context,
                                                                         .server = connection.address(),
                                                                         .user = connection.user,
                                                                         .undoes = preview.lineage.undoes}
                                                          : m_history.find(preview.lineage.finishes);
    const auto claim = entry.and_then([this](const JournalEntry &found) { return m_history.claim(found.id); });
    if (!claim) {
        done(failure(claim));
        return;
    }
    m_claim = *claim;
    m_entry = *entry;
    m_entry.state = JournalEntry::State::Running;
    const auto forKeychain = takeSteps(preview, usesKeychain);
    inTurn(
        forKeychain.size(),
        [=](qsizetype at, const Callback<void> &next) {
            keychainWrite(forKeychain[at].first, forKeychain[at].second, owner, next);
        },
        [this, lineage = preview.lineage, done](const Result<void> &kept) {
            done(kept.and_then([&] { return noteWhatIsBack(m_history, lineage); }).and_then([this] {
                return m_history.save(m_entry);
            }));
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

void Journal::close(JournalEntry::State state, const QString &message, QObject *owner,
                    const std::function<void()> &done)
{
    m_entry.state = state;
    m_entry.message = message;
    QStringList needless = releaseKeychain(m_entry, [state](const JournalStep &step) {
        return state == JournalEntry::State::RolledBack
               || (state == JournalEntry::State::Applied && step.action == JournalStep::Action::Create);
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
    if (lineage.undoes.isEmpty() && lineage.finishes.isEmpty()) {
        done({});
        return;
    }
    Journal journal;
    const History &history = journal.m_history;
    const auto saved = noteWhatIsBack(history, lineage)
                           .and_then([&] { return history.find(lineage.undoes + lineage.finishes); })
                           .and_then([&](const JournalEntry &entry) {
                               journal.m_entry = entry;
                               journal.m_entry.state = lineage.undoes.isEmpty() ? JournalEntry::State::Applied
                                                                                : JournalEntry::State::Undone;
                               return history.save(journal.m_entry);
                           });
    const auto succeed = [done] { done({}); };
    if (!saved)
        done(saved);
    else if (lineage.undoes.isEmpty())
        journal.close(JournalEntry::State::Applied, {}, owner, succeed);
    else
        forgetInKeychain(markUndone(history, {.server = journal.m_entry.server, .undoes = lineage.undoes}), owner,
                         succeed);
}

} // namespace gatehouse
