#pragma once

#include "Comparison.h"
#include "Session.h"

#include <QDialog>
#include <QObject>
#include <QString>
#include <QWidget>

#include <memory>

class QLineEdit;
class QPlainTextEdit;

namespace gatehouse {

class Banner;
class SidePane;

/// Compares two snapshots, or one with what the window shows.
class CompareDialog : public QDialog
{
    Q_OBJECT

public:
    CompareDialog(const Session &session, QWidget *parent);

private:
    [[nodiscard]] SessionOptions sourceNamedIn(const QLineEdit &field) const;
    void clear();
    void compare();
    void present(const Comparison &comparison);

    const Session &m_session;
    QLineEdit *m_old;
    QLineEdit *m_new;
    SidePane *m_effect;
    QPlainTextEdit *m_diff;
    Banner *m_message;
    std::unique_ptr<QObject> m_pending;
};

QString snapshotFilters();

} // namespace gatehouse
