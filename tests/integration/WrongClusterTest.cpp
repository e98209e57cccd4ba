#include "ChildProcess.h"
#include "ControlPlane.h"
#include "FaultProxy.h"
#include "Kind.h"
#include "Manifests.h"
#include "Program.h"
#include "Rollouts.h"
#include "Suite.h"
#include "TokenPlane.h"
#include "Widgets.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QStringList>
#include <QTreeView>

#include <chrono>
#include <memory>

namespace gatehouse::test {

/// Two clusters behind one address, as with a tunnel. Nothing but the clusters themselves tells them apart.
class WrongClusterTest : public QObject
{
    Q_OBJECT

    TokenPlane m_staging;
    TokenPlane m_production;
    std::unique_ptr<TunnelProxy> m_toStaging;
    std::unique_ptr<TunnelProxy> m_toProduction;
    int m_files = 0;

    QString kubeconfigThrough(const TunnelProxy &tunnel, const QString &context, const QString &user = "alice")
    {
        const QJsonObject cluster{{"server", m_staging.server.toString()},
                                  {"insecure-skip-tls-verify", true},
                                  {"proxy-url", "http://" + tunnel.hostAndPort()}};
        return scratchJson(QString("tunnel-%1.json").arg(++m_files),
                           kubeconfigOf(cluster, {{"token", user + "-token"}}, context));
    }
    static Ran run(const QString &kubeconfig, const QStringList &arguments)
    {
        return gatehouse(arguments, {"KUBECONFIG=" + kubeconfig});
    }
    static QString latestId()
    {
        return gatehouse({"history", "-o", "json"}).json().value("changes")[0]["id"].toString();
    }
    /// Creates the Ingress shop/NAME in staging, and deletes it through this kubeconfig.
    Ran deleteInStaging(const QString &kubeconfig, const QString &name)
    {
        if (const auto made = m_staging.admin->apply(ingress({"shop/" + name, name + ".test", {"/ web"}})); !made)
            return {.err = made.error().message};
        return run(kubeconfig, {"apply", "--delete", "ingress/" + name, "-n", "shop", "--yes", "--allow-disruptive"});
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        VERIFY_OK(m_staging.start());
        VERIFY_OK(m_production.start());
        m_toStaging = std::make_unique<TunnelProxy>(m_staging.port());
        m_toProduction = std::make_unique<TunnelProxy>(m_production.port());
    }

    void theHistoryFollowsTheClusterAndNotItsNameOrAddress()
    {
        VERIFY_STATUS(deleteInStaging(kubeconfigThrough(*m_toStaging, "tunnel"), "debug"), 0);
        const QString id = latestId();
        QVERIFY(!id.isEmpty());

        const QString production = kubeconfigThrough(*m_toProduction, "tunnel");
        VERIFY_STATUS(run(production, {"undo", "--yes"}), 1);
        const Ran byId = run(production, {"undo", id, "--yes"});
        VERIFY_STATUS(byId, 1);
        VERIFY_HAS(byId.err, "not known to be the same cluster");
        QVERIFY(m_production.admin->get(Kind::Ingress, "shop/debug").isEmpty());

        const QString direct = m_staging.plane.kubeconfigFor("admin").value();
        for (const QString &kubeconfig : {production, direct}) {
            TestWindow shown({.cluster = {kubeconfig}});
            QVERIFY(shown.select("routes", {"shop.example.com"}));
            const QTreeView &history = shown.page("changes");
            if (kubeconfig == direct)
                QTRY_VERIFY(textOf(history).contains("shop/debug"));
            else
                QVERIFY(!eventually([&] { return textOf(history).contains("shop/debug"); }, std::chrono::seconds(1)));
        }
        VERIFY_STATUS(run(direct, {"undo", "--yes"}), 0);
        QVERIFY(!m_staging.admin->get(Kind::Ingress, "shop/debug").isEmpty());
    }

    void aUserWhoMayNotSeeKubeSystemIsMatchedByContext()
    {
        const QString binding = R"(apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: nobody, namespace: shop}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin}
subjects: [{apiGroup: rbac.authorization.k8s.io, kind: User, name: nobody}]
)";
        VERIFY_OK(m_staging.admin->apply(binding));
        VERIFY_OK(m_production.admin->apply(binding));
        const QString staging = kubeconfigThrough(*m_toStaging, "staging", "nobody");
        VERIFY_STATUS(deleteInStaging(staging, "own"), 0);
        const QStringList undo{"undo", "-n", "shop", "--yes", "--allow-disruptive"};
        VERIFY_STATUS(run(kubeconfigThrough(*m_toProduction, "production", "nobody"), undo), 1);
        QVERIFY(m_production.admin->get(Kind::Ingress, "shop/own").isEmpty());
        VERIFY_STATUS(run(staging, undo), 0);
        QVERIFY(!m_staging.admin->get(Kind::Ingress, "shop/own").isEmpty());
    }

    void aPrintedCommandReachesItsClusterFromAShellThatPointsElsewhere()
    {
        const QString staging = kubeconfigThrough(*m_toStaging, "it's $(staging)");
        const QString production = kubeconfigThrough(*m_toProduction, "production");
        const auto paste = [&](const Ran &ran, const QString &verb) {
            const QString printed = QRegularExpression("gatehouse " + verb + ".*").match(ran.all()).captured();
            ChildProcess shell(SIGKILL);
            shell.start("env", {"KUBECONFIG=" + production, "PATH=" + QCoreApplication::applicationDirPath(), "/bin/sh",
                                "-c", "exec " + printed + " --yes --allow-disruptive"});
            eventually([&] { return shell.state() == QProcess::NotRunning; });
            return !printed.isEmpty() && shell.exitCode() == 0;
        };
        const QString file = scratchFile("pasted.yaml", ingress({"shop/pasted", "pasted.test", {"/ web"}}).toUtf8());
        const Ran applied = run(production, {"apply", "-f", file, "--yes", "--kubeconfig", staging});
        VERIFY_STATUS(applied, 0);
        VERIFY_HAS(applied.err, R"(--context 'it'\''s $(staging)')");
        QVERIFY(paste(applied, "undo"));
        QVERIFY(m_staging.admin->get(Kind::Ingress, "shop/pasted").isEmpty());

        VERIFY_OK(m_staging.admin->apply(document(workloadNamed("app", 1, Kind::Deployment))));
        const Ran paused = run(production, {"rollout", "pause", "deploy/app", "--yes", "--kubeconfig", staging});
        VERIFY_STATUS(paused, 0);
        for (const QString verb : {"resume", "abort"})
            VERIFY_HAS(paused.out, "gatehouse rollout " + verb + " deploy/app -n default --context 'it'");
    }
};

GATEHOUSE_SUITE(WrongClusterTest)

} // namespace gatehouse::test

#include "WrongClusterTest.moc"
