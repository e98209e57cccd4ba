#pragma once

#include "ClusterPane.h"
#include "MainWindow.h"
#include "Session.h"

#include <QDialog>
#include <QModelIndex>
#include <QObject>
#include <QStringList>
#include <QTextBrowser>
#include <QTreeView>
#include <QWidget>
#include <QtWidgets>

namespace gatehouse::test {

/// The child of that name. The test program ends if there is none.
template <typename T>
T *child(const QObject &parent, const QString &name = {})
{
    T *found = parent.findChild<T *>(name);
    if (!found)
        qFatal("There is no %s called \"%s\"", T::staticMetaObject.className(), qPrintable(name));
    return found;
}

/// The first row, at any depth, that has each of these texts in some cell.
QModelIndex findRow(const QTreeView &tree, const QStringList &cells, const QModelIndex &below = {});
QStringList cellsOf(const QModelIndex &row);
/// Every cell of a tree, a row a line.
QString textOf(const QTreeView &tree, const QModelIndex &below = {});
void click(QTreeView &tree, const QModelIndex &row);
/// Waits until the button of that name can be pressed, and presses it.
bool press(const QWidget &parent, const QString &name);
QString bannerText(const QWidget &parent, const QString &name);

/// The real window on a session, with every tree under QAbstractItemModelTester.
struct TestWindow {
    explicit TestWindow(const SessionOptions &options);

    /// Goes to a page as a user would.
    QTreeView &page(const QString &id);
    /// Waits for the row, and clicks it.
    bool select(const QString &id, const QStringList &cells);
    /// Triggers an action once it is enabled, and returns the dialog that it opens.
    QDialog *open(const QString &action);
    [[nodiscard]] QString why() const { return child<QTextBrowser>(window, "why")->toPlainText(); }

    MainWindow top;
    ClusterPane &window;
    Session &session;
};

} // namespace gatehouse::test
