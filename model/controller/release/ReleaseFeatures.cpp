#include "ReleaseHistory.h"

#include <QHash>

#include <algorithm>
#include <vector>

namespace gatehouse {

const QList<Feature> &releaseFeatures()
{
    static const QList<Feature> features = [] {
        QList<Feature> all;
        for (const ReleaseRow &release : releaseHistory()) {
            for (const Feature &added : release.adds)
                all.emplace_back(added).since = release.name;
            for (const Feature &dropped : release.drops) {
                const auto earlier = std::ranges::find_if(all, [&dropped](const Feature &each) {
                    return each.type == dropped.type && each.behaviours == dropped.behaviours
                           && each.names == dropped.names;
                });
                (earlier == all.end() ? all.emplace_back(dropped) : *earlier).until = release.name;
            }
        }
        return all;
    }();
    return features;
}

qsizetype featureNamed(Feature::Type type, const QString &name)
{
    static const auto places = [] {
        QHash<std::pair<int, QString>, qsizetype> found;
        for (qsizetype at = 0; at < releaseFeatures().size(); ++at) {
            const Feature &feature = releaseFeatures()[at];
            for (const QString &each : feature.names)
                found.insert({static_cast<int>(feature.type), each}, at);
        }
        return found;
    }();
    return places.value({static_cast<int>(type), name}, -1);
}

qsizetype featureOf(Behaviour behaviour)
{
    static const auto places = [] {
        std::vector<qsizetype> found;
        for (qsizetype at = 0; at < releaseFeatures().size(); ++at) {
            for (const Behaviour each : releaseFeatures()[at].behaviours) {
                const auto index = static_cast<size_t>(each);
                found.resize(std::max(found.size(), index + 1), -1);
                found[index] = at;
            }
        }
        return found;
    }();
    return places.at(static_cast<size_t>(behaviour));
}

QString firstReleaseWith(Behaviour behaviour)
{
    return releaseFeatures()[featureOf(behaviour)].since;
}

} // namespace gatehouse
