#include "ClusterWindows.h"
#include "Commands.h"
#include "MainWindow.h"

#include <QApplication>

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
