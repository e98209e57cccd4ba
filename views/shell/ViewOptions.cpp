#include "ViewOptions.h"

#include "Appearance.h"
#include "DesktopNotice.h"
#include "Notices.h"
#include "Theme.h"
#include "Tr.h"
#include "Wording.h"

#include <QAction>
#include <QActionGroup>
#include <QMenu>
#include <QStringList>
#include <QTimer>

namespace gatehouse {

ViewOptions::ViewOptions(Session &session, QMenu *menu, QWidget *picture) : QObject(menu), m_session(session)
{
    QAction *showsPicture = addSwitch(menu, u"showsPicture"_s, Tr::tr("Picture of the &host"), true);
    picture->setVisible(showsPicture->isChecked());
    connect(showsPicture, &QAction::toggled, picture, &QWidget::setVisible);
    m_notifies = addSwitch(menu, u"notifies"_s, Tr::tr("&Notify when a route breaks or a rollout ends"), false);
    addChoice(menu->addMenu(Tr::tr("&Theme")), u"theme"_s,
              {{{}, Tr::tr("As the desktop")}, {u"light"_s, Tr::tr("Light")}, {u"dark"_s, Tr::tr("Dark")}}, applyTheme);
    addChoice(
        menu->addMenu(Tr::tr("&Language")), u"language"_s,
        {{{}, Tr::tr("As the desktop")}, {u"en"_s, u"English"_s}, {u"de"_s, u"Deutsch"_s}, {u"zh_CN"_s, u"简体中文"_s}},
        [this](const QString &) { emit told(Tr::tr("The language changes when Gatehouse next starts.")); });
    connect(&session, &Session::analysed, this, &ViewOptions::notify);
}

QAction *ViewOptions::addSwitch(QMenu *menu, const QString &key, const QString &label, bool byDefault)
{
    QAction *action = menu->addAction(label);
    action->setObjectName(key);
    action->setCheckable(true);
    action->setChecked(Appearance().value(key).toBool(byDefault));
    connect(action, &QAction::toggled, this, [this, key](bool isOn) { remember(key, isOn); });
    return action;
}

void ViewOptions::addChoice(QMenu *menu, const QString &key, const QList<std::pair<QString, QString>> &choices,
                            const std::function<void(const QString &)> &chosen)
{
    auto *group = new QActionGroup(menu);
    const QString current = Appearance().value(key).toString();
    for (const auto &choice : choices) {
        QAction *action = group->addAction(menu->addAction(choice.second, this, [=, this] {
            chosen(choice.first);
            remember(key, choice.first);
        }));
        action->setObjectName(key + u'-' + choice.first);
        action->setCheckable(true);
        action->setChecked(choice.first == current);
    }
}

void ViewOptions::remember(const QString &key, const QJsonValue &value)
{
    if (const auto saved = Appearance().setValue(key, value); !saved)
        emit told(saved.error().message);
}

void ViewOptions::notify()
{
    if (m_isComparing)
        return;
    const Ptr<Analysis> now = m_notifies->isChecked() ? m_session.analysis() : nullptr;
    const Ptr<Analysis> before = std::exchange(m_notifiedOf, now);
    if (!before || !now || before == now)
        return;
    m_isComparing = true;
    runInBackground(
        this, [before, now] { return noticesBetween(*before, *now); },
        [this](const QStringList &notices) {
            if (!notices.isEmpty())
                showDesktopNotice(printable(m_session.sourceName()), printable(notices.join(u'\n')));
            // What happens meanwhile joins the next notice, so that a storm is not one notice for each route.
            QTimer::singleShot(notices.isEmpty() ? 500 : 10'000, this, [this] {
                m_isComparing = false;
                notify();
            });
        });
}

} // namespace gatehouse
