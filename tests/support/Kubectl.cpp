#include "Kubectl.h"

#include "ChildProcess.h"
#include "Manifests.h"
#include "Suite.h"

#include <QJsonObject>
#include <QJsonValue>
#include <QProcess>
#include <QStandardPaths>

#include <chrono>

namespace gatehouse::test {
namespace {

QString kubectlProgram()
{
    const QString cache = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    return findInstalled("kubectl", cache + "/gatehouse/kubectl-1.34/bin");
}

} // namespace

Result<void> Kubectl::checkProgram()
{
    if (kubectlProgram().isEmpty())
        return failure(Error::NotFound, "This needs kubectl, which is in conda-forge's kubernetes-client.");
    return {};
}

Ran Kubectl::operator()(const QStringList &arguments) const
{
    ChildProcess process(SIGKILL);
    process.start(kubectlProgram(),
                  QStringList{"--kubeconfig", m_kubeconfig, "--cache-dir", scratchPath("kubectl-cache")} + arguments);
    process.waitForStarted();
    const bool hasEnded = eventually([&] { return process.state() == QProcess::NotRunning; }, std::chrono::minutes(2));
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

QStringList fileFlag(const QString &yaml)
{
    static int files = 0;
    // kubectl takes whatever begins with a brace for JSON.
    return {"-f", scratchFile(QString("objects-%1.yaml").arg(++files), "# YAML\n" + withKeys(yaml))};
}

QStringList fileFlag(const QJsonArray &objects)
{
    QString yaml;
    for (const QJsonValue object : objects)
        yaml += document(object.toObject());
    return fileFlag(yaml);
}

} // namespace gatehouse::test
