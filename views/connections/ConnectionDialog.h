#pragma once

#include "Connection.h"
#include "Result.h"
#include "Session.h"

#include <QDialog>
#include <QPushButton>
#include <QString>
#include <QWidget>

class QFormLayout;
class QLineEdit;

namespace gatehouse {

class Banner;

/// Adds a connection that is in no kubeconfig.
class ConnectionDialog : public QDialog
{
    Q_OBJECT

public:
    ConnectionDialog(SessionOptions options, QWidget *parent);

    void accept() override;

signals:
    void added(const gatehouse::SessionOptions &options, const QString &remark);

private:
    QLineEdit *addField(const QString &name, const QString &label, const QString &hint);
    void addFileField(const QString &name, const QString &label, const QString &hint);
    [[nodiscard]] QString textOf(const QString &name) const;
    [[nodiscard]] Result<Connection> entered() const;
    void conclude(const Connection &connection, const QString &remark);

    SessionOptions m_options;
    QFormLayout *m_form;
    Banner *m_message;
    QPushButton *m_add = nullptr;
    bool m_keepsInMemory = false;
};

} // namespace gatehouse
