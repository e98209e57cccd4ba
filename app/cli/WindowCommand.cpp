#include "Commands.h"
#include "MainWindow.h"

namespace gatehouse {

void openWindow(Invocation &invocation, const QString &remark)
{
    Session &session = invocation.session();
    MainWindow &window = invocation.keep(std::make_unique<MainWindow>(session, remark));
    invocation.onInterrupt([&window] { window.close(); });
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
