#include "Analysis.h"
#include "Annotations.h"
#include "Directive.h"
#include "Globals.h"
#include "Grammar.h"
#include "Host.h"
#include "IngressSteps.h"
#include "IngressTuning.h"
#include "Manifests.h"
#include "Object.h"
#include "Pod.h"
#include "Program.h"
#include "RandomEstate.h"
#include "Reader.h"
#include "Reads.h"
#include "Release.h"
#include "Remarks.h"
#include "Render.h"
#include "Rendering.h"
#include "Route.h"
#include "Shared.h"
#include "State.h"
#include "Step.h"
#include "Steps.h"
#include "Suite.h"
#include "Tuning.h"

#include <QByteArray>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QStringList>

#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace gatehouse::test {

class RenderTest : public QObject
{
    Q_OBJECT

    /// Every directive's name and depth, by a reader that shares nothing with the writer.
    static QStringList skeletonOf(const QString &text)
    {
        QStringList names;
        QString first;
        int depth = 0;
        for (qsizetype at = 0; at < text.size(); ++at) {
            const QChar letter = text[at];
            if (letter == '#') {
                at = text.indexOf('\n', at);
            } else if (letter == ';' || letter == '{' || letter == '}') {
                depth -= letter == '}' ? 1 : 0;
                names.append(QString::number(depth) + std::exchange(first, {}) + letter);
                depth += letter == '{' ? 1 : 0;
            } else if (!QString(" \t\r\n").contains(letter)) {
                const bool isQuoted = letter == '"' || letter == '\'';
                const qsizetype start = at;
                for (at += isQuoted ? 1 : 0;
                     at < text.size() && !(isQuoted ? QString(letter) : " \t\r\n;{").contains(text[at]); ++at)
                    at += text[at] == '\\' ? 1 : 0;
                first = first.isEmpty() ? text.mid(start, at - start) : first;
                at -= isQuoted ? 0 : 1;
            }
        }
        return names << QString::number(depth);
    }

private slots:
    void plusOutputIsAsReviewed_data()
    {
        QTest::addColumn<QString>("name");
        for (const QFileInfo &file : QDir(sourcePath("tests/nginx/plus")).entryInfoList({"*.yaml"}))
            QTest::newRow(qPrintable(file.baseName())) << file.baseName();
    }
    void plusOutputIsAsReviewed()
    {
        QFETCH(const QString, name);
        const QString base = sourcePath("tests/nginx/plus/" + name);
        const StringMap flags{{"nginx-plus", "true"},
                              {"nginx-configmaps", "default/settings"},
                              {"enable-app-protect", "true"},
                              {"rules", name == "legacy" ? "legacy" : "current"}};
        const Ptr<Analysis> analysis = analysed(QString::fromUtf8(readFile(base + ".yaml")), flags);
        QByteArray text;
        for (const Configuration::File &file : render(*analysis, RenderOptions::likeController(*analysis)).files)
            text += "## " + file.path.toUtf8() + '\n' + configText(file.lines);
        if (QFile golden(base + ".conf");
            qEnvironmentVariableIsSet("GATEHOUSE_UPDATE_GOLDEN") && golden.open(QIODevice::WriteOnly))
            golden.write(text);
        QCOMPARE(QString::fromUtf8(text).split('\n'), QString::fromUtf8(readFile(base + ".conf")).split('\n'));
    }

    // Validation would stop most of this text, so it is put in behind validation's back.
    void noTextBreaksOutOfItsDirective()
    {
        const QString yaml = backend("tea") + tlsSecret("tls", "a.test") + master({"m", "a.test", {}, {}, "tls"})
                             + minion({"one", "a.test", {"/one tea"}});
        const State state = stateOf(yaml);
        const auto counterexample = [&](quint32 seed) -> QString {
            RandomEstate random(seed);
            Analysis analysis = *analysed(state, {{"nginx-plus", "true"}});
            const auto attack = [&] {
                return random.hostileText() + random.oneOf({";", "\";", "';", "\n", "}", "\\\";"}) + " intruder "
                       + random.hostileText();
            };
            const auto spoilt = [&](const QString &name) {
                AnnotationLayer layer{{Kind::Ingress, {"default", name}}};
                for (const AnnotationSpec &spec : annotationTable()) {
                    if (!spec.name.endsWith("-snippets") && random.below(2) == 0)
                        layer.values[spec.name] =
                            spec.grammar == Grammar::Bool ? "true" : random.oneOf({"", "serviceName=tea "}) + attack();
                }
                return layer;
            };
            auto config = std::make_shared<NginxConfig>(NginxConfig{ObjectKey{"default", attack()}});
            for (const char *key : {"default-server-return", "real-ip-header", "set-real-ip-from", "resolver-addresses",
                                    "ssl-protocols", "add-header", "keepalive-timeout"})
                config->values[key] = attack();
            analysis.globals.config = Shared<NginxConfig>(config);
            analysis.globals.defaultAnswer = config->get("default-server-return");

            // No rule would let such values through, so they are translated without one.
            const RuleContext context{state, analysis.settings, {}, analysis.globals, analysis.clock};
            Reads reads;
            Reader read(context, analysis, reads);
            Remarks remarks;
            const AnnotationLayer ofMaster = spoilt("m");
            const auto serverTuning =
                std::make_shared<const IngressTuning>(ofMaster, std::nullopt, read.globals.config, Release());
            const auto routeTuning =
                std::make_shared<const IngressTuning>(spoilt("one"), ofMaster, read.globals.config, Release());
            Host host = analysis.hosts.first();
            host.tuning = Shared<Tuning>(serverTuning);
            host.steps = IngressSteps(*serverTuning, {}, remarks, read).ofServer(host);
            Route route = host.routes.first();
            route.tuning = Shared<Tuning>(routeTuning);
            route.steps = IngressSteps(*routeTuning, {}, remarks, read).ofLocations();
            route.steps.append(Rewrite{attack(), {attack()}, attack()});
            for (QString *text : {&host.name, &route.path, &route.location, &route.upstream, &route.endpoints.first()})
                *text = attack();
            route.isQuoted = random.below(2) == 0;
            route.rewritePrefix = attack();
            route.healthCheck = share(Probe{.path = attack(), .headers = {{attack(), attack()}}});
            host.setGroups({share(RouteGroup{.routes = {route}})});

            RenderOptions options = RenderOptions::likeController(analysis);
            Rendering rendering{analysis, options};
            std::vector<Directive> blocks{upstreamBlock(rendering, route), serverBlock(rendering, host)};
            blocks.insert(blocks.end(), rendering.definitions.begin(), rendering.definitions.end());
            options.extras = blocks;
            options.setAside = {host.owner};
            options.layout = RenderOptions::Layout::OneFile;
            const QString text = QString::fromUtf8(configText(render(analysis, options).files.first().lines));
            const QStringList skeleton = skeletonOf(text);
            const bool holds = text.contains("intruder") && skeleton.last() == "0"
                               && skeleton.filter("intruder").isEmpty()
                               && skeleton.filter("proxy_pass;") == QStringList(2, "3proxy_pass;");
            return holds ? QString() : skeleton.join('\n') + '\n' + text;
        };
        QVERIFY(holdsForSeeds(counterexample, 300));
        QVERIFY(skeletonOf("a \"b; c\" d; intruder e;").contains("0intruder;"));
    }

    void writesStandInsAndLeavesOtherFilesAlone()
    {
        const QByteArray yaml =
            withKeys(backend("tea") + tlsSecret("tls", "a.test") + ingress({"a", "a.test", {"/ tea"}, {}, "tls"}));
        const QString out = scratchPath("rendered");
        scratchFile("rendered/conf.d/mine.conf", "mine");
        VERIFY_STATUS(
            gatehouse({"render", "--from", scratchFile("one.yaml", yaml), "--out", out, "--http-port", "8000"}), 0);
        VERIFY_HAS(readFile(out + "/conf.d/default-a.conf"), "listen 127.0.0.1:8000;");
        const QByteArray keyLine = readFile(out + "/secrets/default_tls.pem").trimmed().split('\n').rbegin()[2];
        QCOMPARE(keyLine.size(), 64);
        QVERIFY(!yaml.contains(keyLine));

        VERIFY_STATUS(gatehouse({"render", "--from", scratchFile("two.yaml", backend("tea").toUtf8()), "--out", out}),
                      0);
        QCOMPARE(QDir(out + "/conf.d").entryList(QDir::Files), QStringList{"mine.conf"});

        const QString foreign = scratchFile("foreign/nginx.conf", "theirs");
        VERIFY_STATUS(gatehouse({"render", "--from", scratchPath("one.yaml"), "--out", scratchPath("foreign")}), 2);
        QCOMPARE(readFile(foreign), "theirs");
    }

    void eachDirectiveKnowsWhereItComesFrom()
    {
        const Ptr<Analysis> analysis =
            analysed(backend("tea") + master({"m", "a.test", {}, {{"proxy-read-timeout", "5"}}})
                     + minion({"one", "a.test", {"/one tea"}}));
        const Host &host = *analysis->host("a.test");
        VERIFY_HAS(configText(renderPart(*analysis, host, &host.routes.first())),
                   "proxy_read_timeout 5s; # nginx.org/proxy-read-timeout, Ingress default/m\n");
    }
};

GATEHOUSE_SUITE(RenderTest)

} // namespace gatehouse::test

#include "RenderTest.moc"
