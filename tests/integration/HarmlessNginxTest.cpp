#include "Analysis.h"
#include "ConfigFile.h"
#include "Host.h"
#include "HttpRequest.h"
#include "Manifests.h"
#include "Object.h"
#include "Program.h"
#include "RandomEstate.h"
#include "Router.h"
#include "Samples.h"
#include "State.h"
#include "Suite.h"
#include "TestNginx.h"
#include "Trace.h"

#include <QMap>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <optional>

namespace gatehouse::test {
namespace {

/// A small estate, and single changes of the kinds that people make to it.
class ChangingEstate
{
public:
    struct Change {
        QString yaml;
        std::optional<ObjectRef> deleted;
    };

    explicit ChangingEstate(quint32 seed) : m_random(seed)
    {
        m_ingresses.append(
            {"red/front", "a.example.com", {}, {{"mergeable-ingress-type", "master"}}, m_random.oneOf({"", "tls"}), 1});
        for (int number = 0; number < 4; ++number) {
            m_ingresses.append(someIngress("i" + QString::number(number)));
            m_ingresses.last().day = 2 + number;
        }
    }

    [[nodiscard]] QString yaml() const
    {
        static const QString rest = tlsSecret("red/tls", "*.example.com") + backend("red/tea", {"10.244.0.1"})
                                    + backend("red/coffee", {"10.244.0.2"}) + backend("red/empty", {});
        QString text = rest;
        for (const IngressText &each : m_ingresses)
            text += each.yaml();
        return text;
    }

    Change someChange()
    {
        IngressText edited = m_ingresses[m_random.below(static_cast<int>(m_ingresses.size()))];
        edited.day = 0;
        switch (m_random.below(12)) {
        case 0:
            return {{}, ObjectRef{Kind::Ingress, ObjectKey::parse(edited.name)}};
        case 1:
            return {{},
                    ObjectRef{m_random.below(2) == 0 ? Kind::Secret : Kind::Service,
                              {"red", m_random.oneOf({"tls", "coffee", "empty"})}}};
        case 2:
        case 3:
        case 4:
            return {someIngress(m_random.oneOf({"a-new", "z-new"})).yaml()};
        case 5:
            edited.secret = m_random.oneOf({"", "tls", "absent"});
            break;
        case 6:
            edited.paths.append(somePath(edited));
            break;
        case 7:
            edited.paths = edited.paths.mid(1) << somePath(edited);
            break;
        case 8:
            edited.annotations.remove(m_random.oneOf(edited.annotations.keys() << "none"));
            break;
        default:
            annotate(edited);
        }
        return {edited.yaml()};
    }

private:
    void annotate(IngressText &text)
    {
        const QString pair = m_random.oneOf(
            {"path-regex=case_sensitive", "path-regex=case_insensitive", "path-regex=exact", "ssl-redirect=false",
             "app-root=/tea", "basic-auth-secret=users", "location-snippets=deny all;", "location-snippets=return 410;",
             "rewrite-target=/new", "proxy-read-timeout=5s", "proxy-buffer-size=16k"});
        text.annotations[pair.section('=', 0, 0)] = pair.section('=', 1);
    }

    QString somePath(const IngressText &text)
    {
        const QString service = m_random.oneOf({" tea", " tea", " coffee", " coffee", " empty"});
        if (text.annotations.value("path-regex").startsWith("case"))
            return m_random.oneOf(
                       {"/tea/(.*)", "/cof+ee", R"(/.*\.js$)", "/t.a$", "/milk|green", "/(milk|sugar)/[0-9]+", "/milk"})
                   + service + " ImplementationSpecific";
        return m_random.oneOf({"/", "/tea", "/tea/", "/tea/green", "/coffee", "/Coffee", "/t", "/milk", "/sugar/"})
               + service + m_random.oneOf({" Prefix", " Prefix", " Prefix", " Exact"});
    }

    IngressText someIngress(const QString &name)
    {
        IngressText text{"red/" + name, "a.example.com"};
        if (m_random.below(3) == 0) {
            text.host = m_random.oneOf({"a.example.com", "b.example.com", "*.example.com", "*.example.com"});
            text.secret = m_random.oneOf({"", "tls"});
        } else {
            text.annotations["mergeable-ingress-type"] = "minion";
        }
        if (m_random.below(4) == 0)
            text.annotations["path-regex"] = m_random.oneOf({"case_sensitive", "case_insensitive"});
        if (m_random.below(5) == 0)
            text.annotations.insert(m_random.below(2) == 0 ? StringMap{{"basic-auth-secret", "users"}}
                                                           : StringMap{{"location-snippets", "deny all;"}});
        text.paths.append(somePath(text));
        return text;
    }

    RandomEstate m_random;
    QList<IngressText> m_ingresses;
};

} // namespace

/// What a preview calls harmless is tried on a real NGINX.
class HarmlessNginxTest : public QObject
{
    Q_OBJECT

    /// By URL: the Ingress that proxied it, or an empty string where a protection stopped it.
    using Owners = QMap<QString, QString>;

    static Owners ownersUnder(const TestNginx &nginx, const Analysis &analysis)
    {
        static const QStringList paths =
            QString("/ /x /t /tea /tea/ /teapot /tea/green /tea/a.js /TEA/x /tia /coffee /cofffee /Coffee/x "
                    "/coffee/green /a.js /milk /MILK /milk/1 /sugar /sugar/2")
                .split(' ');
        Router router(analysis);
        Owners owners;
        for (const QString &url : sampleUrls(
                 {"http://a.example.com", "https://a.example.com", "http://b.example.com", "https://b.example.com"},
                 paths)) {
            const HttpAnswer answer = nginx.get(url);
            const bool isStopped = answer.status == 401 || answer.status == 403;
            if (answer.status == 200)
                owners[url] = answer.fact("ingress");
            else if (isStopped && router.reach(HttpRequest::fromUrl(url).value()).outcome == Trace::Outcome::Proxied)
                owners[url] = QString();
        }
        return owners;
    }

    /// The first request that fails, changes its owner, or loses its TLS or its protection.
    static QString firstHarm(TestNginx &nginx, const Analysis &after, const Owners &owners)
    {
        const auto isRefused = [](const ConfigFile &file) { return file.fate == ConfigFile::Fate::Refused; };
        if (std::ranges::any_of(after.filesInOrder(), isRefused))
            return "NGINX refuses a file";
        if (const auto served = nginx.serve(after); !served)
            return served.error().message;
        for (const auto &[url, owner] : owners.asKeyValueRange()) {
            HttpAnswer answer = nginx.get(url);
            if (const QString next = answer.headers.value("location"); !next.isEmpty()) {
                if (url.startsWith("https") && !next.startsWith("https"))
                    return url + " loses its TLS";
                // The test's NGINX names the port that it really listens on.
                answer = nginx.get(QString(next).remove(QRegularExpression(":[0-9]+")));
            }
            const bool holds = owner.isEmpty() ? answer.status == 401 || answer.status == 403
                                               : answer.status == 200 && answer.fact("ingress") == owner;
            if (!holds)
                return QString("%1 of %2 gets %3 from %4")
                    .arg(url, owner, QString::number(answer.status), answer.fact("ingress"));
        }
        return {};
    }

    static Ran previewOf(const QString &state, const ChangingEstate::Change &change)
    {
        const QStringList what =
            change.deleted
                ? QStringList{"--delete", nameOf(change.deleted->kind) + '/' + change.deleted->key.toString()}
                : QStringList{"-f", scratchFile("change.yaml", change.yaml.toUtf8())};
        return gatehouse(QStringList{"preview", "--enable-snippets", "--fail-on", "disruptive", "--from",
                                     scratchFile("state.yaml", state.toUtf8())}
                         + what);
    }

private slots:
    void initTestCase() { REQUIRE_PROGRAMS(newestNginx()); }

    void aHarmlessChangeHarmsNoRequest()
    {
        constexpr int changesPerEstate = 10;
        const int estates = std::max(qEnvironmentVariableIntValue("GATEHOUSE_HARMLESS_ESTATES"), 20);
        const StringMap flags{{"enable-snippets", "true"}};
        TestNginx nginx(*newestNginx());
        qsizetype requests = 0;
        int harmless = 0;
        int harmsSeen = 0;
        const auto counterexample = [&](quint32 seed) -> QString {
            ChangingEstate estate(seed);
            const Ptr<Analysis> before = analysed(estate.yaml(), flags);
            if (const auto served = nginx.serve(*before); !served)
                return served.error().message;
            const Owners owners = ownersUnder(nginx, *before);
            bool hasSeenHarm = false;
            for (int count = 0; count < changesPerEstate; ++count) {
                const ChangingEstate::Change change = estate.someChange();
                const Ran preview = previewOf(estate.yaml(), change);
                if (preview.status == 2 || (preview.status == 1 && hasSeenHarm))
                    continue;
                State after = stateOf(estate.yaml() + change.yaml);
                if (change.deleted)
                    after.remove(*change.deleted);
                const QString harm = firstHarm(nginx, *analysed(after, flags), owners);
                if (preview.status == 1) {
                    hasSeenHarm = !harm.isEmpty();
                    harmsSeen += hasSeenHarm ? 1 : 0;
                    continue;
                }
                if (!harm.isEmpty())
                    return harm + '\n' + preview.out + estate.yaml();
                ++harmless;
                requests += owners.size();
            }
            return {};
        };
        QVERIFY(holdsForSeeds(counterexample, estates));
        qInfo() << harmless << "harmless changes kept" << requests << "requests;" << harmsSeen << "others did harm";
        // Neither a preview that always warns nor an NGINX that shows no harm may pass.
        QVERIFY(harmless > 2 * estates);
        QVERIFY(harmsSeen > estates / 2);
    }
};

GATEHOUSE_SUITE(HarmlessNginxTest)

} // namespace gatehouse::test

#include "HarmlessNginxTest.moc"
