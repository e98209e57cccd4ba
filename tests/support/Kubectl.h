#pragma once

#include "Program.h"
#include "Result.h"

#include <QJsonArray>
#include <QStringList>

#include <utility>

namespace gatehouse::test {

/// The real kubectl, on one kubeconfig.
class Kubectl
{
public:
    explicit Kubectl(QString kubeconfig = {}) : m_kubeconfig(std::move(kubeconfig)) {}

    [[nodiscard]] static Result<void> checkProgram();

    Ran operator()(const QStringList &arguments) const;

private:
    QString m_kubeconfig;
};

/// "-f" and the path of a new file.
QStringList fileFlag(const QString &yaml);
QStringList fileFlag(const QJsonArray &objects);

} // namespace gatehouse::test
