#include "RandomEstate.h"
#include "SharedMap.h"
#include "Suite.h"

#include <QList>
#include <QMap>
#include <QString>

namespace gatehouse::test {
namespace {

/// Many share a hash.
struct CollidingKey {
    int number = 0;

    bool operator==(const CollidingKey &) const = default;
};

size_t qHash(CollidingKey key, size_t)
{
    return key.number < 40 ? 0 : key.number;
}

} // namespace

class SharedMapTest : public QObject
{
    Q_OBJECT

private slots:
    void aCopyKeepsItsContentAndKnowsWhatHasChanged()
    {
        const auto counterexample = [](quint32 seed) -> QString {
            constexpr int keyCount = 700;
            RandomEstate random(seed);
            SharedMap<CollidingKey, int> map;
            QMap<int, int> model;
            for (int round = 0; round < 6; ++round) {
                const SharedMap<CollidingKey, int> earlier = map;
                const QMap<int, int> earlierModel = model;
                for (int count = random.below(2) == 0 ? 3 : 400; count > 0; --count) {
                    const int key = random.below(keyCount);
                    if (random.below(4) == 0) {
                        map.remove({key});
                        model.remove(key);
                    } else {
                        model[key] = 1 + random.below(3);
                        map[{key}] = model[key];
                    }
                }
                const QList<CollidingKey> changed = map.changedKeys(earlier);
                for (int key = 0; key < keyCount; ++key) {
                    const auto valueIn = [key](const auto &version) {
                        return version.find({key}) ? *version.find({key}) : 0;
                    };
                    const int changes = model.value(key) == earlierModel.value(key) ? 0 : 1;
                    if (valueIn(map) != model.value(key) || valueIn(earlier) != earlierModel.value(key)
                        || changed.count(CollidingKey{key}) != changes)
                        return QString("key %1 in round %2").arg(key).arg(round);
                }
            }
            return {};
        };
        QVERIFY(holdsForSeeds(counterexample, 40));
    }
};

GATEHOUSE_SUITE(SharedMapTest)

} // namespace gatehouse::test

#include "SharedMapTest.moc"
