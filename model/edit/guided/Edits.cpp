#include "Edits.h"

#include "Decoder.h"
#include "IngressManifest.h"
#include "Merge.h"
#include "Names.h"
#include "ObjectDiff.h"
#include "ThreeWayMerge.h"
#include "Tr.h"
#include "Writer.h"

#include <QJsonDocument>

namespace gatehouse {
namespace {

Result<Ingress> ingressIn(const QJsonObject &manifest)
{
    const auto decoded = Decoder().object(QJsonDocument(withoutNulls(manifest)).toJson(), Kind::Ingress,
                                          manifest["apiVersion"_L1].toString());
    if (!decoded)
        return failure(Error::BadInput, decoded.error().toString());
    return static_cast<const Ingress &>(**decoded);
}

} // namespace

Edits::Edits(Ptr<Analysis> analysis, Overrides overrides, QString ingressVersion)
    : m_analysis(std::move(analysis)), m_overrides(std::move(overrides)), m_ingressVersion(std::move(ingressVersion))
{}

Result<QJsonObject> Edits::current(const ObjectRef &ref) const
{
    if (m_wanted.contains(ref))
        return m_wanted.value(ref);
    if (stored(ref).isEmpty())
        return failure(Error::NotFound, Tr::tr("The text of %1 is not available.").arg(ref.toString()));
    return contentOf(stored(ref));
}

void Edits::want(const ObjectRef &ref, const QJsonObject &object)
{
    if (!m_wanted.contains(ref) && !stored(ref).isEmpty())
        m_bases.insert(ref, stored(ref));
    m_wanted.insert(ref, object);
}

Result<Ingress> Edits::ingress(const ObjectKey &key) const
{
    return current({Kind::Ingress, key}).and_then(ingressIn);
}

Result<QJsonObject> Edits::spec(const ObjectRef &resource) const
{
    return current(resource).map([](const QJsonObject &object) { return object["spec"_L1].toObject(); });
}

Result<void> Edits::update(const Ingress &edited)
{
    const auto before = ingress(edited.key);
    if (!before)
        return failure(before);
    QJsonObject object = *current(edited.ref());
    const QString version = object.value("apiVersion"_L1).toString();
    const auto rulesOf = [&version](const Ingress &each) {
        return manifestOf(each, version).value("spec"_L1)["rules"_L1];
    };
    if (rulesOf(edited) != rulesOf(*before))
        object = withField(object, {u"spec"_s, u"rules"_s}, rulesOf(edited));
    for (const QString &name : before->annotations.keys() + edited.annotations.keys())
        object =
            withField(object, {u"metadata"_s, u"annotations"_s, name},
                      edited.annotations.contains(name) ? QJsonValue(edited.annotations[name]) : QJsonValue::Undefined);
    want(edited.ref(), object);
    return {};
}

Result<void> Edits::update(const ObjectRef &resource, const QJsonObject &spec)
{
    return current(resource).map(
        [&](const QJsonObject &object) { want(resource, withField(object, {u"spec"_s}, spec)); });
}

Result<void> Edits::checkNew(const ObjectRef &ref) const
{
    if (!isDnsSubdomain(ref.key.name))
        return failure(Error::BadInput, Tr::tr("The name \"%1\" must be a DNS name in lower case.").arg(ref.key.name));
    if (m_analysis->state.find(ref) || m_wanted.contains(ref))
        return failure(Error::BadInput, Tr::tr("%1 exists already. Choose another name.").arg(ref.toString()));
    return {};
}

Result<void> Edits::create(const Ingress &ingress)
{
    return checkNew(ingress.ref()).map([&] { want(ingress.ref(), manifestOf(ingress, m_ingressVersion)); });
}

Result<void> Edits::create(const ObjectRef &resource, const QJsonObject &spec)
{
    const QJsonObject metadata{{u"name"_s, resource.key.name}, {u"namespace"_s, resource.key.namespaceName}};
    const QJsonObject object{{u"apiVersion"_s, infoOf(resource.kind).apiVersions.first()},
                             {u"kind"_s, nameOf(resource.kind)},
                             {u"metadata"_s, metadata},
                             {u"spec"_s, spec}};
    return checkNew(resource).map([&] { want(resource, object); });
}

void Edits::replace(const ObjectRef &ref, const QJsonObject &object)
{
    m_wanted.insert(ref, object);
    m_writesWhole = true;
}

void Edits::remove(const ObjectRef &ref)
{
    m_wanted.remove(ref);
    m_bases.remove(ref);
    if (m_analysis->state.find(ref))
        m_removed.append(ref);
}

Result<ObjectKey> Edits::share(const Host &host)
{
    if (!host.losers.isEmpty())
        return failure(Error::BadInput,
                       Tr::tr("Several objects want the host %1. Merge or remove those first.").arg(host.name));
    const auto proposal = proposeMerge(m_analysis, m_overrides, host.name, m_ingressVersion);
    if (!proposal)
        return failure(proposal);
    m_bases.insert(proposal->bases);
    m_notes += proposal->lostProtections + proposal->unservedPaths + proposal->notes;
    ObjectKey minion;
    for (const QJsonObject &manifest : proposal->manifests) {
        const auto made = ingressIn(manifest);
        if (!made)
            return failure(made);
        m_wanted.insert(made->ref(), manifest);
        if (made->annotations.value(mergeRoleAnnotation) == "minion"_L1)
            minion = made->key;
    }
    return minion;
}

Result<Change> Edits::toChange() const
{
    QStringList deletions;
    for (const ObjectRef &ref : m_removed)
        deletions.append(nameOf(ref.kind) + u'/' + ref.key.toString());
    return readChange({{Tr::tr("The change"), manifestText(m_wanted.values()).toUtf8()}}, deletions, {})
        .map([this](Change change) {
            change.bases = m_bases;
            change.writesWhole = m_writesWhole;
            change.lineage.notes = m_notes;
            return change;
        });
}

} // namespace gatehouse
