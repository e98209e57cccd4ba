#pragma once

#include "Explanation.h"
#include "Object.h"
#include "Session.h"

#include <QAction>
#include <QList>
#include <QObject>
#include <QString>
#include <QWidget>

#include <memory>
#include <optional>

class QMenu;
class QPlainTextEdit;
class QPushButton;
class QTabWidget;

namespace gatehouse {

class ConfigView;
class SidePane;

/// The selection as a reason, as YAML and as NGINX configuration, above what can be done about it.
class DetailPane : public QWidget
{
    Q_OBJECT

public:
    struct Offer {
        QList<QAction *> likely;   ///< The first that is enabled gets the button.
        QList<QAction *> unlikely; ///< These only ever follow the others in the menu.
    };

    DetailPane(Session &session, QWidget *parent);

    void explain(const Explanation &selection);
    void offer(const Offer &offer);

signals:
    void linkFollowed(const gatehouse::ObjectRef &ref);

private:
    void fillTab();
    void showYaml();
    void showConfiguration();
    void showOrigin(const ObjectRef &object, const QString &key);

    Session &m_session;
    QTabWidget *m_tabs;
    SidePane *m_why;
    QPlainTextEdit *m_yaml;
    ConfigView *m_nginx;
    QPushButton *m_primary;
    QMenu *m_others;
    QPushButton *m_more;
    QList<QAction *> m_offered;
    Explanation m_selection;
    std::optional<ObjectRef> m_origin; ///< In place of the selection's object, after a directive's link.
    QString m_originKey;
    QString m_shownYaml; ///< The object and its version.
    std::unique_ptr<QObject> m_reading;
};

} // namespace gatehouse
