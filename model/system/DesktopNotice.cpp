#include "DesktopNotice.h"

#include "Tr.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QStringList>
#include <QVariant>

namespace gatehouse {

void showDesktopNotice(const QString &title, const QString &text)
{
    const QString service = u"org.freedesktop.Notifications"_s;
    QDBusMessage call =
        QDBusMessage::createMethodCall(service, u"/org/freedesktop/Notifications"_s, service, u"Notify"_s);
    constexpr uint replacesNone = 0;
    constexpr int defaultTimeout = -1;
    const QString icon = u"gatehouse"_s;
    const QString body = text.toHtmlEscaped(); // The body may be read as markup; the title never is.
    const QStringList actions;
    const QVariantMap hints;
    call << u"Gatehouse"_s << replacesNone << icon << title << body << actions << hints << defaultTimeout;
    QDBusConnection::sessionBus().send(call);
}

} // namespace gatehouse
