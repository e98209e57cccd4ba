#pragma once

#include "ApiClient.h"
#include "ControllerPods.h"
#include "Phrase.h"
#include "Verification.h"

#include <QList>

#include <functional>

namespace gatehouse {

struct LastReload {
    PodCheck::Reload outcome = PodCheck::Reload::Unknown;
    Phrase evidence;
};

/// From the controller's metrics, where it serves them and may be asked, and otherwise from the end of its log.
void readLastReload(ApiClient &client, const ControllerPod &pod, bool mayAsk, QObject *owner,
                    const std::function<void(const LastReload &)> &done);

QList<Phrase> differencesOf(const LastReload &reload, const Analysis &analysis);

} // namespace gatehouse
