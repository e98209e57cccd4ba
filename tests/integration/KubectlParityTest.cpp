#include "ControlPlane.h"
#include "Kubectl.h"
#include "KubectlApply.h"
#include "Manifests.h"
#include "Object.h"
#include "Program.h"
#include "RandomObjects.h"
#include "Suite.h"
#include "TestCluster.h"
#include "ThreeWayMerge.h"
#include "Writer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QMap>
#include <QRegularExpression>
#include <QSet>
#include <QStringList>
#include <QVariant>

#include <algorithm>
#include <functional>
#include <memory>
#include <utility>

namespace gatehouse::test {

/// Twin objects of every kind get the same history from kubectl. Then Gatehouse applies a file to the one, and kubectl
/// to the other.
class KubectlParityTest : public QObject
{
    Q_OBJECT

    static inline const QString ours = "twin-ours";
    static inline const QString theirs = "twin-theirs";

    struct Twins {
        Kind kind;
        bool wasServerSide = false;
        QJsonObject file;
    };

    ControlPlane m_plane{{}};
    std::unique_ptr<Admin> m_admin;
    QString m_kubeconfig;
    Kubectl m_kubectl;
    QString m_suffix;
    int m_round = 0;
    QMap<QString, int> m_applied; ///< How often ours went through, by kind and by the kind of apply.

    [[nodiscard]] ObjectKey keyOf(Kind kind, const QString &side) const
    {
        if (infoOf(kind).scope == Scope::Cluster)
            return {{}, side + m_suffix};
        return {side, nameOf(kind).toLower() + m_suffix};
    }

    [[nodiscard]] QJsonObject fileFor(const Twins &twins, const QString &side) const
    {
        const ObjectKey key = keyOf(twins.kind, side);
        QJsonObject file = withField(twins.file, {"metadata", "name"}, key.name);
        if (!key.namespaceName.isEmpty())
            file = withField(file, {"metadata", "namespace"}, side);
        return twins.kind == Kind::Event ? withField(file, {"involvedObject", "namespace"}, side) : file;
    }

    [[nodiscard]] QStringList filesFor(const QList<Twins *> &group, const QStringList &sides) const
    {
        QJsonArray files;
        for (const Twins *twins : group) {
            for (const QString &side : sides)
                files.append(fileFor(*twins, side));
        }
        return fileFlag(files);
    }

    /// Without its side's name, what the server keeps for itself, and what a rolling update keeps for its undo.
    [[nodiscard]] QJsonObject comparable(Kind kind, const QString &side) const
    {
        QJsonObject object = writablePartOf(m_admin->get(kind, keyOf(kind, side).toString()));
        for (const QString &name : object.value("metadata")["annotations"].toObject().keys().filter("gatehouse/"))
            object = withField(object, {"metadata", "annotations", name}, QJsonValue::Undefined);
        object =
            withField(object, {"metadata", "annotations", "deployment.kubernetes.io/revision"}, QJsonValue::Undefined);
        // They are a set, and kubectl sometimes overlooks a new order.
        QStringList finalizers = object.value("metadata")["finalizers"].toVariant().toStringList();
        finalizers.sort();
        object = withField(object, {"metadata", "finalizers"}, QJsonArray::fromStringList(finalizers));
        return QJsonDocument::fromJson(QJsonDocument(object).toJson().replace(side.toUtf8(), "twin")).object();
    }

    [[nodiscard]] bool hasThisRound(Kind kind, const QString &side) const
    {
        return comparable(kind, side).value("metadata")["annotations"]["round"] == QString::number(m_round);
    }

    void drawFiles(QList<Twins> &all, RandomObjects &random)
    {
        ++m_round;
        for (Twins &twins : all)
            twins.file =
                withField(random.manifest(twins.kind), {"metadata", "annotations", "round"}, QString::number(m_round));
    }

    /// An object that the server refuses stays as it is, and kubectl goes on.
    void applyWithKubectl(QList<Twins> &all, const QStringList &sides, bool forces,
                          const std::function<bool(const Twins &)> &isServerSide)
    {
        QList<Twins *> clientSide;
        QList<Twins *> serverSide;
        for (Twins &twins : all)
            (isServerSide(twins) ? serverSide : clientSide).append(&twins);
        if (!clientSide.isEmpty())
            m_kubectl(QStringList{"apply"} + filesFor(clientSide, sides));
        if (!serverSide.isEmpty())
            m_kubectl(
                QStringList{"apply", "--server-side", forces ? "--force-conflicts=true" : "--force-conflicts=false"}
                + filesFor(serverSide, sides));
        for (Twins &twins : all) {
            if (hasThisRound(twins.kind, theirs))
                twins.wasServerSide = serverSide.contains(&twins);
        }
    }

    void editByHand(QList<Twins> &all, RandomObjects &random)
    {
        QList<Twins *> annotated;
        QList<Twins *> withVariable;
        for (Twins &twins : all) {
            if (random.below(3) == 0) {
                const bool isCustom = twins.file["apiVersion"].toString().startsWith("k8s.nginx.org");
                m_kubectl(QStringList{"patch", isCustom ? "--type=merge" : "--type=strategic", "-p",
                                      QJsonDocument(random.patch(twins.kind)).toJson()}
                          + filesFor({&twins}, {ours, theirs}));
            }
            if (random.below(2) == 0)
                annotated.append(&twins);
            if (twins.file.value("spec")["template"].isObject() && random.below(3) > 0)
                withVariable.append(&twins);
        }
        m_kubectl(QStringList{"annotate", "--overwrite", random.below(2) == 0 ? "b=noted" : "by-hand=noted"}
                  + filesFor(annotated, {ours, theirs}));
        for (const QString &side : {ours, theirs}) {
            QStringList names;
            for (const Twins *twins : std::as_const(withVariable))
                names.append(infoOf(twins->kind).plural + '/' + keyOf(twins->kind, side).name);
            m_kubectl(QStringList{"set", "env", "-n", side, m_round % 2 == 0 ? "B=set" : "BY_HAND=set"} + names);
        }
    }

    [[nodiscard]] QString differenceIn(const Twins &twins) const
    {
        const QJsonObject left = comparable(twins.kind, ours);
        const QJsonObject right = comparable(twins.kind, theirs);
        if (left == right)
            return {};
        return nameOf(twins.kind)
               + ", ours: " + QJsonDocument(mergePatchBetween(right, left)).toJson(QJsonDocument::Compact)
               + "\nkubectl's: " + QJsonDocument(mergePatchBetween(left, right)).toJson(QJsonDocument::Compact) + '\n';
    }

    QString applyOurs(QList<Twins> &all, bool forces)
    {
        const QList<Twins> before = all;
        applyWithKubectl(all, {theirs}, forces, [](const Twins &twins) { return twins.wasServerSide; });
        for (const Twins &twins : before) {
            QStringList command{"apply", "--yes", "--allow-disruptive", "--kubeconfig", m_kubeconfig};
            if (forces)
                command.append("--force-conflicts");
            const Ran ran = gatehouse(command + fileFlag(QJsonArray{fileFor(twins, ours)}));
            if (const QString difference = differenceIn(twins); !difference.isEmpty())
                return "After our apply: " + difference + ran.all();
            if ((ran.status == 0) != hasThisRound(twins.kind, theirs))
                return "Another exit status than kubectl's: " + ran.all();
            m_applied[nameOf(twins.kind)] += ran.status == 0 ? 1 : 0;
            m_applied[twins.wasServerSide ? "server-side" : "client-side"] += ran.status == 0 ? 1 : 0;
        }
        return {};
    }

    QString counterexample(quint32 seed)
    {
        RandomObjects random(seed);
        const auto eitherWay = [&](const Twins &) { return random.below(2) == 0; };
        m_suffix = '-' + QString::number(m_round);
        QList<Twins> all;
        for (const KindInfo &info : allKinds()) {
            if (!isCertManagerKind(info.kind))
                all.append({info.kind});
        }
        // With no history, ours creates the object.
        for (int rounds = static_cast<int>(seed % 4); rounds > 0; --rounds) {
            drawFiles(all, random);
            applyWithKubectl(all, {ours, theirs}, true, eitherWay);
            editByHand(all, random);
        }
        drawFiles(all, random);
        if (const QString found = applyOurs(all, random.below(2) == 0); !found.isEmpty())
            return found;
        drawFiles(all, random);
        applyWithKubectl(all, {ours, theirs}, random.below(2) == 0, eitherWay);
        QString differences;
        for (const Twins &twins : std::as_const(all))
            differences += differenceIn(twins);
        return differences.isEmpty() ? QString() : "After kubectl's next apply: " + differences;
    }

    /// "parent.list=key" for each list that kubectl merges by a key, and likewise for each that we do.
    static void collectMergeKeys(const QJsonObject &schemas, const QString &field, const QJsonValue &schema,
                                 QSet<QString> &ofServer, QSet<QString> &ofOurs)
    {
        const QString reference = schema["$ref"].toString(schema["allOf"][0]["$ref"].toString());
        const QJsonObject properties = schemas[reference.section('/', -1)]["properties"].toObject();
        for (const QString &name : properties.keys()) {
            const QJsonValue property = properties[name];
            const bool isMerged = property["x-kubernetes-patch-strategy"].toString().contains("merge");
            const QString key = isMerged ? property["x-kubernetes-patch-merge-key"].toString() : QString();
            if (name == "status")
                continue;
            if (property["type"] != "array") {
                collectMergeKeys(schemas, name, property, ofServer, ofOurs);
                continue;
            }
            ofServer.insert(field + '.' + name + '=' + key);
            ofOurs.insert(field + '.' + name + '=' + mergeKeyOf(field, name));
            if (isMerged)
                collectMergeKeys(schemas, name, property["items"], ofServer, ofOurs);
        }
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        REQUIRE_PROGRAMS(Kubectl::checkProgram());
        VERIFY_OK(bringUp(m_plane));
        m_admin = std::make_unique<Admin>(m_plane);
        m_kubeconfig = m_plane.kubeconfigFor("operator").value();
        m_kubectl = Kubectl(m_kubeconfig);
        QString definitions;
        for (const KindInfo &info : allKinds()) {
            if (info.apiVersions.first().startsWith("k8s.nginx.org/"))
                definitions += QString(R"(apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: %1.k8s.nginx.org}
spec:
  group: k8s.nginx.org
  scope: Namespaced
  names: {kind: %2, plural: %1}
  versions:
  - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
---
)")
                                   .arg(info.plural, info.name);
        }
        VERIFY_OK(m_admin->apply(definitions + namespaceNamed(ours) + namespaceNamed(theirs)));
        VERIFY_STATUS(m_kubectl({"wait", "--for=condition=Established", "crd", "--all"}), 0);
    }

    void ourApplyLeavesWhatKubectlsLeavesAndSoDoesItsNext_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < std::max(qEnvironmentVariableIntValue("GATEHOUSE_SEEDS"), 6); ++seed)
            QTest::addRow("%d", seed) << seed;
    }
    void ourApplyLeavesWhatKubectlsLeavesAndSoDoesItsNext()
    {
        QFETCH(const int, seed);
        const QString found = counterexample(seed);
        QVERIFY2(found.isEmpty(), qUtf8Printable(found));
    }

    void thoseAppliesWentThroughForEveryKind()
    {
        const qsizetype onlyRead = std::ranges::count_if(allKinds(), isCertManagerKind, &KindInfo::kind);
        QCOMPARE(m_applied.size(), allKinds().size() - onlyRead + 2);
        for (const auto &[what, count] : m_applied.asKeyValueRange())
            QVERIFY2(count >= 2, qPrintable(what));
    }

    void theMergeKeysAreThoseOfTheServersSchema()
    {
        QSet<QString> ofServer;
        QSet<QString> ofOurs;
        for (const KindInfo &info : allKinds()) {
            const QString version = info.apiVersions.first();
            if (isCustomKind(info.kind) || isCertManagerKind(info.kind))
                continue;
            const auto document =
                m_admin->send("GET", (version == "v1" ? "/openapi/v3/api/" : "/openapi/v3/apis/") + version);
            VERIFY_OK(document);
            const QJsonObject schemas = document->value("components")["schemas"].toObject();
            const QString name = schemas.keys().filter(QRegularExpression("\\.v1\\." + info.name + '$')).value(0);
            QVERIFY2(!name.isEmpty(), qPrintable(info.name));
            collectMergeKeys(schemas, {}, QJsonObject{{"$ref", name}}, ofServer, ofOurs);
        }
        QVERIFY(ofServer.contains("containers.ports=containerPort"));
        QCOMPARE((ofServer - ofOurs).values(), QStringList());
        QCOMPARE((ofOurs - ofServer).values(), QStringList());
    }
};

GATEHOUSE_SUITE(KubectlParityTest)

} // namespace gatehouse::test

#include "KubectlParityTest.moc"
