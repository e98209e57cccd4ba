#include "LabProcess.h"

#include "Tr.h"

#include <QCoreApplication>

namespace gatehouse {

LabProcess::LabProcess(QObject *parent) : QObject(parent), m_process(SIGTERM) {}

LabProcess::~LabProcess()
{
    m_process.disconnect(this);
}

void LabProcess::start(const Callback<QString> &done)
{
    const auto answer = [this, done](const Result<QString> &outcome) {
        m_process.disconnect(this);
        m_process.closeReadChannel(QProcess::StandardError);
        done(outcome);
    };
    connect(&m_process, &QProcess::readyReadStandardOutput, this, [this, answer] {
        if (m_process.canReadLine())
            answer(QString::fromUtf8(m_process.readLine()).trimmed());
    });
    connect(&m_process, &QProcess::stateChanged, this, [this, answer](QProcess::ProcessState state) {
        if (state != QProcess::NotRunning)
            return;
        const QString said = QString::fromUtf8(m_process.readAllStandardError()).trimmed();
        answer(failure(Error::Unreachable, Tr::tr("The lab did not start. %1").arg(said)));
    });
    m_process.start(QCoreApplication::applicationDirPath() + u"/gatehouse"_s, {u"lab"_s, u"--headless"_s});
}

QString labRemark(const QString &kubeconfig)
{
    return Tr::tr("Lab, with no containers. In a terminal: export KUBECONFIG=%1").arg(kubeconfig);
}

} // namespace gatehouse
