#include "Suite.h"
#include "Targets.h"

#include <QByteArray>
#include <QDir>
#include <QFileInfo>
#include <QFileInfoList>
#include <QRandomGenerator>

#include <algorithm>
#include <array>

namespace gatehouse::test {

/// Replays the stored inputs of the fuzz targets, and seeded variations of them. A fault ends the program.
class FuzzTest : public QObject
{
    Q_OBJECT

    static QByteArray varied(QByteArray bytes, QRandomGenerator &random)
    {
        static const QByteArray spice("{}[]\"\\:,-&*!|>#%$;= \n\t'09\0\xff", 27);
        for (int edits = 1 + random.bounded(3); edits > 0 && !bytes.isEmpty(); --edits) {
            const qsizetype at = random.bounded(bytes.size());
            const QByteArray piece = bytes.mid(random.bounded(bytes.size()), random.bounded(24));
            const std::array<QByteArray, 4> news{QByteArray(), piece, spice.mid(random.bounded(spice.size()), 1),
                                                 QByteArray(1, static_cast<char>(random.bounded(128)))};
            bytes.replace(at, std::min<qsizetype>(random.bounded(2) == 0 ? 1 : random.bounded(16), bytes.size() - at),
                          news[random.bounded(4)]);
        }
        return bytes;
    }

private slots:
    void noInputBreaksAPromise_data()
    {
        QTest::addColumn<QByteArray>("name");
        for (const QByteArray &name : fuzz::targets().keys())
            QTest::newRow(name) << name;
    }
    void noInputBreaksAPromise()
    {
        QFETCH(const QByteArray, name);
        const QFileInfoList inputs = QDir(sourcePath("tests/fuzz/" + name)).entryInfoList(QDir::Files);
        QVERIFY(!inputs.isEmpty());
        QRandomGenerator random(1);
        for (const QFileInfo &input : inputs) {
            const QByteArray bytes = readFile(input.filePath());
            fuzz::targets()[name](bytes);
            for (int round = 0; round < 200; ++round)
                fuzz::targets()[name](varied(bytes, random));
        }
    }
};

GATEHOUSE_SUITE(FuzzTest)

} // namespace gatehouse::test

#include "FuzzTest.moc"
