#include "StateFiles.h"

#include "Ingress.h"
#include "Manifest.h"
#include "Sharing.h"

#include <QMap>

#include <algorithm>
#include <functional>
#include <utility>

namespace gatehouse {
namespace {

/// Of several default classes the API server takes the newest.
Ptr<IngressClass> defaultClassIn(const State &state)
{
    Ptr<IngressClass> chosen;
    for (const auto &candidate : state.all<IngressClass>()) {
        if (candidate->isDefault && (!chosen || isSenior(*chosen, *candidate)))
            chosen = candidate;
    }
    return chosen;
}

} // namespace

StateBuilder::StateBuilder(State base) : m_state(std::move(base))
{
    // Age matters only among these.
    for (const Kind kind : {Kind::Ingress, Kind::IngressClass, Kind::VirtualServer, Kind::TransportServer}) {
        for (const auto &object : m_state.all<Object>(kind))
            m_order = std::max(m_order, object->inputOrder);
    }
}

void StateBuilder::add(const std::shared_ptr<Object> &object)
{
    const Ptr<Object> existing = m_state.find(object->ref());
    if (existing && !object->created) {
        object->created = existing->created;
        object->uid = existing->uid;
    }
    object->inputOrder = existing ? existing->inputOrder : ++m_order;
    if (object->kind == Kind::Ingress && !object->created)
        m_newIngresses.append(object->key);
    m_state.insert(object);
}

State StateBuilder::finish()
{
    const Ptr<IngressClass> defaultClass = defaultClassIn(m_state);
    const QList<ObjectKey> newIngresses = std::exchange(m_newIngresses, {});
    for (const ObjectKey &key : newIngresses) {
        const Ptr<Ingress> ingress = m_state.find<Ingress>(key);
        if (!defaultClass || ingress->className || ingress->annotations.contains(Ingress::classAnnotation))
            continue;
        auto admitted = std::make_shared<Ingress>(*ingress);
        admitted->className = defaultClass->key.name;
        m_state.insert(admitted);
    }
    return m_state;
}

Result<FileState> readFileSource(const FileSource &source, const ObjectTap &tap)
{
    StateBuilder builder;
    QList<SnapshotHeader> snapshots;
    Ptr<Object> last;
    const std::function<void(Manifest)> take = [&](const Manifest &manifest) {
        if (!manifest.object)
            return;
        if (tap)
            tap(*manifest.object, manifest.json, manifest.type.apiVersion);
        if (last)
            shareEqualParts(*manifest.object, *last);
        builder.add(manifest.object);
        last = manifest.object;
    };
    ManifestReader reader(source.defaultNamespace);
    qsizetype fileCount = 0;
    const auto done = forEachManifestFile(source.paths, Subfolders::Read, [&](const TextFile &file) {
        ++fileCount;
        if (!isSnapshot(file))
            return reader.read(file, take);
        return readSnapshot(file, take).map([&](const SnapshotHeader &header) { snapshots.append(header); });
    });
    if (!done)
        return failure(done);
    if (snapshots.size() > 1)
        return failure(Error::BadInput,
                       Tr::tr("Only one snapshot can be read at a time. To compare two, use \"gatehouse diff\"."));
    FileState read{builder.finish()};
    read.state.setKubernetesVersion(snapshots.value(0).kubernetesVersion);
    for (const BlindSpot &spot : snapshots.value(0).blindSpots)
        read.state.setBlindSpot(spot);
    const QMap<ObjectRef, QString> unreadable = snapshots.value(0).unreadable;
    for (const auto &[ref, problem] : unreadable.asKeyValueRange()) {
        if (!read.state.find(ref))
            read.state.setUnreadable(ref, problem);
    }
    for (const Kind kind : source.notIncluded)
        read.state.setBlindSpot({kind, BlindSpot::Reason::NotIncluded});
    if (fileCount == 1 && snapshots.size() == 1)
        read.snapshot = snapshots.first();
    return read;
}

} // namespace gatehouse
