#include "Controllers.h"
#include "DomainMap.h"
#include "Manifests.h"
#include "Program.h"
#include "Suite.h"

#include <QJsonArray>

namespace gatehouse::test {

class TwoClustersTest : public QObject
{
    Q_OBJECT

    /// The same applications, with all that a cluster makes for itself made anew.
    static QString estate(const QString &domain, const QStringList &addresses, const QString &timeout)
    {
        const QString host = "shop." + domain;
        return backend("a/web", addresses) + backend("a/only-in-" + domain.section('.', 0, 0))
               + tlsSecret("a/tls", host)
               + ingress({"a/shop", host, {"/ web"}, {{"meta.helm.sh/release-name", domain}}, "tls"})
               + ingress({"a/blog", "blog." + domain, {"/ web"}, {{"proxy-read-timeout", timeout}}})
               + custom(
                   "VirtualServer", "a/api",
                   "host: api." + domain
                       + ", ingressClassName: nginx, upstreams: [{name: u, service: web, port: 80}], routes: [{path: /, action: {pass: u}}]");
    }

    static Ran compared(const QString &staging,
                        const QStringList &flags = {"--map-domain", "staging.example.com=example.com"})
    {
        const QString production = estate("example.com", {"10.244.0.7", "10.244.0.8"}, "60s");
        return gatehouse(QStringList{"diff", scratchFile("staging.yaml", withKeys(staging)),
                                     scratchFile("production.yaml", withKeys(production)), "-o", "json"}
                         + flags);
    }

    static QStringList namesIn(const QJsonValue &list, const QString &field)
    {
        QStringList names;
        for (const auto &item : list.toArray())
            names.append(item.toObject().value(field).toString());
        return names;
    }

private slots:
    void onlyRealDifferencesAreLeft()
    {
        const Ran same = compared(estate("staging.example.com", {"10.250.0.1"}, "60s"));
        VERIFY_STATUS(same, 0);
        for (const char *list : {"objects", "routes", "hosts", "verdicts"})
            QVERIFY2(same.json().value(list).toArray().isEmpty(), same.all());

        const Ran slower = compared(estate("staging.example.com", {"10.250.0.1"}, "5s"));
        QCOMPARE(namesIn(slower.json().value("objects"), "name"), QStringList{"a/blog"});
        QCOMPARE(namesIn(slower.json().value("routes"), "host"), QStringList{"blog.example.com"});
    }

    void aRouteThatFailsOnOneSideIsADifference()
    {
        QCOMPARE(compared(estate("staging.example.com", {}, "60s")).json().value("routes").toArray().size(), 3);
    }

    void domainsAreMappedByWholeLabels()
    {
        const DomainMap map =
            DomainMap::parse({"Test.io = prod.io, *.eu.test.io=eu.example.org.", "a.io=test.io"}).value();
        QCOMPARE(map.apply("test.io a.test.io https://x.eu.test.io/ latest.io test.io.evil test.io-tls a.io"),
                 "prod.io a.prod.io https://x.eu.example.org/ latest.io test.io.evil test.io-tls test.io");
        VERIFY_HAS(errorOf(DomainMap::parse({"a.io=b.io a.io=c.io"})), "mapped twice");
        VERIFY_HAS(compared({}, {"--map-domain", "staging.example.com"}).err, "is not a pair of domains");
    }
};

GATEHOUSE_SUITE(TwoClustersTest)

} // namespace gatehouse::test

#include "TwoClustersTest.moc"
