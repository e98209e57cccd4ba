#pragma once

#include "Session.h"

#include <QObject>
#include <QString>

class QBoxLayout;
class QWidget;

namespace gatehouse {

class Banner;

/// What a window says above every page: whether the view is current, why not, what puts all of it in doubt, and
/// that a change was left half made.
class SourceBanners : public QObject
{
    Q_OBJECT

public:
    SourceBanners(Session &session, QWidget *window);

    /// One or two words for the header.
    [[nodiscard]] Banner *badge() const { return m_badge; }
    void addTo(QBoxLayout *column) const;
    /// Reads the history again.
    void showInterrupted();

signals:
    void changeChosen(const QString &id);

private:
    void showFreshness();
    void showCaveat();

    Session &m_session;
    Banner *m_badge;
    Banner *m_trouble;
    Banner *m_caveat;
    Banner *m_interrupted;
    QString m_interruptedId;
};

} // namespace gatehouse
