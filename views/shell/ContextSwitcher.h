#pragma once

#include "Clusters.h"
#include "Kubeconfig.h"
#include "Preferences.h"
#include "Session.h"

#include <QDialog>
#include <QEvent>
#include <QList>
#include <QMap>
#include <QObject>
#include <QPushButton>
#include <QString>
#include <QWidget>

class QLineEdit;
class QTreeWidget;

class QCheckBox;

namespace gatehouse {

class Banner;

/// Finds a context and opens it beside the others. A pane never changes its context.
class ContextSwitcher : public QDialog
{
    Q_OBJECT

public:
    ContextSwitcher(Clusters &clusters, const Session &session, QWidget *parent);

    void accept() override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    [[nodiscard]] const ContextEntry *chosen() const;
    void load();
    void showMatches();
    void updateButtons();
    void forget();

    Clusters &m_clusters;
    SessionOptions m_options;
    QList<ContextEntry> m_entries;
    QMap<QString, ContextProfile> m_profiles;
    QLineEdit *m_search;
    QTreeWidget *m_list;
    Banner *m_message;
    QCheckBox *m_audit;
    QPushButton *m_open = nullptr;
    QPushButton *m_forget = nullptr;
    bool m_isAboutToForget = false;
};

} // namespace gatehouse
