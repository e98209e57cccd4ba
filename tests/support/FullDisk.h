#pragma once

#include "Program.h"

#include <QStringList>

#include <csignal>
#include <memory>
#include <sys/resource.h>

namespace gatehouse::test {

/// While it lives, a write that takes a file past this size fails, as on a full disk. Programs that are started
/// meanwhile keep the limit.
class FullDisk
{
public:
    explicit FullDisk(rlim_t bytes) : m_handler(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{bytes, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_before);
        std::signal(SIGXFSZ, m_handler);
    }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_before{};
    sighandler_t m_handler;
};

/// Runs the built program to its end, with room for no file larger than this.
inline Ran gatehouseOnFullDisk(rlim_t bytes, const QStringList &arguments, const QStringList &environment = {})
{
    auto disk = std::make_unique<FullDisk>(bytes);
    Program program(arguments, environment);
    disk.reset();
    return program.wait();
}

} // namespace gatehouse::test
