#include "ApiClient.h"
#include "ControlPlane.h"
#include "FaultProxy.h"
#include "Kind.h"
#include "Kubeconfig.h"
#include "Manifests.h"
#include "Program.h"
#include "Reflector.h"
#include "Result.h"
#include "Rights.h"
#include "Session.h"
#include "Suite.h"
#include "TestCluster.h"
#include "TokenPlane.h"
#include "Widgets.h"
#include "YamlReader.h"

#include <QByteArray>
#include <QDateTime>
#include <QDialog>
#include <QHash>
#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QLineEdit>
#include <QMap>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopeGuard>
#include <QSet>
#include <QSignalSpy>
#include <QStringList>
#include <QTextBrowser>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <memory>
#include <utility>

namespace gatehouse::test {

using namespace std::chrono_literals;

/// The window and the commands, behind a proxy that breaks things, before a real API server.
class FaultTest : public QObject
{
    Q_OBJECT

    static inline const QString s_virtualServers = R"(apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: virtualservers.k8s.nginx.org}
spec:
  group: k8s.nginx.org
  scope: Namespaced
  names: {kind: VirtualServer, plural: virtualservers}
  versions:
  - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
)";

    TokenPlane m_plane;
    std::unique_ptr<FaultProxy> m_proxy;
    std::unique_ptr<TestWindow> m_shown;
    QStringList m_badges; ///< Each that the window has shown since it was live.
    bool m_wasWritableWhileStale = false;
    int m_changes = 0;

    QString kubeconfig(const QJsonObject &user = {{"token", "alice-token"}}, const QString &name = "main")
    {
        return scratchJson(name, kubeconfigOf(m_plane.cluster(m_proxy->address()), user, name));
    }
    SessionOptions options(const QString &path = {})
    {
        SessionOptions chosen{.cluster = {path.isEmpty() ? kubeconfig() : path}};
        chosen.tuning.reflector.firstBackoff = 50ms;
        chosen.tuning.reflector.longestBackoff = 500ms;
        return chosen;
    }
    QString badge() const { return bannerText(m_shown->window, "freshness"); }
    qsizetype listsOfIngresses() const
    {
        return m_proxy->count(
            [](const SeenRequest &each) { return each.isList() && each.target.contains("/ingresses?"); });
    }

    /// Opens the window, and waits until its watches have settled.
    bool openWindow(const SessionOptions &chosen)
    {
        m_shown = std::make_unique<TestWindow>(chosen);
        if (!catchesUp())
            return false;
        QTest::qWait(1100);
        connect(&m_shown->session, &Session::freshnessChanged, this, [this] {
            m_badges.append(badge());
            m_wasWritableWhileStale |= badge() != "live" && m_shown->session.checkWritable();
        });
        return true;
    }
    /// A change that the window must not miss. It goes past the proxy.
    bool change()
    {
        const QString name = "n" + QString::number(++m_changes);
        std::ignore = m_plane.admin->remove(Kind::Ingress, "shop/n" + QString::number(m_changes - 1));
        return m_plane.admin->apply(ingress({"shop/" + name, name + ".example.com", {"/ web"}})).has_value();
    }
    /// Whether the window becomes live, with the report that a new session past the proxy gives.
    bool catchesUp(const QString &token = "bob-token")
    {
        Session fresh({.cluster = {scratchJson("direct", kubeconfigOf(m_plane.cluster(), {{"token", token}}))}});
        return load(fresh) && eventually([&] {
                   const Session &session = m_shown->session;
                   return badge() == "live" && reportOf(session.analysis()) == reportOf(fresh.analysis());
               });
    }
    bool wentStale() const
    {
        return eventually([this] { return !m_badges.filter("stale since").isEmpty(); }) && !m_wasWritableWhileStale;
    }
    static bool hasHost(const Ran &ran) { return ran.status == 0 && ran.out.contains("shop.example.com"); }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        VERIFY_OK(m_plane.start());
    }
    void init()
    {
        m_proxy = m_plane.newProxy();
        m_badges.clear();
        m_wasWritableWhileStale = false;
    }
    void cleanup() { m_shown.reset(); }

    void aKilledServerComesBackWithItsHistoryGone()
    {
        QVERIFY(openWindow(options()));
        m_plane.plane.stopApiServer();
        QVERIFY(wentStale());
        QVERIFY(m_shown->select("routes", {"shop.example.com"}));
        // The window gets through again only after a change, and a restart that forgets it.
        m_proxy->rule = [](SeenRequest &) { return Fault::status(502); };
        for (const bool changes : {true, false}) {
            const QSignalSpy ready(&m_plane.plane, &ControlPlane::ready);
            m_plane.plane.startApiServer();
            QVERIFY(eventually([&] { return !ready.isEmpty(); }, 2min));
            QVERIFY(!changes || eventually([this] { return change(); }));
            if (changes)
                m_plane.plane.stopApiServer();
        }
        QCOMPARE(m_badges.count("live"), 0);
        m_proxy->rule = {};
        QVERIFY(catchesUp());
        QVERIFY(m_proxy->hasSeenExpiry);
    }

    void silenceIsNoticedAndDatedFromItsStart()
    {
        QVERIFY(Reflector::Tuning().longestSilence <= 85s);
        SessionOptions chosen = options();
        chosen.tuning.reflector.longestSilence =
            qEnvironmentVariableIsSet("GATEHOUSE_REAL_TIME") ? Reflector::Tuning().longestSilence : 4s;
        QVERIFY(openWindow(chosen));
        QDateTime since;
        connect(&m_shown->session, &Session::freshnessChanged, this,
                [&] { since = since.isValid() ? since : m_shown->session.freshness().since; });
        const auto closeWindow = qScopeGuard([this] { m_shown.reset(); });
        m_proxy->silence();
        const QDateTime silenced = QDateTime::currentDateTimeUtc();
        QVERIFY(change());
        QVERIFY(eventually([&] { return since.isValid(); }, 90s));
        QVERIFY(wentStale());
        QVERIFY(since <= silenced);
        QVERIFY(catchesUp());
    }

    void aJumpOfTheClockReplacesEveryConnectionAtOnce()
    {
        const auto slept = std::make_shared<std::atomic<qint64>>(0);
        SessionOptions chosen = options();
        chosen.tuning.wallClock = [slept] { return QDateTime::currentMSecsSinceEpoch() + *slept; };
        QVERIFY(openWindow(chosen));
        const auto read = [this] {
            return await<QJsonObject>([&](const auto &done) {
                m_shown->session.requests()->client().send({.path = "/version"}, this, done);
            });
        };
        VERIFY_OK(read());
        m_proxy->silence();
        QVERIFY(change());
        *slept = 3'600'000;
        QVERIFY(wentStale());
        QVERIFY(catchesUp());
        VERIFY_OK(read());
    }

    void aListCutAnywhereIsNeverTakenForWhole()
    {
        QVERIFY(change());
        auto connection = readConnection({kubeconfig()}).value();
        for (const bool compresses : {false, true}) {
            connection.compresses = compresses;
            // Only a list of over 128 KiB is compressed.
            if (compresses)
                VERIFY_OK(m_plane.admin->apply(ingress(
                    {"shop/large", "large.example.com", {"/ web"}, {{"example.com/filler", QString(140'000, 'x')}}})));
            const qsizetype count = m_plane.admin->get(Kind::Ingress, {})["items"].toArray().size();
            const auto client = ApiClient::create(connection, Access::Audit).value();
            int tries = 0;
            m_proxy->rule = [&](SeenRequest &) { return Fault{.cutAfter = qint64(41) * tries++}; };
            Reflector ingresses(*client, {}, {.watches = false, .startsFromCache = false, .firstBackoff = 0ms},
                                nullptr);
            const QSignalSpy changed(&ingresses, &Reflector::changed);
            const QSignalSpy removed(&ingresses, &Reflector::removed);
            QVERIFY(eventually([&] { return ingresses.isSynced(); }, 2min));
            QVERIFY(tries > 20);
            QCOMPARE(changed.size(), count);
            QCOMPARE(removed.size(), 0);
        }
        m_proxy->rule = {};
        VERIFY_OK(m_plane.admin->remove(Kind::Ingress, "shop/large"));
    }

    void aCompressedAnswerCountsOnlyIfItIsWhole_data()
    {
        // What `printf '{"a":1}' | gzip -n` prints.
        const QByteArray one = QByteArray::fromHex("1f8b0800000000000003ab564a54b232ac0500afac1b5607000000");
        QTest::addColumn<QByteArray>("packed");
        QTest::addColumn<QString>("outcome");
        QTest::newRow("whole") << one << R"({"a":1})";
        QTest::newRow("two streams") << one + one << R"({"a":1}{"a":1})";
        QTest::newRow("no checksum") << one.chopped(8) << "damaged or cut off";
        QTest::newRow("wrong checksum") << one.chopped(8) + QByteArray(8, 'x') << "damaged or cut off";
        QTest::newRow("not gzip") << QByteArray(R"({"a":1})") << "damaged or cut off";
    }
    void aCompressedAnswerCountsOnlyIfItIsWhole()
    {
        QFETCH(const QByteArray, packed);
        QFETCH(const QString, outcome);
        m_proxy->rule = [&](SeenRequest &) {
            return Fault{"HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\nContent-Length: "
                         + QByteArray::number(packed.size()) + "\r\n\r\n" + packed};
        };
        const auto client = ApiClient::create(readConnection({kubeconfig()}).value(), Access::Audit).value();
        QByteArray body;
        QString got;
        client->stream({.path = "/version"}, this,
                       {.received = [&](const QByteArray &chunk) { body += chunk; },
                        .ended = [&](const Result<void> &ended) { got = ended ? body : ended.error().message; }});
        QTRY_VERIFY(!got.isEmpty());
        VERIFY_HAS(got, outcome);
    }

    void aWatchCutAnywhereLosesNothing()
    {
        QVERIFY(openWindow(options()));
        int tries = 0;
        m_proxy->rule = [&](SeenRequest &request) {
            return Fault{.cutAfter = request.target.contains("/ingresses?") ? qint64(131) * tries++ : -1};
        };
        m_proxy->closeAll();
        QVERIFY(change());
        QVERIFY(wentStale());
        QVERIFY(catchesUp());
        QVERIFY(tries > 5);
        m_proxy->rule = {};
    }

    void aCommandRidesOutPassingFaultsAndFailsOnLastingOnes()
    {
        for (const Fault &fault :
             {Fault::status(500), Fault{.cutAfter = 330}, Fault::status(429, "Retry-After: 1\r\n")}) {
            QSet<QByteArray> failed;
            m_proxy->rule = [&](SeenRequest &request) {
                const bool isFirst = !failed.contains(request.target);
                failed.insert(request.target);
                return isFirst ? fault : Fault();
            };
            QVERIFY(hasHost(gatehouse({"report", "--kubeconfig", kubeconfig()})));
        }
        m_proxy->rule = [](SeenRequest &request) {
            return request.target.contains("/secrets?") ? Fault::status(500) : Fault();
        };
        const Ran ran = gatehouse({"report", "--kubeconfig", kubeconfig()});
        VERIFY_STATUS(ran, 2);
        VERIFY_HAS(ran.err, "answered 500");
        QCOMPARE(ran.out, "");
    }

    void serverErrorsAreStaleUntilTheyEnd()
    {
        QVERIFY(openWindow(options()));
        m_proxy->rule = [](SeenRequest &) { return Fault::status(500); };
        m_proxy->closeAll();
        QVERIFY(change());
        QTRY_VERIFY(bannerText(m_shown->window, "trouble").contains("answered 500"));
        QVERIFY(wentStale());
        QDialog *dialog = m_shown->open("change");
        m_proxy->rule = [](SeenRequest &request) { return request.isWatch() ? Fault::status(500) : Fault(); };
        child<QPlainTextEdit>(*dialog, "editor")->setPlainText(ingress({"shop/late", "late.example.com", {"/ web"}}));
        QVERIFY(press(*dialog, "preview"));
        QTRY_VERIFY(bannerText(*dialog, "message").contains("not live"));
        QVERIFY(!child<QPushButton>(*dialog, "commit")->isEnabled());
        m_proxy->rule = {};
        QVERIFY(catchesUp());
        QTRY_VERIFY(child<QPushButton>(*dialog, "commit")->isEnabled());
    }

    void aPreviewWaitsForPodsThatAreStillLoading()
    {
        VERIFY_OK(m_plane.admin->apply(R"(apiVersion: v1
kind: ReplicationController
metadata: {name: slow, namespace: shop}
spec: {template: {metadata: {labels: {app: slow}}, spec: {containers: [{name: main, image: "slow:1"}]}}}
)"));
        m_proxy->rule = [](SeenRequest &request) { return Fault{.isHeld = request.target.contains("/pods?")}; };
        m_shown = std::make_unique<TestWindow>(options());
        QVERIFY(m_shown->select("workloads", {"rc shop/slow"}));
        QDialog *roll = m_shown->open("roll");
        QVERIFY(roll && eventually([&] { return roll->findChild<QLineEdit *>("image"); }));
        child<QLineEdit>(*roll, "image")->setText("slow:2");
        QDialog *edit = m_shown->open("change");
        child<QPlainTextEdit>(*edit, "editor")->setPlainText(ingress({"shop/early", "early.example.com", {"/ web"}}));
        QVERIFY(press(*roll, "preview") && press(*edit, "preview"));
        QTest::qWait(1000);
        QVERIFY(m_shown->session.analysis()->state.isLoading());

        m_proxy->rule = {};
        m_proxy->release();
        for (const QDialog *dialog : {roll, edit}) {
            QVERIFY(eventually([&] { return !child<QPlainTextEdit>(*dialog, "diff")->toPlainText().isEmpty(); }));
            const QString effect = child<QTextBrowser>(*dialog, "effect")->toPlainText();
            QVERIFY2(!effect.contains("loading"), qPrintable(effect));
        }
        QVERIFY(child<QPushButton>(*edit, "commit")->isEnabled());
        VERIFY_OK(m_plane.admin->remove(Kind::ReplicationController, "shop/slow"));
    }

    void retryAfterIsObeyed()
    {
        QVERIFY(openWindow(options()));
        QList<qint64> times;
        m_proxy->rule = [&](SeenRequest &request) {
            if (request.target.contains("/ingresses?"))
                times.append(request.timeMs);
            return request.target.contains("/ingresses?") && times.size() == 1
                       ? Fault::status(429, "Retry-After: 2\r\n")
                       : Fault();
        };
        m_proxy->closeAll();
        QVERIFY(change());
        QVERIFY(wentStale());
        QVERIFY(catchesUp());
        QVERIFY2(times.value(1) - times.value(0) >= 1990, QByteArray::number(times.value(1) - times.value(0)));
        m_proxy->rule = {};
    }

    void anExpiredTokenIsRenewed_data()
    {
        QTest::addColumn<QString>("way");
        for (const char *way : {"plugin", "tokenFile", "token"})
            QTest::newRow(way) << way;
    }
    void anExpiredTokenIsRenewed()
    {
        QFETCH(const QString, way);
        const QString tally = scratchFile("tally", "");
        const auto logInAs = [&](const QByteArray &token) {
            const QByteArray file = scratchFile("token", token).toUtf8();
            const QByteArray script =
                "echo >> " + tally.toUtf8() + printCredential({{"token", QString("$(cat " + file + ')')}});
            return kubeconfig(way == "plugin" ? pluginUser("login", script)
                                              : QJsonObject{{way, QString(way == "token" ? token : file)}});
        };
        QVERIFY(openWindow(options(logInAs("alice-token"))));
        m_proxy->rule = [](SeenRequest &request) {
            request.headers.replace("alice-token", "expired");
            return Fault();
        };
        m_proxy->closeAll();
        QVERIFY(change());
        QTRY_VERIFY(bannerText(m_shown->window, "trouble").contains("does not accept the credentials"));
        QVERIFY(wentStale());
        QTest::qWait(700);
        QVERIFY2(readFile(tally).size() <= 3, "Each run of a plugin may open a browser");
        logInAs("bob-token");
        m_shown->session.start();
        QVERIFY(catchesUp());
    }

    void rightsAreTakenAwayAndGivenBack()
    {
        const auto grant = [this](const QString &resources, const QString &verbs = "list, watch") {
            return m_plane.admin->apply(QString(R"(apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: nobody}
rules:
- {apiGroups: [apps, networking.k8s.io, discovery.k8s.io], resources: ["*"], verbs: [list, watch]}
- {apiGroups: [""], resources: [pods, events, replicationcontrollers], verbs: [list, watch]}
- {apiGroups: [""], resources: [%1], verbs: [%2]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: nobody}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: nobody}
subjects: [{kind: User, name: nobody}]
)")
                                            .arg(resources, verbs));
        };
        VERIFY_OK(grant("services, secrets"));
        SessionOptions chosen = options(kubeconfig({{"token", "nobody-token"}}));
        chosen.tuning.reflector.longestSilence = 3s;
        QVERIFY(openWindow(chosen));
        VERIFY_OK(grant("services"));
        QVERIFY(m_shown->select("secrets", {"shop/tls", "not visible to you"}));
        QVERIFY(catchesUp("nobody-token"));

        // With a list and no watch, it polls.
        VERIFY_OK(grant("services, secrets", "list"));
        QVERIFY(m_shown->select("secrets", {"shop/tls", "valid"}));
        QTRY_VERIFY(bannerText(m_shown->window, "notice").contains("You may not watch"));
        VERIFY_OK(m_plane.admin->apply(tlsSecret("shop/later", "later.example.com")));
        QVERIFY(catchesUp());
    }

    void aWriteWhoseReplyIsLostIsSentOnceAndReadBack()
    {
        const auto isWrite = [](const SeenRequest &request) {
            return request.method != "GET" && request.target.contains("/ingresses")
                   && !request.target.contains("dryRun");
        };
        m_proxy->rule = [&](SeenRequest &request) { return Fault{.cutAfter = isWrite(request) ? 0 : -1}; };
        const QString file = scratchFile("once.yaml", ingress({"shop/once", "once.example.com", {"/ web"}}).toUtf8());
        for (const QStringList &words :
             {QStringList{"-f", file}, {"--delete", "ingress/shop/once", "--allow-disruptive"}}) {
            m_proxy->seen.clear();
            VERIFY_STATUS(gatehouse(QStringList{"apply", "--yes", "--kubeconfig", kubeconfig()} + words), 0);
            QCOMPARE(m_proxy->count(isWrite), 1);
            QVERIFY(std::any_of(std::ranges::find_if(m_proxy->seen, isWrite), m_proxy->seen.end(),
                                [](const SeenRequest &later) {
                                    return later.method == "GET" && later.target.endsWith("/ingresses/once");
                                }));
            QCOMPARE(m_plane.admin->get(Kind::Ingress, "shop/once").isEmpty(), words.first() == "--delete");
        }
        m_proxy->rule = {};
    }

    void aRedirectIsNotFollowed()
    {
        const auto elsewhere = m_plane.newProxy();
        for (const int code : {301, 302, 307, 308}) {
            m_proxy->rule = [&](SeenRequest &request) {
                return Fault::status(code, "Location: " + elsewhere->address().toUtf8() + request.target + "\r\n");
            };
            VERIFY_HAS(gatehouse({"report", "--kubeconfig", kubeconfig()}).err, "follows no redirect");
        }
        QVERIFY(elsewhere->seen.isEmpty());
    }

    void twoContextsNeverShareAConnection()
    {
        Session alice(options());
        Session bob(options(kubeconfig({{"token", "bob-token"}}, "second")));
        for (Session *session : {&alice, &bob, &alice, &bob}) {
            VERIFY_OK(load(*session));
            const auto name =
                await<QString>([&](const auto &done) { askIdentity(session->requests()->client(), this, done); });
            QCOMPARE(name.value(), session == &alice ? "alice" : "bob");
        }
        QHash<int, QSet<QByteArray>> users;
        for (const SeenRequest &request : std::as_const(m_proxy->seen))
            users[request.connection].insert(request.header("Authorization"));
        QVERIFY2(users.size() < m_proxy->seen.size(), "Connections are reused");
        QVERIFY(std::ranges::all_of(users, [](const QSet<QByteArray> &tokens) { return tokens.size() == 1; }));
    }

    void aBadEventCostsARelistAndAMessage_data()
    {
        QTest::addColumn<QByteArray>("event");
        QTest::addColumn<QString>("words");
        QTest::newRow("not JSON") << QByteArray("{\"type\": \xff\n") << "not valid JSON";
        QTest::newRow("wrong type") << QByteArray("{\"type\":\"ADDED\",\"object\":{\"metadata\":{\"name\":7}}}\n")
                                    << "must be a string";
        QTest::newRow("deep") << QByteArray(100'000, '[') + '\n' << "not valid JSON";
        QTest::newRow("huge") << QByteArray(maxObjectBytes + 1, ' ') << "larger than 32 MiB";
    }
    void aBadEventCostsARelistAndAMessage()
    {
        QFETCH(const QByteArray, event);
        QFETCH(const QString, words);
        QVERIFY(openWindow(options()));
        const qsizetype lists = listsOfIngresses();
        QCOMPARE(m_proxy->inject("/ingresses?", event), 1);
        QVERIFY(change());
        QVERIFY(wentStale());
        QVERIFY(catchesUp());
        QCOMPARE(listsOfIngresses(), lists + 1);
        VERIFY_HAS(bannerText(m_shown->window, "notice"), words);
    }

    void anOptionalGroupThatFailsIsABlindSpot()
    {
        for (const auto &[status, reason] : {std::pair(403, "forbidden"), {503, "unavailable"}}) {
            m_proxy->rule = [code = status](SeenRequest &request) {
                return request.target.startsWith("/apis/k8s.nginx.org") ? Fault::status(code) : Fault();
            };
            const Ran ran = gatehouse({"report", "--kubeconfig", kubeconfig(), "-o", "json"});
            QVERIFY2(hasHost(ran), ran.all());
            QMap<QString, QString> spots;
            for (const QJsonValue spot : ran.json()["blindSpots"].toArray())
                spots.insert(spot["kind"].toString(), spot["reason"].toString());
            QCOMPARE(spots.value("VirtualServer"), reason);
        }
        m_shown = std::make_unique<TestWindow>(options());
        QVERIFY(eventually([this] { return badge() == "live"; }));
        QVERIFY(m_shown->session.analysis()->state.hidden(Kind::VirtualServer));
        // A group that has only older versions of our kinds hides nothing.
        m_proxy->rule = [](SeenRequest &request) {
            return request.target.startsWith("/apis/extensions") ? Fault::status(503) : Fault();
        };
        QVERIFY(catchesUp());
        QCOMPARE(gatehouse({"report", "--kubeconfig", kubeconfig(), "-o", "json"}).json()["blindSpots"], QJsonArray());
    }

    void anObjectThatCannotBeDecodedIsAFinding()
    {
        const QString definition =
            "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/virtualservers.k8s.nginx.org";
        const auto server = [](const QString &name, const QString &host) {
            return "{apiVersion: k8s.nginx.org/v1, kind: VirtualServer, metadata: {name: " + name
                   + ", namespace: shop}, spec: {host: " + host + "}}\n---\n";
        };
        const auto isTold = [](const QJsonObject &report) {
            return std::ranges::any_of(report["findings"].toArray(), [](const QJsonValue &finding) {
                return finding["code"] == "object-unreadable" && finding["name"] == "shop/odd";
            });
        };
        VERIFY_OK(m_plane.admin->apply(s_virtualServers));
        const auto setHost = [this](const QByteArray &json) {
            return m_plane.admin->patch(Kind::VirtualServer, "shop/odd", "{\"spec\": {\"host\": " + json + "}}");
        };
        const QString both = server("good", "good.example.com") + server("odd", "odd.example.com");
        QVERIFY(eventually([&] { return m_plane.admin->apply(both).has_value(); }));
        VERIFY_OK(setHost("7"));
        const Ran ran = gatehouse({"report", "--kubeconfig", kubeconfig(), "-o", "json"});
        QVERIFY2(hasHost(ran) && ran.out.contains("good.example.com") && isTold(ran.json()), ran.all());
        VERIFY_STATUS(gatehouse({"snapshot", "--kubeconfig", kubeconfig(), "--out", scratchPath("odd.json")}), 0);
        QVERIFY(isTold(gatehouse({"report", "--from", scratchPath("odd.json"), "-o", "json"}).json()));
        const Ran fromFile =
            gatehouse({"report", "--from", scratchFile("odd.yaml", "---\n" + server("odd", "7").toUtf8())});
        VERIFY_STATUS(fromFile, 2);
        VERIFY_HAS(fromFile.err, "odd.yaml:2: spec.host");

        QVERIFY(openWindow(options()));
        const auto windowTells = [&] { return isTold(reportOf(m_shown->session.analysis())); };
        QVERIFY(windowTells());
        VERIFY_OK(setHost("\"odd.example.com\""));
        QVERIFY(eventually([&] { return !windowTells(); }));
        VERIFY_OK(setHost("8"));
        QVERIFY(eventually(windowTells));
        QVERIFY(!m_shown->session.analysis()->host("odd.example.com"));
        VERIFY_OK(m_plane.admin->remove(Kind::VirtualServer, "shop/odd"));
        QVERIFY(eventually([&] { return !windowTells(); }));
        QCOMPARE(m_badges.filter("stale"), QStringList());
        VERIFY_OK(m_plane.admin->send("DELETE", definition));
        QVERIFY(eventually([&] { return !m_plane.admin->send("GET", definition); }));
    }

    void aCustomResourceThatAppearsLaterIsRead()
    {
        SessionOptions chosen = options();
        chosen.tuning.rediscovery = 300ms;
        QVERIFY(openWindow(chosen));
        VERIFY_OK(m_plane.admin->apply(s_virtualServers));
        QVERIFY(eventually([this] {
            return m_plane.admin
                ->apply("apiVersion: k8s.nginx.org/v1\nkind: VirtualServer\n"
                        "metadata: {name: v, namespace: shop}\nspec: {host: virtual.example.com}")
                .has_value();
        }));
        QVERIFY(m_shown->select("routes", {"virtual.example.com"}));
        QVERIFY(catchesUp());
        VERIFY_OK(m_plane.admin->send(
            "DELETE", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/virtualservers.k8s.nginx.org"));
        QVERIFY(eventually([this] { return m_shown->session.apiVersionOf(Kind::VirtualServer).isEmpty(); }));
        QVERIFY(catchesUp());
    }
};

GATEHOUSE_SUITE(FaultTest)

} // namespace gatehouse::test

#include "FaultTest.moc"
