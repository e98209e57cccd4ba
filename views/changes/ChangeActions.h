#pragma once

#include "ChangeDialog.h"
#include "Explanation.h"
#include "Finding.h"
#include "Object.h"
#include "Session.h"

#include <QAction>
#include <QObject>
#include <QStringList>
#include <QWidget>

#include <optional>

class QMenu;

namespace gatehouse {

/// The ways into a change: from nothing, from files, from the history, and from what is selected.
class ChangeActions : public QObject
{
    Q_OBJECT

public:
    /// It adds its actions to the menu. Its dialogs belong to the window.
    ChangeActions(Session &session, QMenu *menu, QWidget *window);

    /// The guided changes, and then the editor.
    [[nodiscard]] QList<QAction *> newChanges() const { return m_guides + QList{m_new, m_open}; }
    /// Those that answer what is wrong with the selection, the likeliest first.
    [[nodiscard]] QList<QAction *> remedies() const;
    /// The edits that suit it.
    [[nodiscard]] QList<QAction *> edits() const;
    [[nodiscard]] QAction *deletion() const { return m_delete; }

    void setSelection(const Explanation &selection);
    void openFiles(const QStringList &paths);
    void completeLogFormat();

signals:
    void historyChanged();

private:
    ChangeDialog &openDialog();
    void edit();
    void merge();
    void remove();
    [[nodiscard]] const Route *selectedRoute() const;
    [[nodiscard]] StringMap presetsFor(const QString &guide) const;
    [[nodiscard]] QAction *guideNamed(QStringView id) const;

    Session &m_session;
    QWidget *m_window;
    Explanation m_selection;
    std::optional<Finding> m_fixable;
    std::optional<ObjectKey> m_secret;
    QList<QAction *> m_guides;
    QAction *m_new = nullptr;
    QAction *m_open = nullptr;
    QAction *m_undoLast = nullptr;
    QAction *m_fix = nullptr;
    QAction *m_merge = nullptr;

    QAction *m_finish = nullptr;
    QAction *m_undo = nullptr;
    QAction *m_edit = nullptr;
    QAction *m_delete = nullptr;
};

} // namespace gatehouse
