#include "Discovery.h"

#include "LabelSelector.h"
#include "Pod.h"

#include <QVersionNumber>

namespace gatehouse {
namespace {

struct ImageName {
    QString path;
    QString tag;
};

ImageName splitImage(const QString &image)
{
    const QString named = image.section(u'@', 0, 0);
    const qsizetype colon = named.lastIndexOf(u':');
    return colon > named.lastIndexOf(u'/') ? ImageName{named.left(colon), named.mid(colon + 1)} : ImageName{named, {}};
}

bool isBooleanFlag(const QString &name)
{
    static const QStringList others = u"nginx-plus nginx-debug nginx-status health-status ready-status agent version "
                                      "report-ingress-status use-ingress-class-only weight-changes-dynamic-reload "
                                      "ssl-dynamic-reload include-year logtostderr alsologtostderr"_s.split(u' ');
    return name.startsWith("enable-"_L1) || name.startsWith("disable-"_L1) || name.startsWith("allow-"_L1)
           || others.contains(name);
}

/// As Go's flag package reads them. Under a debugger the controller's own flags follow a "--".
StringMap parseGoFlags(QStringList words)
{
    if (!words.isEmpty() && !words.first().startsWith(u'-'))
        words = words.mid(std::max<qsizetype>(words.indexOf("--"_L1), 0) + 1);
    else if (words.contains("--"_L1) && words.first().startsWith("--listen"_L1))
        words = words.mid(words.indexOf("--"_L1) + 1);
    StringMap flags;
    while (!words.isEmpty() && words.first().size() > 1 && words.first().startsWith(u'-') && words.first() != "--"_L1) {
        const QString word = words.takeFirst();
        const QString flag = word.mid(word.startsWith("--"_L1) ? 2 : 1);
        if (const qsizetype equals = flag.indexOf(u'='); equals >= 0)
            flags[flag.left(equals)] = flag.mid(equals + 1);
        else if (isBooleanFlag(flag))
            flags[flag] = u"true"_s;
        else if (!words.isEmpty())
            flags[flag] = words.takeFirst();
    }
    return flags;
}

bool runsController(const Workload &workload, qsizetype index)
{
    const Container &container = workload.containers[index];
    const QString path = splitImage(container.image).path;
    const QString arguments = workload.arguments[index].join(u' ');
    const auto mentions = [&](std::initializer_list<QLatin1StringView> words) {
        return std::ranges::any_of(words, [&](QLatin1StringView word) { return arguments.contains(word); });
    };
    if (mentions({"-nginx-configmaps"_L1, "-nginx-plus"_L1}))
        return true;
    if (path.endsWith("ingress-nginx/controller"_L1) || path.endsWith("nginx-ingress-controller"_L1)
        || mentions(
            {"/nginx-ingress-controller"_L1, "--configmap"_L1, "--controller-class"_L1, "--publish-service"_L1}))
        return false;
    const QStringList names{u"nginx-ingress"_s, u"nginx-plus-ingress"_s};
    return names.contains(path.section(u'/', -1)) || names.contains(container.name);
}

QString versionOf(const State &state, const Workload &workload, const Container &container)
{
    const QString label = u"app.kubernetes.io/version"_s;
    for (const auto &pod : state.in<Pod>(workload.key.namespaceName)) {
        if (selects(workload.selector, pod->labels) && pod->labels.contains(label)
            && pod->labels.contains(u"app.nginx.org/version"_s))
            return pod->labels[label];
    }
    const QString tag = splitImage(container.image).tag;
    if (tag.contains("-lts-"_L1))
        return u"5.4.2"_s; // The long-term Plus line branched there.
    const QVersionNumber number = QVersionNumber::fromString(tag.startsWith(u'v') ? tag.mid(1) : tag);
    return number.segmentCount() >= 2 ? number.toString() : QString();
}

Controller describeController(const State &state, const Workload &workload, qsizetype index)
{
    Controller controller{workload.ref(), versionOf(state, workload, workload.containers[index])};
    controller.replicas = std::max(workload.replicas, 1);
    const StringMap flags = parseGoFlags(workload.arguments[index]);
    for (const auto &[name, written] : flags.asKeyValueRange()) {
        const QString value = QString(written).replace("$(POD_NAMESPACE)"_L1, workload.key.namespaceName);
        controller.hasCustomTemplate |=
            (name == "main-template-path"_L1 || name == "ingress-template-path"_L1) && !value.isEmpty();
        if (findSetting(name) && value.contains("$("_L1))
            controller.unresolved.append(name);
        else if (findSetting(name))
            controller.settings.insert(name, value);
    }
    if (!controller.version.isEmpty() && QVersionNumber::fromString(controller.version) < QVersionNumber(1, 5))
        controller.settings.insert(u"rules"_s, u"legacy"_s);
    return controller;
}

} // namespace

QList<Controller> discoverControllers(const State &state)
{
    QList<Controller> controllers;
    for (const Kind kind : {Kind::Deployment, Kind::DaemonSet, Kind::StatefulSet, Kind::ReplicationController}) {
        for (const auto &workload : state.all<Workload>(kind)) {
            for (qsizetype index = 0; index < workload->containers.size(); ++index) {
                if (runsController(*workload, index)) {
                    controllers.append(describeController(state, *workload, index));
                    break;
                }
            }
        }
    }
    return controllers;
}

} // namespace gatehouse
