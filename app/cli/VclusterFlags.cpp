#include "VclusterFlags.h"

#include "Invocation.h"
#include "Object.h"
#include "Phrase.h"
#include "Session.h"
#include "TenantChange.h"
#include "Tenants.h"

#include <algorithm>

namespace gatehouse {

QList<Flag> vclusterFlags()
{
    return {{{u"vcluster"_s}, u"NAME"_s, Phrase::tr("The virtual cluster.")},
            {{u"host-namespace"_s}, u"NS"_s, Phrase::tr("Its namespace on the host.")},
            {{u"vcluster-version"_s}, u"V"_s, Phrase::tr("Translate as this version does, such as 0.19.")},
            {{u"multi-namespace"_s, u"multi-namespace-mode"_s},
             {},
             Phrase::tr("It has a host namespace for each of its own (up to 0.25).")},
            {{u"sync-labels"_s}, u"A,B"_s, Phrase::tr("The labels that it also copies unhashed (up to 0.20).")}};
}

bool namesVcluster(const CommandLine &line)
{
    return std::ranges::any_of(vclusterFlags(), [&](const Flag &flag) { return line.has(flag.names.first()); });
}

Result<Vcluster> vclusterOf(const CommandLine &line, const State *host)
{
    if (!line.has(u"vcluster") || !line.has(u"host-namespace"))
        return failure(Error::BadInput, Tr::tr("Name the vcluster with --vcluster NAME and --host-namespace NS."));
    const ObjectKey key{line.value(u"host-namespace"), line.value(u"vcluster")};
    Vcluster vcluster = host ? tenantAt(*host, key).vcluster : Vcluster{key.name, key.namespaceName};
    const auto minor =
        line.has(u"vcluster-version") ? Vcluster::minorOf(line.value(u"vcluster-version")) : vcluster.minor;
    if (!minor)
        return failure(Error::BadInput, Tr::tr("--vcluster-version must be a version such as 0.19, not \"%1\".")
                                            .arg(line.value(u"vcluster-version")));
    vcluster.minor = *minor;
    vcluster.isMultiNamespace = vcluster.isMultiNamespace || line.has(u"multi-namespace");
    vcluster.syncedLabels = line.values(u"sync-labels").join(u',').split(u',', Qt::SkipEmptyParts);
    return vcluster.check().map([&] { return vcluster; });
}

QString virtualNamespaceOf(const CommandLine &line)
{
    return line.values(u"namespace").join(u',').split(u',', Qt::SkipEmptyParts).value(0, u"default"_s);
}

void onTheHost(Invocation &invocation, const Change &change, const std::function<void(const Change &)> &then)
{
    Session &host = invocation.session();
    const auto vcluster = vclusterOf(invocation.line(), &host.analysis()->state);
    if (Invocation::failed(vcluster))
        return;
    changeOnHost(host, change, *vcluster, &host, [then](const Result<Change> &translation) {
        if (!Invocation::failed(translation))
            then(*translation);
    });
}

} // namespace gatehouse
