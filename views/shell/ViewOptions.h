#pragma once

#include "Analysis.h"
#include "Ptr.h"
#include "Session.h"

#include <QJsonValue>
#include <QList>
#include <QObject>
#include <QString>
#include <QWidget>

#include <functional>
#include <utility>

class QAction;
class QMenu;

namespace gatehouse {

/// The choices of the View menu that are remembered: picture, notifications, theme and language.
class ViewOptions : public QObject
{
    Q_OBJECT

public:
    ViewOptions(Session &session, QMenu *menu, QWidget *picture);

signals:
    void told(const QString &line);

private:
    QAction *addSwitch(QMenu *menu, const QString &key, const QString &label, bool byDefault);
    void addChoice(QMenu *menu, const QString &key, const QList<std::pair<QString, QString>> &choices,
                   const std::function<void(const QString &)> &chosen);
    void remember(const QString &key, const QJsonValue &value);
    void notify();

    Session &m_session;
    QAction *m_notifies = nullptr;
    Ptr<Analysis> m_notifiedOf;
    bool m_isComparing = false;
};

} // namespace gatehouse
