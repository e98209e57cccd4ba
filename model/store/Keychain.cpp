#include "Keychain.h"

#include <QPointer>
#include <QTimer>

#include <qt6keychain/keychain.h>

namespace gatehouse {
namespace {

constexpr QLatin1StringView keychainService{"Gatehouse"};

Result<void> outcomeOfJob(const QKeychain::Job &job)
{
    switch (job.error()) {
    case QKeychain::NoError:
        return {};
    case QKeychain::EntryNotFound:
        return failure(Error::NotFound, Tr::tr("The keychain has no entry \"%1\".").arg(job.key()));
    case QKeychain::AccessDeniedByUser:
    case QKeychain::AccessDenied:
        return failure(Error::Refused, Tr::tr("The keychain is locked, or access to it was denied."));
    default:
        return failure(Error::Unreachable, Tr::tr("There is no keychain to use (%1).").arg(job.errorString()));
    }
}

/// The job deletes itself when it ends, and never earlier: the keychain's library still points at it.
void runKeychainJob(QKeychain::Job *job, const QString &name, QObject *owner, std::chrono::milliseconds patience,
                    const std::function<void(const Result<void> &)> &done)
{
    auto *waiting = new QTimer(owner);
    const auto end = [job = QPointer(job), waiting, done](const Result<void> &outcome) {
        if (job)
            job->disconnect(waiting);
        waiting->stop();
        waiting->deleteLater();
        done(outcome);
    };
    QObject::connect(job, &QKeychain::Job::finished, waiting, [job, end] { end(outcomeOfJob(*job)); });
    QObject::connect(waiting, &QTimer::timeout, waiting,
                     [end] { end(failure(Error::Unreachable, Tr::tr("The keychain does not answer."))); });
    waiting->start(patience);
    job->setInsecureFallback(false);
    job->setKey(name);
    job->start();
}

} // namespace

void keychainWrite(const QString &name, const QByteArray &secret, QObject *owner,
                   const std::function<void(const Result<void> &)> &done, std::chrono::milliseconds patience)
{
    auto *job = new QKeychain::WritePasswordJob(keychainService);
    job->setBinaryData(secret);
    runKeychainJob(job, name, owner, patience, done);
}

void keychainRead(const QString &name, QObject *owner, const std::function<void(const Result<QByteArray> &)> &done,
                  std::chrono::milliseconds patience)
{
    auto *job = new QKeychain::ReadPasswordJob(keychainService);
    runKeychainJob(job, name, owner, patience, [job, done](const Result<void> &outcome) {
        done(outcome.map([job] { return job->binaryData(); }));
    });
}

void keychainForget(const QString &name, QObject *owner, const std::function<void(const Result<void> &)> &done,
                    std::chrono::milliseconds patience)
{
    runKeychainJob(new QKeychain::DeletePasswordJob(keychainService), name, owner, patience,
                   [done](const Result<void> &outcome) {
                       done(!outcome && outcome.error().code == Error::NotFound ? Result<void>() : outcome);
                   });
}

} // namespace gatehouse
