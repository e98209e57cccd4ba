#include "Samples.h"

namespace gatehouse {

QStringList sampleUrls(const Host &host, const Route &route)
{
    static const QRegularExpression special(uR"([][()|*+?{}^$\\])"_s);
    QString path = route.isRegex() ? route.path.left(route.path.indexOf(special)) : route.path;
    if (route.isRegex() && path.endsWith(u'.'))
        path.chop(1);
    path = QString::fromUtf8(escapeUri(path.toUtf8()));
    QStringList paths{path};
    if (route.match != Match::Exact)
        paths.append(path + (path.endsWith(u'/') ? u"example"_s : u"/example"_s));

    const QString name = host.name.isEmpty() ? u"any-host.invalid"_s : QString(host.name).replace(u'*', "example"_L1);
    QStringList origins;
    for (const int port : host.tlsPorts)
        origins.append(u"https://"_s + name + (port == 443 ? QString() : u':' + QString::number(port)));
    for (const int port : host.plainPorts)
        origins.append(u"http://"_s + name + (port == 80 ? QString() : u':' + QString::number(port)));
    QStringList urls;
    for (const QString &origin : std::as_const(origins)) {
        for (const QString &each : std::as_const(paths))
            urls.append(origin + each);
    }
    return urls;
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
