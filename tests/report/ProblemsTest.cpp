#include "Controllers.h"
#include "Figures.h"
#include "Manifests.h"
#include "Problems.h"
#include "Suite.h"

namespace gatehouse::test {

class ProblemsTest : public QObject
{
    Q_OBJECT

    static QStringList problemsIn(const QString &yaml)
    {
        const Report report(analysed(yaml), {});
        QStringList lines;
        for (const Problem &problem : problemsOf(report))
            lines.append(
                QStringList{titleOf(problem.findings.first()->code), problem.cause.toString(), problem.describeHarm()}
                    .join(" | "));
        return lines;
    }

private slots:
    void oneCauseIsOneProblemAndOutagesComeFirst()
    {
        const QString yaml = backend("a/web") + tlsSecret("a/other", "x.test")
                             + ingress({"a/a-solver",
                                        "solver.test",
                                        {"/ web"},
                                        {{"nginx.ingress.kubernetes.io/whitelist-source-range", "10.0.0.0/8"}}})
                             + ingress({"a/blog", "blog.test", {"/ gone"}})
                             + ingress({"a/shop", "shop.test", {"/pay checkout", "/ web"}})
                             + ingress({"a/till", "till.test", {"/ checkout"}})
                             + master({"a/front", "merged.test", {}, {{"hsts", "perhaps"}}})
                             + minion({"a/one", "merged.test", {"/1 web"}})
                             + minion({"a/two", "merged.test", {"/2 web"}});
        QCOMPARE(problemsIn(yaml), QStringList({"Service missing | Service a/checkout | 2 routes failing",
                                                "Service missing | Service a/gone | Failing: blog.test/",
                                                "Ingress rejected | Ingress a/front | 2 routes not served",
                                                "ingress-nginx annotation ignored | Ingress a/a-solver | "}));
    }

    void aCertificateBreaksEveryRouteOfItsHost()
    {
        const QString yaml = backend("a/web") + tlsSecret("a/tls", "other.test")
                             + ingress({"a/shop", "shop.test", {"/a web", "/b web"}, {}, "tls"})
                             + ingress({"a/blog", "blog.test", {"/ web"}});
        QCOMPARE(problemsIn(yaml), QStringList{"Certificate is for another host | Secret a/tls | 2 routes failing"});
        const Figures figures = figuresOf(Report(analysed(yaml), {}));
        QCOMPARE(QList({figures.hosts, figures.hostsWithErrors, figures.routes, figures.failingRoutes,
                        figures.certificates, figures.badCertificates}),
                 QList<qsizetype>({2, 1, 3, 2, 1, 1}));
    }

    void everyCodeHasATitleOfItsOwn()
    {
        QSet<QString> titles;
        for (const CatalogueEntry &entry : findingCatalogue())
            titles.insert(titleOf(entry.code));
        QCOMPARE(titles.size(), findingCatalogue().size());
    }
};

GATEHOUSE_SUITE(ProblemsTest)

} // namespace gatehouse::test

#include "ProblemsTest.moc"
