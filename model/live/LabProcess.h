#pragma once

#include "Callback.h"
#include "ChildProcess.h"

#include <QObject>

namespace gatehouse {

/// "gatehouse lab --headless" as a child, which ends when this is destroyed. It lives on the main thread.
class LabProcess : public QObject
{
public:
    explicit LabProcess(QObject *parent = nullptr);
    ~LabProcess() override;
    Q_DISABLE_COPY_MOVE(LabProcess)

    /// `done` gets the path of its kubeconfig, or the lab's own last words.
    void start(const Callback<QString> &done);

private:
    ChildProcess m_process;
};

/// For the window's status line.
QString labRemark(const QString &kubeconfig);

} // namespace gatehouse
