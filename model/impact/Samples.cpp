#include "Samples.h"

#include "ExplainedTrace.h"
#include "HttpRequest.h"
#include "PatternExamples.h"
#include "Tr.h"

namespace gatehouse {

QStringList samplePaths(const Route &route)
{
    if (route.match == Match::Exact)
        return {route.path};
    QStringList paths = route.isRegex() ? examplesOf(route.path) : QStringList{route.path};
    // A pattern without an anchor may match anywhere in a path.
    for (qsizetype at = paths.size() - 1; at >= 0; --at) {
        if (paths.at(at).startsWith(u'/'))
            continue;
        paths.append(u"/example"_s + paths.at(at));
        paths[at].prepend(u'/');
    }
    const QString first = paths.first();
    // A prefix is compared as text, and one that ends in a slash also takes the path without it.
    if (first.endsWith(u'/'))
        paths << first + u"example"_s << first.chopped(1);
    else
        paths << first + u"/example"_s << first + u"-example"_s;
    if (route.match == Match::CaselessRegex)
        paths << first.toUpper() << first.toLower();
    return paths;
}

QStringList sampleOrigins(const ServerBlock &host)
{
    const QString name = host.name.isEmpty() ? u"any-host.invalid"_s : QString(host.name).replace(u'*', "example"_L1);
    QStringList origins;
    for (const int port : host.tlsPorts)
        origins.append(u"https://"_s + name + (port == 443 ? QString() : u':' + QString::number(port)));
    for (const int port : host.plainPorts)
        origins.append(u"http://"_s + name + (port == 80 ? QString() : u':' + QString::number(port)));
    return origins;
}

QStringList sampleUrls(const QStringList &origins, const QStringList &paths)
{
    QStringList urls;
    for (const QString &origin : origins) {
        for (const QString &path : paths) {
            if (path.startsWith(u'/'))
                urls.append(origin + QString::fromUtf8(escapeUri(path.toUtf8())));
        }
    }
    urls.removeDuplicates();
    return urls;
}

QStringList sampleUrls(const Host &host, const Route &route)
{
    return sampleUrls(sampleOrigins(host), samplePaths(route));
}

Trace traceUrl(const Analysis &analysis, const QString &url)
{
    const auto request = HttpRequest::fromUrl(url);
    return request ? trace(analysis, *request) : Trace();
}

Trace traceFollowing(const Analysis &analysis, const QString &url)
{
    const Trace first = traceUrl(analysis, url);
    return first.outcome == Trace::Outcome::Redirect ? traceUrl(analysis, QString::fromUtf8(*first.redirect)) : first;
}

} // namespace gatehouse
