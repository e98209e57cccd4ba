#include "Folders.h"

#include "ChildProcess.h"
#include "Controllers.h"
#include "Suite.h"

#include <QJsonArray>

namespace gatehouse::test {

QString folderWith(const QMap<QString, QString> &files)
{
    static int count = 0;
    const QString name = "folder-" + QString::number(++count);
    for (const auto &[path, text] : files.asKeyValueRange())
        scratchFile(name + '/' + path, text.toUtf8());
    return scratchPath(name);
}

Result<void> checkInstalled(const QStringList &programs)
{
    for (const QString &program : programs) {
        if (findInstalled(program).isEmpty())
            return failure(Error::NotFound, program + " is not installed; run .ci/install test.");
    }
    return {};
}

Ran reportFrom(const QString &path, const QStringList &flags)
{
    return gatehouse(QStringList{"report", "--from", path, "-o", "json"} + flags);
}

QString problemsIn(const QJsonObject &report)
{
    QStringList found;
    for (const QJsonValue finding : report["findings"].toArray()) {
        if (finding["severity"] != "note")
            found.append(finding["code"].toString() + ' ' + finding["name"].toString());
    }
    found.sort();
    return found.join(", ");
}

QString unreadIn(const QJsonObject &report)
{
    QStringList found;
    for (const QJsonValue spot : report["blindSpots"].toArray())
        found.append(spot["kind"].toString() + ' ' + spot["names"][0].toString());
    found.sort();
    return found.join(", ");
}

QString serviceFor(const QString &name, const QString &targetPort)
{
    return manifest("v1", "Service", "default/" + name,
                    QString("spec: {selector: {app: %1}, ports: [{port: 80, targetPort: %2}]}").arg(name, targetPort));
}

QString deploymentFor(const QString &name, const QString &spec)
{
    return manifest(
        "apps/v1", "Deployment", "default/" + name,
        QString("spec: {%2selector: {matchLabels: {app: %1}}, template: {metadata: {labels: {app: %1}}, "
                "spec: {containers: [{name: main, image: web, ports: [{name: http, containerPort: 8080}]}]}}}")
            .arg(name, spec.isEmpty() ? spec : spec + ", "));
}

} // namespace gatehouse::test
