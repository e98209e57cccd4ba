#include "Controllers.h"
#include "Folders.h"
#include "Kubectl.h"
#include "Manifests.h"
#include "ObjectDiff.h"
#include "Suite.h"
#include "Terraform.h"
#include "TestCluster.h"
#include "Tool.h"
#include "Writer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>

namespace gatehouse::test {

/// The real OpenTofu and the real Kubernetes provider, on the lab.
class TerraformTest : public QObject
{
    Q_OBJECT

    TestLab m_lab;
    QString m_folder;

    Result<QByteArray> tofu(const QStringList &arguments)
    {
        return runTool({findInstalled("tofu"),
                        QStringList{"-chdir=" + m_folder} + arguments + QStringList{"-no-color"},
                        {{"KUBE_CONFIG_PATH", m_lab.lab.kubeconfig()}, {"TF_CLI_CONFIG_FILE", "/dev/null"}},
                        std::chrono::minutes(4)});
    }

    /// The path of its JSON.
    QString plan(const QStringList &flags = {})
    {
        const auto made = tofu(QStringList{"plan", "-out=tfplan"} + flags).and_then([&](const QByteArray &) {
            return tofu({"show", "-json", "-plan=tfplan"});
        });
        if (!made)
            qFatal("%s", errorOf(made).constData());
        return scratchFile("plan.json", *made);
    }

    Ran preview(const QStringList &flags)
    {
        return m_lab.gatehouse({"preview", "-f", plan(flags), "--fail-on", "disruptive"});
    }

    /// Without what the cluster allots, and with a zero the same as nothing.
    static QJsonValue comparable(const QJsonValue &value)
    {
        QJsonArray items;
        for (const QJsonValue item : value.toArray())
            items.append(comparable(item));
        QJsonObject members;
        for (const QString &name : value.toObject().keys()) {
            const QJsonValue inner = comparable(value[name]);
            const bool isZero = inner == QJsonObject() || (name == "runAsNonRoot" && inner == false);
            if (!name.startsWith("clusterIP") && !name.contains("kubernetes.io/revision")
                && !name.startsWith("deprecated.") && !(isZero && name != "emptyDir"))
                members.insert(name, inner);
        }
        return value.isArray() ? items : value.isObject() ? members : value;
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        REQUIRE_PROGRAMS(Kubectl::checkProgram());
        const QString tools =
            QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/gatehouse/repository-tools";
        REQUIRE_PROGRAMS(checkInstalled({tools + "/bin/tofu"}));
        VERIFY_OK(m_lab.start());
        m_folder = folderWith({{"main.tf", readFile(sourcePath("tests/cases/terraform/main.tf"))}});
        VERIFY_OK(tofu({"init", "-plugin-dir=" + tools + "/plugins"}));
    }

    void whatWeDeriveIsWhatTheProviderWrites()
    {
        const auto read = readTerraformPlan(TextFile::read(plan()).value());
        VERIFY_OK(read);
        QVERIFY2(read->unread.isEmpty(), qPrintable(read->unread.value(0).describe().toString()));
        const Kubectl kubectl(m_lab.lab.kubeconfig());
        QList<QJsonObject> derived;
        for (const QByteArray &line : read->manifests.text.trimmed().split('\n')) {
            const QByteArray unmasked = QByteArray(line).replace("(sensitive value)", "canary-token-one");
            const Ran defaulted =
                kubectl({"create", "--dry-run=server", "-o", "json", "-f", scratchFile("derived.json", unmasked)});
            VERIFY_STATUS(defaulted, 0);
            derived.append(defaulted.json());
        }
        QCOMPARE(derived.size(), 11);
        VERIFY_OK(tofu({"apply", "-auto-approve"}));
        QStringList differences;
        for (const QJsonObject &ours : derived) {
            const ObjectKey key{ours["metadata"]["namespace"].toString(), ours["metadata"]["name"].toString()};
            const QJsonObject theirs =
                comparable(contentOf(m_lab.admin->get(*kindCalled(ours["kind"].toString()), key.toString())))
                    .toObject();
            if (const QJsonObject own = comparable(contentOf(ours)).toObject(); own != theirs)
                differences.append(key.toString() + '\n' + objectDiff(own, theirs));
        }
        QVERIFY2(differences.isEmpty(), qPrintable(differences.join('\n')));
        QTRY_VERIFY_WITH_TIMEOUT(m_lab.gatehouse({"trace", "http://terraform.test/"}).out.contains("It is proxied"),
                                 60000);
    }

    void aStateIsAStateHoweverItWasSaved()
    {
        const QByteArray state = tofu({"show", "-json"}).value();
        const QJsonObject report = reportFrom(scratchFile("state.json", state)).json();
        QCOMPARE(report["hosts"][1]["routes"][0]["expectedFrom"][0]["kind"], "ReplicationController");
        QCOMPARE(unreadIn(report), "");
        QStringEncoder powerShell(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        const QString pretty = QString(QJsonDocument::fromJson(state).toJson()).replace("\n", "\r\n");
        QCOMPARE(reportFrom(scratchFile("saved.json", powerShell(pretty))).json()["hosts"], report["hosts"]);
        const QByteArray reordered =
            "{\"values\": " + QJsonDocument(QJsonDocument::fromJson(state)["values"].toObject()).toJson()
            + R"(, "format_version": "1.0"})";
        QCOMPARE(reportFrom(scratchFile("reordered.json", reordered)).json()["hosts"], report["hosts"]);
        VERIFY_HAS(m_lab.gatehouse({"preview", "-f", scratchPath("state.json")}).err, "Give it with --from");
    }

    void whatIsNoJsonGetsTheCommand()
    {
        VERIFY_STATUS(preview({}), 0);
        for (const QString name : {"", "/main.tf", "/tfplan", "/terraform.tfstate"})
            VERIFY_HAS(reportFrom(m_folder + name).err, "terraform show -json tfplan");
    }

    void anUpdateReplacesNoPodAndShowsNothingSensitive()
    {
        const Ran ran = preview({"-var=release=two", "-var=token=canary-token-two"});
        VERIFY_STATUS(ran, 0);
        VERIFY_HAS(ran.out, "ReplicationController default/web replaces no pod");
        QVERIFY2(!ran.all().contains("canary") && !ran.all().contains(QByteArray("canary").toBase64()), ran.all());

        const Kubectl kubectl(m_lab.lab.kubeconfig());
        const QStringList pods{"get", "pods",    "-n", "default",
                               "-l",  "app=web", "-o", "jsonpath={..annotations.release}"};
        VERIFY_OK(tofu({"apply", "-auto-approve", "-var=release=two"}));
        QCOMPARE(kubectl(pods).out, "one one");
        VERIFY_OK(tofu({"apply", "-auto-approve"}));
    }

    void aReplacementIsAGap()
    {
        // The provider cannot change the spec of its pods in place.
        const Ran ran = preview({"-var=image=web:2"});
        VERIFY_STATUS(ran, 1);
        VERIFY_HAS(ran.out,
                   "In the gap while Terraform replaces ReplicationController default/web: http://terraform.test/");
    }

    void whatIsKnownOnlyAfterApplyIsUncertain()
    {
        const Ran ran = preview({"-var=seed=second", "-var=host_follows_seed=true"});
        VERIFY_STATUS(ran, 1);
        VERIFY_HAS(ran.out, "spec.rules.host of Terraform kubernetes_ingress_v1.front is known only after apply");
        QVERIFY(!ran.out.contains("Disruptive"));
    }

    void aPlanIsJudgedAgainstItsOwnStateAndNeverApplied()
    {
        const QString path = plan({"-var=service=absent"});
        QCOMPARE(gatehouse({"preview", "--from", path, "-f", path, "-o", "json"}).json()["disruptive"], true);
        VERIFY_HAS(problemsIn(reportFrom(path).json()), "service-missing default/front");
        const QJsonObject before = m_lab.admin->get(Kind::Ingress, "default/front");
        const Ran applied = m_lab.gatehouse({"apply", "-f", path, "--yes", "--allow-disruptive"});
        VERIFY_STATUS(applied, 2);
        VERIFY_HAS(applied.err, "for Terraform to apply");
        QCOMPARE(m_lab.admin->get(Kind::Ingress, "default/front")["spec"], before["spec"]);
        VERIFY_HAS(preview({"-destroy"}).out, "terraform.test/ of Ingress default/front is removed");
    }

    void anEncryptedSecretIsNeverWritten()
    {
        const QStringList file =
            fileFlag(manifest("v1", "Secret", "default/keys", "stringData: {a: 'ENC[AES256_GCM,data:YQ==]'}")
                     + namespaceNamed("beside"));
        const QJsonObject before = m_lab.admin->get(Kind::Secret, "default/keys");
        VERIFY_STATUS(m_lab.gatehouse(QStringList{"apply", "--yes", "--allow-disruptive"} + file), 1);
        VERIFY_STATUS(m_lab.gatehouse(QStringList{"apply", "--yes", "--allow-disruptive", "--skip-other-kinds"} + file),
                      0);
        QCOMPARE(m_lab.admin->get(Kind::Secret, "default/keys"), before);
    }
};

GATEHOUSE_SUITE(TerraformTest)

} // namespace gatehouse::test

#include "TerraformTest.moc"
