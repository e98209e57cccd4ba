#include "ApiCatalog.h"
#include "ApplyRun.h"
#include "Change.h"
#include "ChangeDialog.h"
#include "ChangeFlow.h"
#include "Consent.h"
#include "ControlPlane.h"
#include "History.h"
#include "Kind.h"
#include "Manifest.h"
#include "Manifests.h"
#include "ObjectDiff.h"
#include "Preview.h"
#include "Recovery.h"
#include "Result.h"
#include "Session.h"
#include "Suite.h"
#include "TestCluster.h"
#include "TestKeyring.h"
#include "Undoability.h"
#include "Widgets.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QSignalSpy>
#include <QString>
#include <QStringList>

#include <memory>

namespace gatehouse::test {

/// The decisions that the dialog and the command share, against a real API server.
class ChangeFlowTest : public QObject
{
    Q_OBJECT

    using FlowState = ChangeFlow::State;

    TestLab m_lab;
    TestKeyring m_keyring;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<ChangeFlow> m_flow;
    QString m_error;
    ApplyOutcome m_outcome;

    static QString configMap(const QString &name, const QString &value)
    {
        return QString(
                   "{apiVersion: v1, kind: ConfigMap, metadata: {name: %1, namespace: default}, data: {a: %2}}\n---\n")
            .arg(name, value);
    }
    static QString networkPolicy(const QString &type)
    {
        return QString(
                   "{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, "
                   "metadata: {name: fence, namespace: default}, spec: {podSelector: {}, policyTypes: [%1]}}\n---\n")
            .arg(type);
    }
    static ChangeSource sourceOf(const QString &yaml, const QStringList &deletions = {})
    {
        return fixedSource(readChange({{"test", yaml.toUtf8()}}, deletions, "default"));
    }
    QString valueOf(const QString &name)
    {
        return m_lab.admin->get(Kind::ConfigMap, "default/" + name).value("data")["a"].toString();
    }

    bool comesToRestAs(FlowState state)
    {
        eventually([this] { return m_flow->state() == FlowState::Idle || m_flow->state() == FlowState::Previewed; });
        return m_flow->state() == state;
    }
    bool previews(const ChangeSource &source)
    {
        m_flow->startPreview(source);
        return comesToRestAs(FlowState::Previewed);
    }
    bool applies()
    {
        m_outcome = {.kind = ApplyOutcome::Kind::Refused};
        m_flow->apply();
        return comesToRestAs(FlowState::Idle) && m_outcome.kind == ApplyOutcome::Kind::Applied;
    }
    bool previewsUndoOf(const QString &id)
    {
        const auto entry = entryToRecover(*m_session, Recovery::Undo, id);
        return entry && previews(recoverySource(*m_session, *entry, Recovery::Undo));
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        REQUIRE_PROGRAMS(TestKeyring::checkPrograms());
        VERIFY_OK(m_keyring.start());
        VERIFY_OK(m_lab.start());
        m_session = std::make_unique<Session>(m_lab.options());
        VERIFY_OK(load(*m_session));
    }
    void init()
    {
        m_error.clear();
        m_flow = std::make_unique<ChangeFlow>(*m_session);
        connect(m_flow.get(), &ChangeFlow::failed, this, [this](const Error &error) { m_error = error.message; });
        connect(m_flow.get(), &ChangeFlow::finished, this,
                [this](const ApplyOutcome &outcome) { m_outcome = outcome; });
    }
    void cleanup() { m_flow.reset(); }
    void cleanupTestCase() { m_session.reset(); }

    void aChangeIsPreviewedAppliedAndUndone()
    {
        QVERIFY(previews(sourceOf(configMap("plain", "one"))));
        QVERIFY(m_flow->hasAnythingToApply() && !m_flow->isRisky());
        QCOMPARE(valueOf("plain"), QString());
        QVERIFY(applies());
        QCOMPARE(valueOf("plain"), "one");

        QVERIFY(previewsUndoOf(m_outcome.id));
        QVERIFY(applies());
        QCOMPARE(valueOf("plain"), QString());
    }

    void onlyACurrentPreviewIsApplied()
    {
        const ChangeSource source = sourceOf(configMap("never", "one"));
        QVERIFY(!applies());
        QVERIFY(previews(source));
        m_flow->dropPreview();
        QVERIFY(!applies());

        QVERIFY(previews(source));
        QVERIFY(!previews(sourceOf("# nothing")));
        VERIFY_HAS(m_error, "holds no object");
        QVERIFY(!applies());

        ChangeFlow looking(*m_session, ChangeFlow::Purpose::PreviewOnly);
        looking.startPreview(source);
        QVERIFY(eventually([&] { return looking.state() == FlowState::Previewed; }));
        looking.apply();
        QCOMPARE(looking.state(), FlowState::Previewed);
        QCOMPARE(valueOf("never"), QString());
    }

    void eachObjectionNeedsItsOwnConsent()
    {
        VERIFY_OK(m_lab.admin->apply(configMap("owned", "theirs"), "argocd-controller"));
        const ChangeSource source =
            sourceOf(configMap("owned", "ours") + networkPolicy("Egress"), {"service/coffee/coffee"});
        QVERIFY(previews(source));
        QCOMPARE(m_flow->objection(), Objection::SkippedKinds);

        m_flow->setConsent({.toSkippingKinds = true});
        QCOMPARE(m_flow->state(), FlowState::Idle);
        QVERIFY(previews(source));
        QVERIFY(m_flow->preview().unjudged.isEmpty());
        QCOMPARE(m_flow->objection(), Objection::OverruledManagers);

        m_flow->setConsent({.toSkippingKinds = true, .toOverruling = true});
        QCOMPARE(m_flow->objection(), Objection::Disruption);
        QVERIFY(!applies());
        VERIFY_HAS(m_error, "needs --allow-disruptive");
        QCOMPARE(valueOf("owned"), "theirs");

        m_flow->setConsent({.toDisruption = true, .toSkippingKinds = true, .toOverruling = true});
        QVERIFY(previews(source));
        QVERIFY(m_flow->isRisky());
        QVERIFY(applies());
        QCOMPARE(valueOf("owned"), "ours");
    }

    void losingASecretNeedsTheConsentToADisruption()
    {
        const Undoability undoability{.losesSecrets = true};
        QCOMPARE(firstObjection(Preview(), undoability, Consent()), Objection::LostSecrets);
        QVERIFY(!firstObjection(Preview(), undoability, {.toDisruption = true}));
    }

    void noConsentDeletesANamespace()
    {
        m_flow->setConsent({.toDisruption = true, .toSkippingKinds = true, .toOverruling = true});
        QVERIFY(previews(sourceOf({}, {"namespace/docs"})));
        QVERIFY(!m_flow->objection());
        QVERIFY(!applies());
        VERIFY_HAS(m_error, "does not delete a Namespace");
    }

    void aLeftOutObjectThatTheClusterHasIsHarmless()
    {
        const TextFile fence{"test", networkPolicy("Ingress").remove("---\n").toUtf8()};
        VERIFY_OK(m_lab.admin->send("POST", "/apis/networking.k8s.io/v1/namespaces/default/networkpolicies",
                                    fence.toObject().value()));
        QVERIFY(previews(sourceOf(configMap("fenced", "one") + networkPolicy("Ingress"))));
        QVERIFY(!m_flow->isRisky());
        QVERIFY(previews(sourceOf(configMap("fenced", "one") + networkPolicy("Egress"))));
        QVERIFY(m_flow->isRisky());
    }

    void anEditAfterThePreviewLeadsToANewOneButAStatusUpdateDoesNot()
    {
        VERIFY_OK(m_lab.admin->apply(ingress({"docs/edited", "edited.test", {"/ manual"}})));
        QVERIFY(eventually([this] { return m_session->analysis()->host("edited.test") != nullptr; }));
        m_flow->setConsent({.toDisruption = true});
        QVERIFY(previews(sourceOf(ingress({"docs/edited", "edited.test", {"/ manual", "/more manual"}}))));
        VERIFY_OK(m_lab.admin->patch(Kind::Ingress, "docs/edited", R"({"metadata": {"labels": {"team": "docs"}}})"));
        const QJsonObject theirs = contentOf(m_lab.admin->get(Kind::Ingress, "docs/edited"));
        const QSignalSpy outdated(m_flow.get(), &ChangeFlow::outdated);
        QVERIFY(!applies());
        QCOMPARE(outdated.size(), 1);
        QCOMPARE(m_flow->state(), FlowState::Previewed);
        VERIFY_HAS(m_flow->outdatedBecause(), "Ingress docs/edited has changed since the preview");
        QCOMPARE(contentOf(m_lab.admin->get(Kind::Ingress, "docs/edited")), theirs);

        VERIFY_OK(m_lab.admin->send(
            "PATCH", pathOf({Kind::Ingress, {"docs", "edited"}}) + "/status",
            QJsonDocument::fromJson(R"({"status": {"loadBalancer": {"ingress": [{"ip": "192.0.2.1"}]}}})").object(),
            "application/merge-patch+json"));
        QVERIFY(applies());
        const QJsonObject written = m_lab.admin->get(Kind::Ingress, "docs/edited");
        QCOMPARE(written["spec"]["rules"][0]["http"]["paths"].toArray().size(), 2);
    }

    void anUndoWithNothingToWriteIsRecordedOnlyOnRequest()
    {
        const ChangeSource source = sourceOf(configMap("gone", "one"));
        QVERIFY(previews(source) && applies());
        const QString id = m_outcome.id;
        QVERIFY(previews(source));
        QVERIFY(!m_flow->hasAnythingToApply());

        VERIFY_OK(m_lab.admin->remove(Kind::ConfigMap, "default/gone"));
        QVERIFY(previewsUndoOf(id));
        QVERIFY(m_flow->hasAnythingToApply() && !m_flow->preview().writesAnything());
        QCOMPARE(History().find(id).value().state, JournalEntry::State::Applied);
        QVERIFY(applies());
        QCOMPARE(History().find(id).value().state, JournalEntry::State::Undone);
    }

    void theCommandsYesDoesNotCoverANewPreview_data()
    {
        QTest::addColumn<QString>("output");
        QTest::addColumn<bool>("showsNewPreview");
        QTest::newRow("text") << "text" << true;
        QTest::newRow("JSON has one document") << "json" << false;
    }
    void theCommandsYesDoesNotCoverANewPreview()
    {
        QFETCH(const QString, output);
        QFETCH(const bool, showsNewPreview);
        VERIFY_OK(m_lab.admin->apply(configMap("raced", "first")));
        QProcess terminal;
        terminal.start("python3", {"-c", "import os, pty, sys; sys.exit(os.WEXITSTATUS(pty.spawn(sys.argv[1:])))",
                                   QCoreApplication::applicationDirPath() + "/gatehouse", "apply", "--force-conflicts",
                                   "--kubeconfig", m_lab.lab.kubeconfig(), "-o", output, "-f",
                                   scratchFile("raced.yaml", configMap("raced", "ours").toUtf8())});
        QString shown;
        QVERIFY(eventually([&] { return shown.append(terminal.readAll()).contains("[y/N]"); }));
        VERIFY_OK(m_lab.admin->apply(configMap("raced", "meanwhile")));
        terminal.write("y\n");
        QVERIFY(eventually([&] { return terminal.state() == QProcess::NotRunning; }));

        const QString answer = terminal.readAll();
        VERIFY_HAS(answer, "has changed since the preview");
        QCOMPARE(answer.contains("a: meanwhile"), showsNewPreview);
        QCOMPARE(terminal.exitCode(), 1);
        QCOMPARE(valueOf("raced"), "meanwhile");
    }

    void theDialogUndoesTheEditThatItHasJustApplied()
    {
        VERIFY_OK(m_lab.admin->apply(configMap("typo", "before")));
        const QJsonObject stored = m_lab.admin->get(Kind::ConfigMap, "default/typo");
        const auto dialog = std::make_unique<ChangeDialog>(*m_session, nullptr);
        dialog->show();
        dialog->edit(EditableText{configMap("typo", "after"), {{{Kind::ConfigMap, {"default", "typo"}}, stored}}});
        QVERIFY(press(*dialog, "commit"));
        QVERIFY(eventually([&] { return bannerText(*dialog, "message").startsWith("Applied"); }));
        QCOMPARE(valueOf("typo"), "after");

        QVERIFY(press(*dialog, "undoThis"));
        QVERIFY(press(*dialog, "commit"));
        QVERIFY(eventually([&] { return bannerText(*dialog, "message").startsWith("Applied"); }));
        QCOMPARE(valueOf("typo"), "before");
    }
};

GATEHOUSE_SUITE(ChangeFlowTest)

} // namespace gatehouse::test

#include "ChangeFlowTest.moc"
