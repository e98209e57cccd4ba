#include "Console.h"

#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <tuple>
#include <unistd.h>

namespace gatehouse {
namespace {

std::array<int, 2> interruptPipe{-1, -1};

} // namespace

bool isTerminal(Stream stream)
{
    constexpr std::array descriptors{STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO};
    return isatty(descriptors[static_cast<size_t>(stream)]) != 0;
}

bool isInForeground()
{
    return tcgetpgrp(STDIN_FILENO) == getpgrp();
}

void catchInterrupts(QObject *owner, const std::function<void()> &handler)
{
    if (pipe2(interruptPipe.data(), O_CLOEXEC) != 0)
        return;
    auto *notifier = new QSocketNotifier(interruptPipe[0], QSocketNotifier::Read, owner);
    QObject::connect(notifier, &QSocketNotifier::activated, owner, [handler] {
        if (char byte = 0; read(interruptPipe[0], &byte, 1) == 1)
            handler();
    });
    struct sigaction action = {};
    action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
    action.sa_handler = [](int) { std::ignore = write(interruptPipe[1], "!", 1); };
    for (const int number : {SIGINT, SIGTERM, SIGHUP})
        sigaction(number, &action, nullptr);
}

} // namespace gatehouse
