#include "ClusterWatch.h"
#include "ControlPlane.h"
#include "Kind.h"
#include "PodTemplate.h"
#include "PodWatch.h"
#include "RolloutDriver.h"
#include "RolloutProposal.h"
#include "Rollouts.h"
#include "Session.h"
#include "Suite.h"
#include "TestCluster.h"
#include "Workloads.h"

#include <QJsonObject>
#include <QString>

#include <algorithm>
#include <chrono>
#include <memory>
#include <optional>
#include <vector>

namespace gatehouse::test {

/// Kills a driver after its first write, another after its second, and so on, each beside a ReplicaSet that selects
/// the same pods. A second driver then resumes or aborts.
class RolloutKillTest : public QObject
{
    Q_OBJECT

    static constexpr int replicas = 2;

    struct Trial {
        Trial(Admin &admin, const QJsonObject &workload) : subject(admin, workload) {}

        Subject subject;
        std::unique_ptr<PodWatch> neighbour;
        QJsonObject wanted;
        std::unique_ptr<RolloutDriver> driver;
        std::optional<RolloutOutcome> outcome;
        int writes = 0;
        bool wasKilled = false;
    };

    TestLab m_lab;
    std::unique_ptr<Session> m_session;

    std::unique_ptr<Trial> prepare(const QString &name, bool changesSelector)
    {
        const QJsonObject workload = workloadNamed(name, replicas);
        auto trial = std::make_unique<Trial>(*m_lab.admin, workload);
        QJsonObject set = withValueAt(workloadNamed(name, 1, Kind::Deployment), "/kind", "ReplicaSet");
        set = m_lab.admin->send("POST", "/apis/apps/v1/namespaces/default/replicasets", set).value();
        trial->neighbour = std::make_unique<PodWatch>(m_lab.admin->client(), "default", "app=" + name,
                                                      valueAt(set, "/metadata/uid").toString());
        trial->wanted = withImage(workload, "web:2");
        if (changesSelector)
            trial->wanted = withValueAt(withValueAt(trial->wanted, "/spec/selector/track", "two"),
                                        "/spec/template/metadata/labels/track", "two");
        return trial;
    }

    RolloutDriver &newDriver(Trial &trial)
    {
        trial.driver = RolloutDriver::create(m_lab.admin->client(), trial.subject.ref);
        connect(trial.driver.get(), &RolloutDriver::finished, this,
                [&trial](const RolloutOutcome &outcome) { trial.outcome = outcome; });
        return *trial.driver;
    }

    void start(Trial &trial, int lastWrite, void (RolloutDriver::*then)())
    {
        QVERIFY(trial.subject.settle());
        QVERIFY(eventually([&] { return trial.neighbour->ready() == 1; }));
        trial.neighbour->startOver();
        const RolloutRequest request{
            .workload = trial.subject.ref, .wanted = trial.wanted, .times = {.settle = std::chrono::milliseconds(100)}};
        const auto proposal =
            await<RolloutProposal>([&](const auto &done) { proposeRollout(*m_session, request, this, done); });
        VERIFY_OK(proposal);
        const auto count = [=, this, &trial] {
            if (++trial.writes != lastWrite)
                return;
            // Nothing of it runs again: no timer, no watch, and no release of its claim.
            trial.wasKilled = true;
            trial.driver->disconnect(this);
            for (QObject *part : trial.driver->findChildren<QObject *>())
                part->blockSignals(true);
            trial.driver.release()->deleteLater();
            (newDriver(trial).*then)();
        };
        connect(&newDriver(trial), &RolloutDriver::wrote, this, count);
        trial.driver->start(*proposal);
    }

    static QString judge(Trial &trial, bool aborts)
    {
        using enum RolloutOutcome::Kind;
        const QString name = trial.subject.ref.key.name;
        if (!eventually([&] { return trial.outcome.has_value(); }, std::chrono::minutes(3))
            || !trial.outcome->isSuccess())
            return name + ": " + trial.outcome.value_or(RolloutOutcome()).message + '\n';
        // After the last write there is nothing left to abort.
        const bool isNew = !aborts || trial.outcome->kind != Aborted;
        QString faults = trial.subject.faults(isNew ? "web:2" : "web:1");
        const QJsonObject spec = withImage(trial.subject.original, isNew ? "web:2" : "web:1")["spec"].toObject();
        const QJsonObject stored = trial.subject.stored();
        if (aborts && trial.wasKilled && trial.outcome->kind == Completed)
            faults += name + ": it went on\n";
        if (isNew && trial.subject.pods->created.size() != replicas)
            faults += name + ": it created " + QString::number(trial.subject.pods->created.size()) + " pods\n";
        if (stored["spec"]["template"]["spec"] != spec["template"]["spec"]
            || stored["spec"]["selector"] != valueAt(isNew ? trial.wanted : trial.subject.original, "/spec/selector")
            || stored["spec"]["template"]["metadata"]["labels"]
                   != valueAt(isNew ? trial.wanted : trial.subject.original, "/spec/template/metadata/labels"))
            faults += name + ": its spec is not what was wanted\n";
        if (trial.neighbour->fewestReady != 1 || !trial.neighbour->created.isEmpty())
            faults += name + ": its neighbour's pods have changed\n";
        return faults;
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        VERIFY_OK(m_lab.start());
        SessionOptions options = m_lab.options();
        options.mode = ClusterWatch::Mode::ReadOnce;
        m_session = std::make_unique<Session>(options);
        VERIFY_OK(load(*m_session));
    }

    void noPodIsLostWhereverTheDriverDies_data()
    {
        QTest::addColumn<bool>("changesSelector");
        QTest::newRow("image") << false;
        QTest::newRow("selector") << true;
    }

    void noPodIsLostWhereverTheDriverDies()
    {
        QFETCH(const bool, changesSelector);
        const QString prefix = QTest::currentDataTag();
        const auto whole = prepare(prefix, changesSelector);
        start(*whole, 0, nullptr);
        QCOMPARE(judge(*whole, false), QString());
        QVERIFY(whole->writes >= (changesSelector ? 13 : 9));

        std::vector<std::unique_ptr<Trial>> trials;
        for (int at = 0; at < 2 * whole->writes; ++at)
            trials.push_back(prepare(QString("%1-%2-%3").arg(prefix, at % 2 == 0 ? "resume" : "abort").arg(at / 2 + 1),
                                     changesSelector));
        for (int at = 0; at < std::ssize(trials); ++at)
            start(*trials[at], at / 2 + 1, at % 2 == 0 ? &RolloutDriver::resume : &RolloutDriver::abort);
        QString faults;
        for (int at = 0; at < std::ssize(trials); ++at)
            faults += judge(*trials[at], at % 2 == 1);
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
        // Under load a new pod may have settled before it is first seen, which saves one write.
        QVERIFY(std::ranges::count_if(trials, [](const auto &trial) { return !trial->wasKilled; }) <= 2);
    }
};

GATEHOUSE_SUITE(RolloutKillTest)

} // namespace gatehouse::test

#include "RolloutKillTest.moc"
