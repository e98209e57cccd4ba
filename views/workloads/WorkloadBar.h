#pragma once

#include "Explanation.h"
#include "HelpDialogs.h"
#include "Pod.h"
#include "Ptr.h"
#include "Session.h"

#include <QAction>
#include <QStringList>
#include <QWidget>

class QMenu;

namespace gatehouse {

class RolloutDialog;
class RolloutPicture;
class TreePage;

/// What can be done to the workload that is selected on a page, and its picture.
class WorkloadBar : public QWidget
{
    Q_OBJECT

public:
    /// It adds its actions to the menu.
    WorkloadBar(Session &session, QMenu *menu, TreePage *page);

    /// An update of each workload that has these words in its name. A word CONTAINER=IMAGE asks for such a
    /// container, and sets its image.
    [[nodiscard]] QList<PaletteCommand> commandsFor(const QStringList &words);

    [[nodiscard]] QList<QAction *> forSelection() const { return {m_update, m_restart, m_undo}; }

    /// It is offered on any page, where the selection tells of a workload that was scaled.
    [[nodiscard]] QAction *scaleBack() const { return m_scaleBack; }
    void setSelection(const Explanation &selection);

signals:
    void historyChanged();

private:
    void showDialog(RolloutDialog *dialog);
    [[nodiscard]] Ptr<Workload> selectedWorkload() const;
    void updateActions();

    Session &m_session;
    TreePage *m_page;
    RolloutPicture *m_picture;
    QAction *m_update = nullptr;
    QAction *m_restart = nullptr;
    QAction *m_undo = nullptr;
    QAction *m_scaleBack = nullptr;
    Explanation::Scale m_earlierScale;
};

} // namespace gatehouse
