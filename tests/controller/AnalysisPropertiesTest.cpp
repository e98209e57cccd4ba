#include "Analysis.h"
#include "CheckedIngress.h"
#include "Host.h"
#include "Manifests.h"
#include "Object.h"
#include "RandomEstate.h"
#include "State.h"
#include "Suite.h"

#include <QJsonObject>
#include <QSet>
#include <QStringList>

#include <algorithm>
#include <array>
#include <random>

namespace gatehouse::test {

class AnalysisPropertiesTest : public QObject
{
    Q_OBJECT
private slots:
    void theOrderOfDatedObjectsChangesNothing()
    {
        QVERIFY(holdsForSeeds([](quint32 seed) {
            QStringList pieces = RandomEstate(seed).pieces();
            const StringMap flags{{"rules", seed % 3 == 0 ? "legacy" : "current"}};
            const QJsonObject first = reportOf(analysed(pieces.join(""), flags));
            std::shuffle(pieces.begin(), pieces.end(), std::mt19937(seed));
            return reportOf(analysed(pieces.join(""), flags)) == first ? QString() : pieces.join("");
        }));
    }

    void everyHostHasOneOwnerAndItIsTheOldestValidClaimant()
    {
        int contests = 0;
        QVERIFY(holdsForSeeds([&](quint32 seed) {
            const Ptr<Analysis> analysis = analysed(RandomEstate(seed).pieces().join(""));
            QSet<QString> seen;
            for (const ConfigFile &file : analysis->files) {
                for (const Host &host : file.servers) {
                    const auto isOlderRival = [&](const IngressStatus &rival) {
                        const CheckedIngress &other = *rival.checked;
                        return other.isValid && other.role != Role::Minion && other.firstHost() == host.name
                               && other.source->created < file.owner->source->created;
                    };
                    if (seen.contains(host.name) || std::ranges::any_of(analysis->ingresses, isOlderRival))
                        return host.name;
                    seen.insert(host.name);
                    contests += host.losers.isEmpty() ? 0 : 1;
                }
            }
            return QString();
        }));
        QVERIFY(contests > 20);
    }

    void aWarmAnalysisEqualsAColdOne()
    {
        QVERIFY(holdsForSeeds([](quint32 seed) {
            RandomEstate random(seed);
            State state = stateOf(random.pieces().join(""));
            Ptr<Analysis> warm = analysed(state);
            for (int step = 0; step < 4; ++step) {
                const State other = stateOf(random.someIngress("red/i1", 1 + random.below(4))
                                            + backend("blue/tea", {"10.244.9." + QString::number(step)}));
                const Kind kind = std::array{Kind::Ingress, Kind::Service, Kind::EndpointSlice}[random.below(3)];
                const Ptr<Object> object = other.all<Object>(kind).first();
                random.below(3) == 0 ? state.remove(object->ref()) : state.insert(object);
                warm = analysed(state, {}, warm.get());
                if (reportOf(warm) != reportOf(analysed(state)))
                    return "step " + QString::number(step);
            }
            return QString();
        }));
    }
};

GATEHOUSE_SUITE(AnalysisPropertiesTest)

} // namespace gatehouse::test

#include "AnalysisPropertiesTest.moc"
