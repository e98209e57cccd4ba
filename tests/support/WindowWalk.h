#pragma once

#include "Widgets.h"

#include <QList>
#include <QPointer>
#include <QSet>
#include <QString>
#include <QWidget>

namespace gatehouse::test {

/// Uses everything that a window offers, without knowing what that is: it selects every row of every page,
/// triggers every action and button that is enabled, and fills in and presses through every dialog that opens.
class WindowWalk
{
public:
    /// `change` is typed into editors, and is the file that is opened. Files are saved into `folder`.
    WindowWalk(TestWindow &shown, QString changeFile, QString folder);

    void run();

    /// All that any widget, model, tooltip or the clipboard has held, but for what the walk itself typed.
    QSet<QString> texts;
    QSet<QString> used;      ///< The actions that it has triggered, by their text.
    QSet<QString> neverUsed; ///< Those that were never enabled.

private:
    void walkPage(int index);
    void useWindow(const QString &situation);
    void leafThrough(const QWidget &root);
    void useDialogs();
    void useDialog(const QPointer<QWidget> &dialog);
    void fillIn(QWidget &dialog);
    void settle();
    void note(const QWidget &root);

    TestWindow &m_shown;
    QString m_changeFile;
    QString m_folder;
    QSet<QString> m_done;
    QList<QPointer<QWidget>> m_entered;
    int m_saved = 0;
};

} // namespace gatehouse::test
