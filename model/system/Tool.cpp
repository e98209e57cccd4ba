#include "Tool.h"

#include "ChildProcess.h"

#include <QDeadlineTimer>
#include <QProcessEnvironment>

#include <csignal>

namespace gatehouse {
namespace {

QProcessEnvironment environmentWithoutNetwork(const QMap<QString, QString> &more)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : {u"HTTP_PROXY"_s, u"HTTPS_PROXY"_s, u"http_proxy"_s, u"https_proxy"_s})
        environment.insert(name, u"http://127.0.0.1:0"_s);
    environment.remove(u"NO_PROXY"_s);
    environment.remove(u"no_proxy"_s);
    environment.insert(u"GIT_ALLOW_PROTOCOL"_s, u"none"_s);
    for (const auto &[name, value] : more.asKeyValueRange())
        environment.insert(name, value);
    return environment;
}

} // namespace

Result<QByteArray> runTool(const ToolRun &run)
{
    constexpr qsizetype longestMessage = 2000;
    constexpr int pollMilliseconds = 20;
    ChildProcess process(SIGKILL);
    process.setProcessEnvironment(environmentWithoutNetwork(run.environment));
    process.start(run.program, run.arguments);
    if (!process.waitForStarted())
        return failure(Error::BadInput, process.errorString());

    const qint64 id = process.processId();
    const QDeadlineTimer deadline(run.timeLimit);
    QByteArray output;
    QByteArray message;
    for (bool hasEnded = false; !hasEnded;) {
        hasEnded = process.state() == QProcess::NotRunning || process.waitForFinished(pollMilliseconds);
        output += process.readAllStandardOutput();
        // Warnings come first, and the cause last.
        message = QByteArray(message + process.readAllStandardError()).right(longestMessage);
        const bool isTooLong = output.size() > run.outputLimit;
        if (!isTooLong && (hasEnded || !deadline.hasExpired()))
            continue;
        if (!hasEnded)
            killProcessGroup(id);
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(run.timeLimit).count();
        return failure(Error::BadInput, isTooLong ? Tr::tr("it wrote more than %1 MiB").arg(run.outputLimit >> 20)
                                                  : Tr::tr("it did not end within %1 s").arg(seconds));
    }
    if (process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
        return output;
    const QString said = QString::fromUtf8(message).trimmed();
    return failure(Error::BadInput, said.isEmpty() ? Tr::tr("it ended with status %1").arg(process.exitCode()) : said);
}

} // namespace gatehouse
