#pragma once

#include "ChildProcess.h"
#include "Result.h"

#include <QByteArray>
#include <QString>

#include <csignal>

namespace gatehouse::test {

/// A real Secret Service: gnome-keyring, unlocked, on a D-Bus session of its own. Once it has started, this
/// process and the programs that it runs use it. A process stays on the first bus that it reaches, so make it a
/// member of the suite, and test "no keychain" before start() or in a program run with withoutKeychain().
class TestKeyring
{
public:
    [[nodiscard]] static Result<void> checkPrograms();
    /// The NAME=VALUE that leaves a program without a keychain.
    static QString withoutKeychain();

    [[nodiscard]] Result<void> start();
    /// All of Gatehouse's entries with their secrets, as libsecret's own tool prints them. Secrets are in base64.
    [[nodiscard]] QByteArray dump() const;
    void signalKeyring(int number) const { ::kill(static_cast<pid_t>(m_keyring.processId()), number); }

private:
    ScratchFolder m_folder{"keyring"};
    ChildProcess m_bus{SIGKILL};
    ChildProcess m_keyring{SIGKILL};
};

} // namespace gatehouse::test
