#include "ClusterWindows.h"

#include "ConnectionDialog.h"
#include "ContextBar.h"
#include "MainWindow.h"

#include <QApplication>
#include <QCoreApplication>
#include <QEvent>
#include <QObject>

namespace gatehouse {
namespace {

class WindowWithSession : public QObject
{
public:
    WindowWithSession(const SessionOptions &options, const QString &remark)
        : m_session(options), m_window(m_session, remark)
    {
        connect(qApp, &QCoreApplication::aboutToQuit, this, &QObject::deleteLater);
        m_window.installEventFilter(this);
        m_window.show();
        m_session.start();
    }
    ~WindowWithSession() override { m_window.removeEventFilter(this); }
    Q_DISABLE_COPY_MOVE(WindowWithSession)

protected:
    // A window may refuse to close, and one that is minimised is hidden spontaneously.
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::Hide && !event->spontaneous())
            deleteLater();
        return false;
    }

private:
    Session m_session;
    MainWindow m_window;
};

} // namespace

SessionOptions forWindow(SessionOptions options)
{
    options.showsRememberedNamespaces = true;
    options.followsFiles = true;
    options.tuning.asksIdentity = true;
    return options;
}

void showClusterWindow(const SessionOptions &options, const QString &remark)
{
    for (QWidget *window : QApplication::topLevelWidgets()) {
        const auto *bar = window->isVisible() ? window->findChild<ContextBar *>() : nullptr;
        if (!bar || bar->session().isOffline() || !options.files.paths.isEmpty()
            || bar->session().sourceName() != options.cluster.context)
            continue;
        window->setWindowState(window->windowState() & ~Qt::WindowMinimized);
        window->raise();
        window->activateWindow();
        return;
    }
    new WindowWithSession(forWindow(options), remark);
}

void showConnectionDialog(const SessionOptions &options, QWidget *parent)
{
    auto *dialog = new ConnectionDialog(options, parent);
    QObject::connect(dialog, &ConnectionDialog::added, dialog, &showClusterWindow);
    dialog->open();
}

} // namespace gatehouse
