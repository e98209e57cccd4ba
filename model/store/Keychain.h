#pragma once

#include "Result.h"

#include <QByteArray>
#include <QObject>
#include <QString>

#include <chrono>
#include <functional>

namespace gatehouse {

/// Long enough to type the password of a locked keychain.
inline constexpr std::chrono::milliseconds keychainPatience = std::chrono::seconds(60);

// The system keychain, from the main thread. A secret goes there and nowhere else. `done` runs later, within
// `patience`, unless the owner dies first. The error is Unreachable where there is no keychain or it does
// not answer, Refused where the user keeps it locked, and NotFound where it has no entry of that name.

void keychainWrite(const QString &name, const QByteArray &secret, QObject *owner,
                   const std::function<void(const Result<void> &)> &done,
                   std::chrono::milliseconds patience = keychainPatience);
void keychainRead(const QString &name, QObject *owner, const std::function<void(const Result<QByteArray> &)> &done,
                  std::chrono::milliseconds patience = keychainPatience);
/// To forget an entry that is not there is no error.
void keychainForget(const QString &name, QObject *owner, const std::function<void(const Result<void> &)> &done,
                    std::chrono::milliseconds patience = keychainPatience);

} // namespace gatehouse
