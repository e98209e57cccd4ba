#include "Analysis.h"
#include "Cases.h"
#include "ExplainedTrace.h"
#include "Finding.h"
#include "Host.h"
#include "HttpRequest.h"
#include "Json.h"
#include "Manifests.h"
#include "Ptr.h"
#include "Route.h"
#include "Suite.h"
#include "Verdict.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QRegularExpression>
#include <QStringList>

namespace gatehouse::test {

class GoldenTest : public QObject
{
    Q_OBJECT
private slots:
    void agreesWithTheController_data() { addCaseRows({"controller", "legacy", "resources", "releases"}); }
    void agreesWithTheController()
    {
        QFETCH(const QString, name);
        const Case recorded = Case::load(name);
        const Ptr<Analysis> analysis = analysed(recorded.yaml, recorded.flags);
        const QJsonObject report = reportOf(analysis);
        QStringList wrong;
        for (const QString list : {"ingresses", "resources", "hosts", "transports"}) {
            if (recorded.expected.contains(list))
                wrong += mismatches(list, recorded.expected[list], report[list]);
        }
        for (const QJsonValue request : recorded.expected["requests"].toArray())
            wrong += mismatches(request["url"].toString(), request, toJson(trace(*analysis, requestOf(request))));
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
    }

    void everyLossHasAFindingInWholeSentences_data() { addCaseRows({"controller", "legacy", "resources", "releases"}); }
    void everyLossHasAFindingInWholeSentences()
    {
        QFETCH(const QString, name);
        const Case recorded = Case::load(name);
        const Ptr<Analysis> analysis = analysed(recorded.yaml, recorded.flags);
        for (const IngressStatus &status : analysis->ingresses) {
            const bool isExplained =
                !status.note.isEmpty() || !analysis->findingsAbout(status.checked->ref()).isEmpty();
            QVERIFY2(isExplained || status.verdict == Verdict::Accepted, qPrintable(status.checked->key().toString()));
        }
        for (const ResourceStatus &status : analysis->resources) {
            const bool isExplained = !status.note.isEmpty() || !analysis->findingsAbout(status.ref()).isEmpty();
            QVERIFY2(isExplained || status.verdict == Verdict::Accepted, qPrintable(status.ref().toString()));
        }
        for (const Host &host : analysis->hosts) {
            for (const Route &route : host.routes)
                QVERIFY2(std::ranges::none_of(route.reachableEnds(), &Route::lacksEndpoints)
                             || !analysis->findingsOn(host, route).isEmpty(),
                         qPrintable(route.path));
        }
        static const QRegularExpression unfilled(R"((?<= )%[1-9n](?=[ ,.]))");
        for (const Finding &finding : analysis->allFindings()) {
            for (const QString &sentence : {finding.message().toString(), finding.fix().toString()})
                QVERIFY2(sentence.endsWith('.') && !sentence.contains(unfilled), qPrintable(sentence));
        }
    }

    void theComparisonSeesADifference()
    {
        const auto list = [](const char *text) { return QJsonDocument::fromJson(text).array(); };
        QCOMPARE(mismatches("x", list(R"([{"name": "a", "v": 1}, {"name": "b"}])"),
                            list(R"([{"name": "a", "v": 2}, {"name": "c"}])")),
                 QStringList({"x[a].v: expected 1, got 2", "x[b]: missing", "x[c]: not expected"}));
    }
};

GATEHOUSE_SUITE(GoldenTest)

} // namespace gatehouse::test

#include "GoldenTest.moc"
