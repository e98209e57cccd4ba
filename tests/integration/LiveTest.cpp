#include "ControlPlane.h"
#include "Kind.h"
#include "Manifests.h"
#include "Program.h"
#include "RandomEstate.h"
#include "Reflector.h"
#include "Suite.h"
#include "TestCluster.h"
#include "YamlWriter.h"

#include <QByteArray>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <csignal>

namespace gatehouse::test {

class LiveTest : public QObject
{
    Q_OBJECT

    TestLab m_lab;

    /// What `kubectl get KINDS -A -o yaml` prints: one List, each item with its type.
    QByteArray dump()
    {
        QJsonArray items;
        for (const KindInfo &info : allKinds()) {
            for (const QJsonValue item : m_lab.admin->get(info.kind, {}).value("items").toArray()) {
                QJsonObject object = item.toObject();
                object["apiVersion"] = info.apiVersions.first();
                object["kind"] = info.name;
                items.append(object);
            }
        }
        return toYaml({{"apiVersion", "v1"}, {"kind", "List"}, {"items", items}}).toUtf8();
    }

    static QJsonObject withoutSource(const Ran &ran)
    {
        QJsonObject report = ran.json();
        report.remove("source");
        return report;
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        VERIFY_OK(m_lab.start());
    }

    void aClusterAndItsDumpGiveTheSameReport()
    {
        VERIFY_OK(m_lab.admin->apply(namespaceNamed("red") + namespaceNamed("blue")));
        QVERIFY(holdsForSeeds(
            [this](quint32 seed) {
                QString yaml = RandomEstate(seed).pieces().join("");
                yaml.remove(QRegularExpression("  (uid|creationTimestamp): .*\n"));
                if (const auto applied = m_lab.admin->apply(yaml); !applied)
                    return applied.error().message;
                const Ran offline = gatehouse({"report", "-o", "json", "--from", scratchFile("dump.yaml", dump())});
                const Ran live = m_lab.gatehouse({"report", "-o", "json"});
                const bool agree =
                    withoutSource(live) == withoutSource(offline) && live.json()["hosts"].toArray().size() > 5;
                return agree ? QString() : live.all() + offline.all();
            },
            6));
    }

    void theReflectorPagesAndFollows()
    {
        Reflector services(m_lab.admin->client(), {.kind = Kind::Service}, {.startsFromCache = false, .pageSize = 2},
                           nullptr);
        QTRY_VERIFY(services.isSynced());
        const qsizetype count = m_lab.admin->get(Kind::Service, {})["items"].toArray().size();
        QVERIFY(count > 6);
        QCOMPARE(services.objects().size(), count);
        VERIFY_OK(m_lab.admin->apply(backend("docs/extra")));
        QTRY_VERIFY(services.objects().contains({"docs", "extra"}));
    }

    void whatIsForbiddenIsABlindSpot()
    {
        VERIFY_OK(m_lab.admin->apply(R"(apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: viewer}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
subjects: [{kind: User, name: viewer}]
)"));
        QString text;
        QTRY_VERIFY((text = m_lab.gatehouse({"report", "--as", "viewer"}).all()).contains("cafe.example.com"));
        VERIFY_HAS(text, "Secret objects are not visible to you");
        QVERIFY(!text.contains("secret-missing"));
    }

    void aKilledLabLeavesNothingBehind()
    {
        Program lab({"lab", "--headless"});
        QVERIFY2(lab.says("The lab is ready"), lab.sofar().all());
        const QString kubeconfig = lab.sofar().out.trimmed().section('\n', 0, 0);
        VERIFY_STATUS(gatehouse({"report", "--kubeconfig", kubeconfig}), 0);
        QStringList children;
        for (const QString &id : QDir("/proc").entryList({"[0-9]*"})) {
            QFile status("/proc/" + id + "/status");
            if (status.open(QIODevice::ReadOnly)
                && status.readAll().contains("PPid:\t" + QByteArray::number(lab.processId()) + '\n'))
                children.append(id);
        }
        QVERIFY(children.size() >= 3);
        lab.stop();
        const auto runs = [](const QString &id) {
            return QFileInfo("/proc/" + id + "/exe").symLinkTarget().startsWith('/');
        };
        QTRY_VERIFY(std::ranges::none_of(children, runs));
        QVERIFY(!QFileInfo(kubeconfig).dir().exists());
    }
};

GATEHOUSE_SUITE(LiveTest)

} // namespace gatehouse::test

#include "LiveTest.moc"
