#pragma once

#include "Clusters.h"
#include "Status.h"

#include <QWidget>

class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace gatehouse {

class Banner;

/// What the window shows while nothing is open: the contexts, and the other ways in.
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    /// `options` are those that whatever is opened inherits.
    WelcomePage(Clusters &clusters, SessionOptions options, QWidget *parent);

    /// How the lab's start is going.
    void say(Status status, const QString &text);

signals:
    void labWanted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    [[nodiscard]] QLayout *makeChoices();
    void openContext(const QTreeWidgetItem *item);

    Clusters &m_clusters;
    SessionOptions m_options;
    QTreeWidget *m_contexts;
    QPushButton *m_open;
    Banner *m_message;
    QPushButton *m_lab = nullptr;
};

} // namespace gatehouse
