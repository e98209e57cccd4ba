#include "PreviewRows.h"

#include "Manifests.h"
#include "Suite.h"

#include <QJsonObject>
#include <QTest>

namespace gatehouse::test::previews {

void row(const char *name, const QString &state, const QString &change, const QString &verdict, const QString &words)
{
    QTest::newRow(name) << state << change << verdict << words;
}

void addColumns()
{
    for (const char *column : {"state", "change", "verdict", "words"})
        QTest::addColumn<QString>(column);
}

Ran preview(const QString &state, const QString &change)
{
    QStringList arguments{
        "preview", "-o", "json", "--fail-on", "disruptive", "--from", scratchFile("state.yaml", withKeys(state))};
    for (const QString &part : change.split("|\n")) {
        arguments +=
            part.startsWith('-') ? part.split(' ') : QStringList{"-f", scratchFile("change.yaml", withKeys(part))};
    }
    return gatehouse(arguments);
}

void checkRow()
{
    QFETCH(const QString, state);
    QFETCH(const QString, change);
    QFETCH(const QString, verdict);
    QFETCH(const QString, words);
    const Ran ran = preview(state, change);
    QVERIFY2(ran.status != 2, ran.all());
    const QJsonObject json = ran.json();
    const QString reasons =
        (json["disruptions"].toVariant().toStringList() + json["uncertainties"].toVariant().toStringList()).join('\n');
    const QString lesser = json["uncertain"].toBool() ? "uncertain" : "harmless";
    const QString found = json["disruptive"].toBool() ? "disruptive" : lesser;
    QVERIFY2(found == verdict, qPrintable(found + ": " + reasons));
    QCOMPARE(ran.status, verdict == "harmless" ? 0 : 1);
    VERIFY_HAS(reasons, words);
}

} // namespace gatehouse::test::previews
