#include "Appearance.h"
#include "CommandLine.h"
#include "Invocation.h"
#include "Result.h"
#include "Translations.h"
#include "cli/Invocation.h"

#include <QApplication>
#include <QCoreApplication>
#include <QGuiApplication>
#include <QMessageLogContext>
#include <QObject>
#include <QStringList>

#include <memory>

using namespace gatehouse;

namespace {

/// Qt aborts where it cannot reach the display, and says to reinstall the program.
void giveUpOnTheDisplay(QtMsgType type, const QMessageLogContext & /*context*/, const QString &message)
{
    if (type != QtFatalMsg) {
        tell(message);
        return;
    }
    installLanguage(Appearance().value(u"language"_s).toString());
    tell(Tr::tr("The window cannot be opened on this display; \"gatehouse report\" needs none."));
    std::_Exit(static_cast<int>(ExitStatus::CouldNotRun));
}

} // namespace

int main(int argc, char *argv[])
{
    QStringList words;
    for (int at = 1; at < argc; ++at)
        words.append(QString::fromLocal8Bit(argv[at]));
    const Result<CommandLine> line = CommandLine::parse(words);

    // Qt gets none of the arguments: it would take -style and the like for its own.
    int count = 1;
    const bool opensWindow = line && line->opensWindow() && hasDisplay();
    qInstallMessageHandler(giveUpOnTheDisplay);
    const auto application = opensWindow ? std::unique_ptr<QCoreApplication>(new QApplication(count, argv))
                                         : std::make_unique<QCoreApplication>(count, argv);
    qInstallMessageHandler(nullptr);
    QCoreApplication::setApplicationName(u"gatehouse"_s);
    QGuiApplication::setDesktopFileName(u"gatehouse"_s);
    installLanguage(Appearance().value(u"language"_s).toString());
    if (!line) {
        // Once more, now that it can be said in the user's language.
        tell(CommandLine::parse(words).error().message);
        return static_cast<int>(ExitStatus::CouldNotRun);
    }
    Invocation invocation(*line);
    QMetaObject::invokeMethod(&invocation, &Invocation::run, Qt::QueuedConnection);
    return QCoreApplication::exec();
}
