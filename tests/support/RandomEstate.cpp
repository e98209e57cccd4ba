#include "RandomEstate.h"

#include "Host.h"
#include "Manifests.h"

#include <QRegularExpression>

#include <rapidcheck.h>

#include <algorithm>

namespace gatehouse::test {

QString RandomEstate::someIngress(const QString &name, int day)
{
    static const QStringList plainPaths{"/", "/tea", "/tea/", "/tea/green", "/coffee", "/Coffee", "/a.b", "/t"};
    static const QStringList patterns{"/tea/(.*)", "/cof+ee", "/[a-c]", "/t.a$", "/tea|/a", "/(green|black)/(\\w+)"};
    IngressText text{name, oneOf({"a.example.com", "b.example.com", "*.example.com", "c.example.org"})};
    text.day = day;
    const QString role = oneOf({"", "", "master", "minion", "minion"});
    const auto sometimes = [&](int oneIn, const QString &annotation, const QStringList &values) {
        if (below(oneIn) == 0)
            text.annotations[annotation] = oneOf(values);
    };
    if (!role.isEmpty())
        text.annotations["mergeable-ingress-type"] = role;
    if (role != "minion" && below(2) == 0)
        text.secret = oneOf({"tls", "tls", "tls", "absent"});
    sometimes(4, "path-regex", {"case_sensitive", "case_insensitive", "exact"});
    sometimes(5, "rewrite-target", {"/new", "/new/$1", "/x?from=$1", "/y?"});
    sometimes(3, "ssl-redirect", {"false"});
    sometimes(8, "http-redirect-code", {"308"});
    sometimes(8, "app-root", {"/tea"});
    sometimes(10, "basic-auth-secret", {"users"});
    sometimes(8, "proxy-read-timeout", {"5s", "5s", "soon"});
    const bool isRegex = text.annotations.value("path-regex").startsWith("case");
    for (int count = role == "master" ? 0 : 1 + below(3); count > 0; --count) {
        const QString type = oneOf({"Prefix", "Prefix", "ImplementationSpecific", "Exact"});
        const bool isPattern = isRegex && type == "ImplementationSpecific";
        text.paths.append(oneOf(isPattern ? patterns : plainPaths) + ' ' + oneOf({"tea", "tea", "coffee", "empty"})
                          + ' ' + type);
    }
    if (!text.paths.isEmpty() && !isRegex)
        sometimes(
            5, "rewrites",
            {"serviceName=" + text.paths.first().section(' ', 1, 1) + " rewrite=" + oneOf({"/", "/site", "/site/"})});
    return text.yaml();
}

QStringList RandomEstate::pieces()
{
    static const QStringList secrets{tlsSecret("red/tls", "a.example.com"), tlsSecret("blue/tls", "*.example.com")};
    QStringList all = secrets;
    int address = 1;
    for (const QString space : {"red", "blue"}) {
        for (const QString service : {"tea", "coffee"})
            all.append(backend(space + '/' + service, {"10.244.0." + QString::number(address++)}));
        all.append(backend(space + "/empty", {}));
    }
    for (int number = 2 + below(7); number > 0; --number)
        all.append(someIngress(oneOf({"red", "blue"}) + "/i" + QString::number(number), 1 + below(4)));
    return all;
}

QString RandomEstate::someUrl()
{
    static const QStringList segments{"tea",    "tea", "tea", "coffee", "coffee", "Coffee", "TEA", "green",
                                      "teapot", "a.b", "aXb", "t",      "",       ".",      "..",  "%74ea",
                                      "a%20b",  "a+b", "%2F", "%C3%A9", "%",      "x;y",    "%3F", "%25"};
    QString url = oneOf({"http://", "https://"})
                  + oneOf({"a.example.com", "a.example.com", "b.example.com", "B.Example.com", "x.y.example.com",
                           "c.example.org", "example.com"});
    for (int count = below(4); count > 0; --count)
        url += '/' + oneOf(segments);
    return url + oneOf({"", "", "/"}) + oneOf({"", "", "", "?q=1", "?", "?a=%20&b"});
}

QString RandomEstate::someUrlOf(const Analysis &analysis)
{
    const QString url = someUrl();
    const int place = below(static_cast<int>(std::max<qsizetype>(analysis.hosts.size(), 1)));
    const Host host = analysis.hosts.isEmpty() ? Host() : analysis.hosts[place];
    if (host.routes.isEmpty() || below(6) == 0)
        return url;
    QString path = host.routes[below(static_cast<int>(host.routes.size()))].path;
    path.replace("(.*)", "black tea")
        .replace("(green|black)/(\\w+)", "green/leaf")
        .replace(' ', "%20")
        .remove(QRegularExpression(R"([\[\]+$^]|\|.*|-c)"));
    const QString rest = url.mid(url.indexOf(QRegularExpression("(?<![:/])[/?]|$")));
    return (host.tls.state != TlsState::Serving || below(8) == 0 ? "http://" : "https://")
           + QString(host.name).replace('*', 'w') + path.left(path.size() - qsizetype(below(2)) * below(2)) + rest;
}

QString RandomEstate::hostileText()
{
    static const QStringList pieces{"\"", "'", "\\", "\\\\", ";", "{", "}", "#", " ", "\n", "\r", "\t",
                                    "n",  "t", "$",  "${",   ",", ":", "a", "é", "(", ")",  "="};
    QString text;
    for (int count = below(7); count > 0; --count)
        text += oneOf(pieces);
    return text;
}

bool holdsForSeeds(const std::function<QString(quint32)> &counterexample, int count)
{
    const auto property = [&] {
        const auto seed = *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<quint32>()));
        if (const QString found = counterexample(seed); !found.isEmpty())
            RC_FAIL(found.toStdString());
    };
    const rc::detail::TestResult result =
        rc::detail::checkTestable(property, rc::detail::TestMetadata(), rc::detail::TestParams{[count] {
                                      rc::detail::TestParams params;
                                      params.seed = 1;
                                      params.maxSuccess = count;
                                      return params;
                                  }()});
    if (!result.is<rc::detail::SuccessResult>())
        rc::detail::printResultMessage(result, std::cerr);
    return result.is<rc::detail::SuccessResult>();
}

} // namespace gatehouse::test
