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
    // The body may be read as markup; the title never is.
    call << u"Gatehouse"_s << 0U << u"gatehouse"_s << title << text.toHtmlEscaped() << QStringList() << QVariantMap()
         << -1;
    QDBusConnection::sessionBus().send(call);
}

} // namespace gatehouse
