#include "Analysis.h"
#include "CheckedIngress.h"
#include "ConfigFile.h"
#include "Host.h"
#include "Manifests.h"
#include "Object.h"
#include "RandomEstate.h"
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
            for (const ConfigFile &file : analysis->filesInOrder()) {
                for (const Host &host : analysis->serversOf(file)) {
                    const auto isOlderRival = [&](const IngressStatus &rival) {
                        const CheckedIngress &other = *rival.checked;
                        return other.isValid && other.role != Role::Minion && other.firstHost() == host.name
                               && other.source->created < analysis->state.find(file.owner)->created;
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
};

GATEHOUSE_SUITE(AnalysisPropertiesTest)

} // namespace gatehouse::test

#include "AnalysisPropertiesTest.moc"
