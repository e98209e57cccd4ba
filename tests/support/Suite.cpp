#include "Suite.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QMap>
#include <QTemporaryDir>

namespace gatehouse::test {
namespace {

QMap<QByteArray, QObject *(*)()> &suites()
{
    static QMap<QByteArray, QObject *(*)()> all;
    return all;
}

} // namespace

bool registerSuite(const char *name, QObject *(*make)())
{
    suites().insert(name, make);
    return true;
}

QString sourcePath(const QString &relative)
{
    return GATEHOUSE_SOURCE_DIR "/" + relative;
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

QString scratchPath(const QString &name)
{
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

QString scratchFile(const QString &name, const QByteArray &content)
{
    QFile file(scratchPath(name));
    QDir().mkpath(QFileInfo(file).path());
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

bool eventually(const std::function<bool()> &condition, std::chrono::milliseconds time)
{
    const QDeadlineTimer deadline(time);
    while (!condition()) {
        if (deadline.hasExpired())
            return false;
        QTest::qWait(2);
    }
    return true;
}

} // namespace gatehouse::test

int main(int argc, char *argv[])
{
    using namespace gatehouse::test;
    // No test may meet the developer's own cluster, settings, history or keychain.
    qputenv("KUBECONFIG", scratchPath("no-kubeconfig").toLocal8Bit());
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + scratchPath("no-bus").toLocal8Bit());
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
        qputenv(variable, scratchPath(variable).toLocal8Bit());
    qunsetenv("KUBERNETES_SERVICE_HOST");
    qunsetenv("GATEHOUSE_AUDIT");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");

    const auto make = suites().value(argc > 1 ? argv[1] : "");
    if (!make) {
        qCritical("Usage: gatehouse_tests SUITE [FUNCTION...]\nSuites: %s", suites().keys().join(' ').constData());
        return 2;
    }
    const QApplication application(argc, argv);
    const std::unique_ptr<QObject> suite(make());
    return QTest::qExec(suite.get(), QApplication::arguments().mid(1));
}
