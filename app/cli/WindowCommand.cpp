#include "ClusterWindows.h"
#include "CommandLine.h"
#include "Commands.h"
#include "Invocation.h"
#include "MainWindow.h"
#include "Phrase.h"
#include "Session.h"

#include <QApplication>
#include <QString>

#include <memory>

namespace gatehouse {

void openWindow(Invocation &invocation, const QString &remark)
{
    invocation.options() = forWindow(invocation.options());
    Session &session = invocation.session();
    MainWindow &window = invocation.keep(std::make_unique<MainWindow>(session, remark));
    invocation.onInterrupt(QApplication::closeAllWindows);
    window.show();
    session.start();
}

Command windowCommand()
{
    return {{}, {}, Phrase::tr("Open the window."), u"gatehouse --context prod"_s, {}, [](Invocation &invocation) {
                openWindow(invocation);
            }};
}

} // namespace gatehouse
