#include "ClusterPane.h"
#include "Commands.h"
#include "Invocation.h"
#include "Kubeconfig.h"
#include "MainWindow.h"

#include <QApplication>

namespace gatehouse {
namespace {

MainWindow &makeWindow(Invocation &invocation)
{
    invocation.onInterrupt(QApplication::closeAllWindows);
    return invocation.keep(std::make_unique<MainWindow>(invocation.options()));
}

/// Whether the command line or the kubeconfig says what to open. A kubeconfig that is broken does, and shows its error.
bool namesSource(const SessionOptions &options)
{
    if (!options.files.paths.isEmpty() || !options.cluster.context.isEmpty())
        return true;
    const auto connection = readConnection(options.cluster);
    return connection || connection.error().code != Error::NotFound;
}

void runWindow(Invocation &invocation)
{
    const SessionOptions &options = invocation.options();
    MainWindow &window = makeWindow(invocation);
    if (namesSource(options))
        narrate(window.addSource(forWindow(options)).session());
    if (options.files.paths.isEmpty())
        window.addPinnedContexts();
    window.show();
}

} // namespace

void openWindow(Invocation &invocation, const QString &remark)
{
    MainWindow &window = makeWindow(invocation);
    narrate(window.addSource(forWindow(invocation.options()), remark).session());
    window.show();
}

Command windowCommand()
{
    return {{}, {}, Phrase::tr("Open the window."), u"gatehouse --context prod"_s, {}, runWindow};
}

} // namespace gatehouse
