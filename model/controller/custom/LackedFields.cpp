#include "LackedFields.h"

#include "Tr.h"

#include <QJsonArray>

#include <algorithm>

namespace gatehouse {
namespace {

class Pruner
{
public:
    Pruner(const QString &kind, const Release &release)
    {
        const QList<Feature> &features = releaseFeatures();
        for (qsizetype at = 0; at < features.size(); ++at) {
            if (features[at].type != Feature::Type::Fields || release.hasFeature(at))
                continue;
            for (const QString &name : features[at].names) {
                if (name.startsWith(kind + u'.'))
                    m_lacked.insert(name, at);
            }
        }
    }

    /// `name` is the place as the history names it, and `path` as a finding does.
    QJsonValue pruned(const QJsonValue &value, const QString &name, const QString &path)
    {
        const auto next = m_lacked.lowerBound(name + u'.');
        if (next == m_lacked.end() || !next.key().startsWith(name + u'.'))
            return value;
        if (value.isArray()) {
            QJsonArray items = value.toArray();
            for (qsizetype at = 0; at < items.size(); ++at)
                items[at] = pruned(items.at(at), name, u"%1[%2]"_s.arg(path).arg(at));
            return items;
        }
        return value.isObject() ? prunedMembers(value.toObject(), name, path) : value;
    }

    QList<ReadSpec::Dropped> dropped;

private:
    QJsonObject prunedMembers(QJsonObject members, const QString &name, const QString &path)
    {
        const QStringList keys = members.keys();
        for (const QString &key : keys) {
            // A match or a split has the action of a route, and a subroute is a route.
            const bool isBranch = key == "matches"_L1 || key == "splits"_L1;
            const QString inner = isBranch ? name : QString(name + u'.' + (key == "subroutes"_L1 ? u"routes"_s : key));
            if (m_lacked.contains(inner)) {
                dropped.append({path + u'.' + key, m_lacked[inner]});
                members.remove(key);
            } else {
                members[key] = pruned(members.value(key), inner, path + u'.' + key);
            }
        }
        return members;
    }

    QMap<QString, qsizetype> m_lacked;
};

} // namespace

ReadSpec readSpec(const CustomResource &resource, const Release &release)
{
    const QString kind = nameOf(resource.kind == Kind::VirtualServerRoute ? Kind::VirtualServer : resource.kind);
    Pruner pruner(kind, release);
    const QJsonObject spec = pruner.pruned(resource.spec, kind, u"spec"_s).toObject();
    return {pruner.dropped.isEmpty() ? resource.spec : spec, pruner.dropped};
}

} // namespace gatehouse
