#include "Jumps.h"

#include "Tr.h"

#include <algorithm>

namespace gatehouse {

QList<PaletteCommand> jumpsFor(const QStringList &words, const Report &report,
                               const std::function<void(const QString &host)> &toHost,
                               const std::function<void(const ObjectRef &)> &toObject)
{
    constexpr qsizetype mostOfEach = 15;
    if (words.isEmpty())
        return {};
    const auto fits = [&words](const QString &name) {
        return std::ranges::all_of(words,
                                   [&name](const QString &word) { return name.contains(word, Qt::CaseInsensitive); });
    };
    QList<PaletteCommand> hosts;
    for (const Host *host : report.hosts) {
        if (hosts.size() < mostOfEach && fits(host->name))
            hosts.append({host->name, Tr::tr("Host"), {}, [toHost, name = host->name] { toHost(name); }});
    }
    QList<PaletteCommand> objects;
    const auto offer = [&](const ObjectRef &ref) {
        if (objects.size() < 2 * mostOfEach && fits(ref.toString()))
            objects.append({ref.key.toString(), nameOf(ref.kind), {}, [toObject, ref] { toObject(ref); }});
    };
    for (const SourceStatus *source : report.sources())
        offer(source->ref());
    for (const SecretStatus &secret : report.secrets)
        offer({Kind::Secret, secret.key});
    for (const Ptr<Service> &service : report.analysis->state.all<Service>()) {
        if (report.scope.shows(service->key.namespaceName) && fits(service->ref().toString())
            && objects.size() < 2 * mostOfEach && !report.analysis->routesTo(service->key).isEmpty())
            offer(service->ref());
    }
    return hosts + objects;
}

} // namespace gatehouse
