#include "CommandLine.h"
#include "Inputs.h"
#include "Invocation.h"
#include "Manifest.h"
#include "Object.h"
#include "Phrase.h"
#include "Result.h"
#include "Translation.h"
#include "Vcluster.h"
#include "VclusterFlags.h"
#include "YamlWriter.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QList>
#include <QString>

namespace gatehouse {
namespace {

Result<QList<Manifest>> virtualIngressesIn(const CommandLine &line)
{
    if (!line.has(u"filename"))
        return failure(Error::BadInput, Tr::tr("Name the virtual Ingresses with -f."));
    QList<Manifest> ingresses;
    const auto take = [&](const Manifest &manifest) {
        if (manifest.object && manifest.object->kind == Kind::Ingress)
            ingresses.append(manifest);
    };
    Intake intake;
    const InputOptions options{.purpose = InputOptions::Purpose::Change,
                               .defaultNamespace = virtualNamespaceOf(line),
                               .build = {line.values(u"values"), line.value(u"helm-release")}};
    const auto read = forEachInput(line.values(u"filename"), options, intake, [&](const TextFile &file) {
        return readManifests(file, options.defaultNamespace, take);
    });
    for (const UnreadPart &part : std::as_const(intake.unread))
        tell(Tr::tr("Blind spot: %1").arg(part.describe().toString()));
    return read.map([&] { return ingresses; });
}

void runTranslate(Invocation &invocation)
{
    const auto vcluster = vclusterOf(invocation.line());
    const auto ingresses = vcluster.and_then([&](const Vcluster &) { return virtualIngressesIn(invocation.line()); });
    if (Invocation::failed(ingresses))
        return;
    QJsonArray items;
    QHash<ObjectKey, ObjectKey> sources;
    for (const Manifest &manifest : *ingresses) {
        const auto copy = translated(manifest, *vcluster);
        if (Invocation::failed(copy))
            return;
        const ObjectKey &key = manifest.object->key;
        if (const ObjectKey other = sources.value(copy->object->key, key); other != key)
            tell(Tr::tr("%1 and %2 both become %3, so only one of them can be on the host.")
                     .arg(other.toString(), key.toString(), copy->object->key.toString()));
        sources.insert(copy->object->key, key);
        items.append(QJsonDocument::fromJson(copy->json).object());
    }
    const QJsonObject list{{u"apiVersion"_s, u"v1"_s}, {u"kind"_s, u"List"_s}, {u"items"_s, items}};
    invocation.wantsJson() ? print(list) : print(toYaml(list));
    Invocation::finish();
}

} // namespace

Command translateCommand()
{
    const QList<Flag> flags{
        {{u"filename"_s, u"f"_s}, u"PATH"_s, Phrase::tr("The virtual Ingresses: a file, a folder or -. Repeatable.")},
        {{u"output"_s, u"o"_s}, u"text|json"_s, Phrase::tr("A List in YAML, or in JSON.")}};
    return {u"translate"_s,
            {},
            Phrase::tr("Print a virtual cluster's Ingresses as its host gets them. It needs no cluster."),
            u"gatehouse translate -f web.yaml --vcluster dev --host-namespace team-a"_s,
            flags + vclusterFlags(),
            runTranslate};
}

} // namespace gatehouse
