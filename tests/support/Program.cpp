#include "Program.h"

#include "Suite.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcessEnvironment>

#include <chrono>
#include <csignal>

namespace gatehouse::test {

QJsonObject Ran::json() const
{
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

Program::Program(const QStringList &arguments, const QStringList &environment) : ChildProcess(SIGKILL)
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const QString &pair : environment)
        variables.insert(pair.section('=', 0, 0), pair.section('=', 1));
    setProcessEnvironment(variables);
    start(QCoreApplication::applicationDirPath() + "/gatehouse", arguments);
    waitForStarted();
}

const Ran &Program::sofar()
{
    m_ran.out += QString::fromUtf8(readAllStandardOutput());
    m_ran.err += QString::fromUtf8(readAllStandardError());
    return m_ran;
}

bool Program::says(const QString &text)
{
    const auto hasSaid = [&] { return sofar().out.contains(text) || m_ran.err.contains(text); };
    eventually([&] { return hasSaid() || state() == NotRunning; }, std::chrono::minutes(2));
    return hasSaid();
}

Ran Program::wait()
{
    const bool hasEnded = eventually([this] { return state() == NotRunning; }, std::chrono::minutes(3));
    m_ran.status = hasEnded && exitStatus() == NormalExit ? exitCode() : -1;
    return sofar();
}

Ran gatehouse(const QStringList &arguments, const QStringList &environment)
{
    return Program(arguments, environment).wait();
}

} // namespace gatehouse::test
