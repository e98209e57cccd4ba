#include "Json.h"

namespace gatehouse {

QJsonObject toJson(const ObjectKey &controller, const RolloutOutcome &outcome)
{
    static const QStringList names =
        u"completed aborted rolled-back nothing-done refused failed interrupted"_s.split(u' ');
    return {{u"name"_s, controller.toString()},
            {u"outcome"_s, names[static_cast<int>(outcome.kind)]},
            {u"message"_s, outcome.message}};
}

QJsonObject toJson(const Workload &controller, const std::optional<RolloutProgress> &progress)
{
    return {{u"name"_s, controller.key.toString()},
            {u"state"_s, !progress               ? u"idle"_s
                         : progress->isGoingBack ? u"going-back"_s
                                                 : u"rolling"_s},
            {u"wanted"_s, progress ? progress->wanted : controller.replicas},
            {u"ready"_s, progress ? progress->readyPods : controller.readyReplicas},
            {u"oldPods"_s, progress ? progress->oldPods : QJsonValue()},
            {u"newPods"_s, progress ? progress->newPods : QJsonValue()}};
}

} // namespace gatehouse
