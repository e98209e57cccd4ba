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

/// Compares two clusters, snapshots or folders, or one of them with the session's source.
class CompareDialog : public QDialog
{
    Q_OBJECT

public:
    /// `open` are the sessions of the window, which it does not hold on to.
    CompareDialog(const Session &session, const QList<const Session *> &open, QWidget *parent);

private:
    [[nodiscard]] SessionOptions sourceNamedIn(const QLineEdit &field) const;
    [[nodiscard]] QLayout *withChoices(QLineEdit *field);
    void clear();
    void compare();
    void present(const Comparison &comparison);

    const Session &m_session;
    QMap<QString, SessionOptions> m_open; ///< The other clusters of the window, by what names them in a field.
    QLineEdit *m_old;
    QLineEdit *m_new;
    QLineEdit *m_domains;
    SidePane *m_effect;
    QPlainTextEdit *m_diff;
    Banner *m_message;
    std::unique_ptr<QObject> m_pending;
};

QString snapshotFilters();

} // namespace gatehouse
