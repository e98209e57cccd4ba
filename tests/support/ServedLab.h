#pragma once

#include "LabIngress.h"
#include "NginxCheck.h"
#include "Result.h"
#include "Suite.h"
#include "TestCluster.h"

#include <QString>

#include <memory>

namespace gatehouse::test {

/// A lab whose ingress controller runs in this process, with real NGINX.
struct ServedLab : TestLab {
    std::unique_ptr<LabIngress> controller;

    /// Starts the lab, then the controller, and returns once NGINX answers.
    Result<QString> startServing()
    {
        return start().and_then(NginxProgram::find).and_then([this](const NginxProgram &nginx) {
            controller = std::make_unique<LabIngress>(lab.kubeconfig(), nginx);
            return await<QString>([this](const auto &done) { controller->start(done); });
        });
    }
};

} // namespace gatehouse::test
