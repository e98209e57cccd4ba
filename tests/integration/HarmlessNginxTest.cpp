#include "Analysis.h"
#include "ConfigFile.h"
#include "Controllers.h"
#include "Host.h"
#include "HttpRequest.h"
#include "Manifests.h"
#include "Object.h"
#include "Program.h"
#include "RandomEstate.h"
#include "RandomResources.h"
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

struct Change {
    QString yaml;
    std::optional<ObjectRef> deleted;
};

QString sharedObjects()
{
    static const QString text = tlsSecret("red/tls", "*.example.com") + backend("red/tea", {"10.244.0.1"})
                                + backend("red/coffee", {"10.244.0.2"}) + backend("red/empty", {});
    return text;
}

/// A small estate, and single changes of the kinds that people make to it.
class ChangingEstate
{
public:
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
        QString text = sharedObjects();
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

/// Likewise, of a VirtualServer with a VirtualServerRoute and Policies.
class ChangingResources
{
public:
    explicit ChangingResources(quint32 seed) : m_random(seed), m_draw(m_random)
    {
        for (const QString path : {"/", "/tea", "/milk"})
            m_site.routes[path] = {m_draw.someAction(), sometimesPolicies()};
        m_site.routes["/coffee"] = {"route: part", sometimesPolicies()};
        for (const QString path : {"/coffee", "/coffee/green"})
            m_part.routes[path] = {m_draw.someAction(), sometimesPolicies()};
        m_site.more = m_random.oneOf({"", "tls: {secret: tls}", "tls: {secret: tls, redirect: {enable: true}}"});
    }

    [[nodiscard]] QString yaml() const
    {
        return sharedObjects() + RandomResources::policies("red") + m_site.yaml() + m_part.yaml();
    }

    Change someChange()
    {
        Resource edited = m_random.below(2) == 0 ? m_site : m_part;
        RouteText &route = edited.routes[m_random.oneOf(edited.routes.keys())];
        switch (m_random.below(10)) {
        case 0:
            return {{}, ObjectRef{Kind::Policy, {"red", m_random.oneOf({"office", "login", "keyed", "limit"})}}};
        case 1:
            return {custom("Policy", "red/office",
                           "accessControl: {allow: ["
                               + m_random.oneOf({"127.0.0.0/8", "127.0.1.8", "127.0.1.0/25, 127.0.1.128/25"}) + "]}")};
        case 2:
            return {ingress(
                {"red/new", m_random.oneOf({"a.example.com", "b.example.com", "*.example.com"}), {"/tea coffee"}})};
        case 3:
            route.policies = sometimesPolicies();
            break;
        case 4:
            route.action = m_draw.someAction();
            break;
        case 5:
            edited.routes[m_random.oneOf({"/sugar", "/tea/green", "=/tea", "~ ^/(t.a)$", "/coffee/x", "/cofffee"})] = {
                "action: {pass: coffee}", sometimesPolicies()};
            break;
        case 6:
            edited.routes.remove(m_random.oneOf(edited.routes.keys()));
            break;
        case 7:
            edited = m_site;
            edited.more = m_random.oneOf({"", "tls: {secret: tls}", m_draw.somePolicies()});
            break;
        default:
            route.action = "splits: [{weight: 90, action: {pass: tea}}, {weight: 10, action: {pass: "
                           + m_random.oneOf({"coffee", "coffee", "empty"}) + "}}]";
        }
        return {edited.yaml()};
    }

private:
    struct RouteText {
        QString action;
        QString policies;
    };
    struct Resource {
        QString kind;
        QString name;
        QMap<QString, RouteText> routes;
        QString more;

        [[nodiscard]] QString yaml() const
        {
            QStringList items;
            for (const auto &[path, route] : routes.asKeyValueRange())
                items.append(QString("{path: '%1', %2, %3}").arg(path, route.action, route.policies));
            return custom(kind, name,
                          QString("host: a.example.com, %1, %2: [%3], %4")
                              .arg(RandomResources::upstreams, kind == "VirtualServer" ? "routes" : "subroutes",
                                   items.join(", "), more));
        }
    };

    QString sometimesPolicies() { return m_random.below(3) == 0 ? m_draw.somePolicies() : QString(); }

    RandomEstate m_random;
    RandomResources m_draw;
    Resource m_site{"VirtualServer", "red/site"};
    Resource m_part{"VirtualServerRoute", "red/part"};
};

} // namespace

/// What a preview calls harmless is tried on a real NGINX.
class HarmlessNginxTest : public QObject
{
    Q_OBJECT

    struct Served {
        QString url;
        HttpRequest request;
        QString owner; ///< Of the route that proxied it. Empty where a protection stopped it.
    };
    using Owners = QList<Served>;

    static HttpRequest requestNumbered(const QString &url, qsizetype number)
    {
        static const QList<QStringList> headers{{}, {"X-Version: v2", "X-Key: first-key"}, {"Cookie: user=ann"}};
        return HttpRequest::fromUrl(url, headers[number % 3])
            ->sentAs("GET", number % 2 == 0 ? "127.0.1.9" : "127.0.2.9")
            .value();
    }

    static bool hasBackendBehindIt(Router &router, const HttpRequest &request)
    {
        const auto proxies = [](const Way &way) {
            return std::ranges::all_of(way.draws,
                                       [](const Trace &draw) { return draw.outcome == Trace::Outcome::Proxied; });
        };
        return std::ranges::all_of(router.reach(request), proxies);
    }

    static Owners ownersUnder(const TestNginx &nginx, const Analysis &analysis)
    {
        static const QStringList paths =
            QString("/ /x /t /tea /tea/ /teapot /tea/green /tea/a.js /TEA/x /tia /coffee /cofffee /Coffee/x "
                    "/coffee/green /coffee/x /a.js /milk /MILK /milk/1 /sugar /sugar/2")
                .split(' ');
        Router router(analysis);
        Owners owners;
        const QStringList urls = sampleUrls(
            {"http://a.example.com", "https://a.example.com", "http://b.example.com", "https://b.example.com"}, paths);
        for (qsizetype at = 0; at < urls.size(); ++at) {
            const HttpRequest request = requestNumbered(urls[at], at);
            const HttpAnswer answer = nginx.send(request);
            const bool isStopped = answer.status == 401 || answer.status == 403;
            if (!answer.owner().isEmpty() || (isStopped && hasBackendBehindIt(router, request)))
                owners.append({urls[at], request, answer.owner()});
        }
        return owners;
    }

    /// The first request that fails, changes its owner, or loses its TLS or its protection.
    static QString firstHarm(TestNginx &nginx, const Analysis &after, const Owners &owners)
    {
        const auto isRefused = [](const ConfigFile &file) { return file.fate == ConfigFile::Fate::Refused; };
        if (std::ranges::any_of(after.filesInOrder(), isRefused))
            return "NGINX refuses a file";
        if (const auto served = nginx.serve(after, RandomResources::apiKeys()); !served)
            return served.error().message;
        for (const auto &[url, request, owner] : owners) {
            HttpAnswer answer = nginx.send(request);
            if (const QString next = answer.headers.value("location"); next.contains(request.hostName())) {
                if (url.startsWith("https") && !next.startsWith("https"))
                    return url + " loses its TLS";
                // The test's NGINX names the port that it really listens on.
                HttpRequest again = HttpRequest::fromUrl(QString(next).remove(QRegularExpression(":[0-9]+"))).value();
                again.headers = request.headers;
                again.client = request.client;
                answer = nginx.send(again);
            }
            // A path may move between the VirtualServer and its route.
            const auto holderOf = [](QString name) {
                return name.replace("VirtualServerRoute red/part", "VirtualServer red/site");
            };
            if (holderOf(answer.owner()) != holderOf(owner)
                || (owner.isEmpty() && answer.status != 401 && answer.status != 403))
                return QString("%1 of %2 gets %3 from %4")
                    .arg(url, owner, QString::number(answer.status), answer.owner());
        }
        return {};
    }

    static Ran previewOf(const QString &state, const Change &change)
    {
        const QStringList what =
            change.deleted
                ? QStringList{"--delete", nameOf(change.deleted->kind) + '/' + change.deleted->key.toString()}
                : QStringList{"-f", scratchFile("change.yaml", change.yaml.toUtf8())};
        return gatehouse(QStringList{"preview", "--rules", "current", "--enable-snippets", "--fail-on", "disruptive",
                                     "--from", scratchFile("state.yaml", state.toUtf8())}
                         + what);
    }

    template <typename Estate>
    static void tryHarmlessChanges()
    {
        constexpr int changesPerEstate = 10;
        const int estates = std::max(qEnvironmentVariableIntValue("GATEHOUSE_HARMLESS_ESTATES"), 20);
        const StringMap flags{{"enable-snippets", "true"}};
        TestNginx nginx(*newestNginx());
        qsizetype requests = 0;
        int harmless = 0;
        int harmsSeen = 0;
        const auto counterexample = [&](quint32 seed) -> QString {
            Estate estate(seed);
            const Ptr<Analysis> before = analysed(estate.yaml(), flags);
            if (before->firstFinding(Code::ReloadBlocked))
                return {};
            if (const auto served = nginx.serve(*before, RandomResources::apiKeys()); !served)
                return served.error().message;
            const Owners owners = ownersUnder(nginx, *before);
            bool hasSeenHarm = false;
            for (int count = 0; count < changesPerEstate; ++count) {
                const Change change = estate.someChange();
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

private slots:
    void initTestCase() { REQUIRE_PROGRAMS(newestNginx()); }
    void aHarmlessChangeHarmsNoRequest() { tryHarmlessChanges<ChangingEstate>(); }
    void norDoesOneOfTheControllersOwnResources() { tryHarmlessChanges<ChangingResources>(); }
};

GATEHOUSE_SUITE(HarmlessNginxTest)

} // namespace gatehouse::test

#include "HarmlessNginxTest.moc"
