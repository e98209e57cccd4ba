#pragma once

#include "Object.h"
#include "PodWatch.h"
#include "TestCluster.h"

#include <QJsonObject>
#include <QStringList>

#include <memory>
#include <optional>

namespace gatehouse::test {

/// A workload in the namespace default, with one container "web" of the image web:1, and the label app=NAME on its
/// pods.
QJsonObject workloadNamed(const QString &name, int replicas, Kind kind = Kind::ReplicationController);
QJsonObject withImage(const QJsonObject &workload, const QString &image);

/// A workload in a lab, and a watch that has seen its pods since they were all there.
struct Subject {
    /// It creates the workload. Call settle() before the first change.
    Subject(Admin &administrator, const QJsonObject &workload);

    /// Waits for its pods, of which so many become Ready (by default all), and begins to judge.
    [[nodiscard]] bool settle(std::optional<int> ready = std::nullopt);
    [[nodiscard]] QJsonObject stored() const { return admin.get(ref.kind, ref.key.toString()); }
    /// "rc/NAME".
    [[nodiscard]] QString operand() const { return infoOf(ref.kind).shortName + '/' + ref.key.name; }
    /// What has gone wrong with the pods or with the workload's identity, once all its pods run this image.
    [[nodiscard]] QString faults(const QString &image);

    Admin &admin;
    ObjectRef ref;
    int replicas;
    QJsonObject original;
    QStringList originalPods;
    std::unique_ptr<PodWatch> pods;
};

} // namespace gatehouse::test
