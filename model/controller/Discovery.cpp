#include "Discovery.h"

#include "Grammar.h"
#include "Ingress.h"
#include "LabelSelector.h"
#include "Names.h"
#include "Pod.h"
#include "Release.h"

#include <QRegularExpression>
#include <QSet>
#include <QStringList>
#include <QVersionNumber>

#include <algorithm>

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

struct GoFlags {
    StringMap values;
    QString last;
    QStringList rest; ///< From the first word that is no flag.
};

/// As Go's flag package reads them. Under a debugger the controller's own flags follow a "--".
GoFlags parseGoFlags(QStringList words)
{
    if (!words.isEmpty() && !words.first().startsWith(u'-'))
        words = words.mid(std::max<qsizetype>(words.indexOf("--"_L1), 0) + 1);
    else if (words.contains("--"_L1) && words.first().startsWith("--listen"_L1))
        words = words.mid(words.indexOf("--"_L1) + 1);
    GoFlags parsed;
    StringMap &flags = parsed.values;
    while (!words.isEmpty() && words.first().size() > 1 && words.first().startsWith(u'-') && words.first() != "--"_L1) {
        const QString word = words.takeFirst();
        parsed.last = word.section(u'=', 0, 0);
        const QString flag = word.mid(word.startsWith("--"_L1) ? 2 : 1);
        if (const qsizetype equals = flag.indexOf(u'='); equals >= 0)
            flags[flag.left(equals)] = flag.mid(equals + 1);
        else if (isBooleanFlag(flag))
            flags[flag] = u"true"_s;
        else if (!words.isEmpty())
            flags[flag] = words.takeFirst();
    }
    parsed.rest = words;
    return parsed;
}

bool isUpstreamName(const QString &name)
{
    return name == "nginx-ingress"_L1 || name == "nginx-plus-ingress"_L1;
}

bool runsController(const Workload &workload, qsizetype index)
{
    const Container &container = workload.containers[index];
    const QString path = splitImage(container.image).path;
    const QString arguments = workload.arguments[index].join(u' ');
    const auto mentions = [&](std::initializer_list<QLatin1StringView> words) {
        return std::ranges::any_of(words, [&](QLatin1StringView word) { return arguments.contains(word); });
    };
    static const QRegularExpression ownFlag(uR"((^|\s)--?nginx-(configmaps|plus)(=|\s|$))"_s);
    // Gateway Fabric has a flag --nginx-plus too.
    if (path.contains("gateway-fabric"_L1) || mentions({"-gateway-ctlr-name"_L1, "-gatewayclass"_L1}))
        return false;
    if (arguments.contains(ownFlag))
        return true;
    if (path.endsWith("ingress-nginx/controller"_L1) || path.endsWith("nginx-ingress-controller"_L1)
        || mentions(
            {"/nginx-ingress-controller"_L1, "--configmap"_L1, "--controller-class"_L1, "--publish-service"_L1}))
        return false;
    return isUpstreamName(path.section(u'/', -1)) || isUpstreamName(container.name);
}

bool isLegacyRelease(const QString &version)
{
    return Release::nearestTo(version).isOf2019();
}

/// A running controller labels its own pod. Helm labels the workload with its chart's release, which a tag may
/// override.
QString versionOf(const Workload &workload, const Container &container, const QList<Ptr<Pod>> &pods)
{
    const QString label = u"app.kubernetes.io/version"_s;
    for (const Ptr<Pod> &pod : pods) {
        QString told = releaseNamedBy(pod->labels.value(label));
        // One of another image is about to be replaced.
        const bool isCurrent = std::ranges::none_of(pod->containers, [&](const Container &each) {
            return each.name == container.name && each.image != container.image;
        });
        if (!told.isEmpty() && isCurrent && pod->labels.contains(u"app.nginx.org/version"_s))
            return told;
    }
    const ImageName image = splitImage(container.image);
    QString tagged = releaseNamedBy(image.tag);
    QString labelled = releaseNamedBy(workload.labels.value(label, workload.podLabels.value(label)));
    // Whoever builds their own image numbers it as they like, and mostly from 1.0.
    const bool mayBeOwnNumber = !isUpstreamName(image.path.section(u'/', -1)) || isLegacyRelease(tagged);
    if (tagged.isEmpty() || (mayBeOwnNumber && !labelled.isEmpty()))
        return labelled;
    // Every chart since then spells this flag out, and the controller of 2019 would not start with it.
    const bool hasLaterFlag = controllerFlagsOf(workload).contains(u"enable-snippets"_s);
    return isLegacyRelease(tagged) && hasLaterFlag ? QString() : tagged;
}

bool showsNoneReady(const Workload &workload, const QList<Ptr<Pod>> &pods)
{
    if (std::ranges::any_of(pods, &Pod::ready))
        return false;
    const auto hasStatus = [](const Ptr<Pod> &pod) {
        return pod->running || pod->finished || !pod->trouble.isEmpty() || pod->created;
    };
    return (workload.hasStatus && workload.readyReplicas == 0) || std::ranges::any_of(pods, hasStatus);
}

void takeFlags(Controller &controller, const Workload &workload)
{
    const QString &namespaceName = workload.key.namespaceName;
    const auto [flags, last, rest] = parseGoFlags(workload.arguments.value(controllerContainerOf(workload)));
    controller.flagNames = flags.keys();
    controller.lastReadFlag = last;
    static const WholePattern flagName(uR"(--?[a-z][-a-z0-9]+)"_s);
    for (const QString &word : last.isEmpty() ? QStringList() : rest) {
        if (flagName.matches(word.section(u'=', 0, 0)))
            controller.ignoredFlags.append(word.section(u'=', 0, 0));
    }
    for (const auto &[name, written] : flags.asKeyValueRange()) {
        const QString value = QString(written).replace("$(POD_NAMESPACE)"_L1, namespaceName);
        if (findSetting(name) && value.contains("$("_L1))
            controller.unresolved.append(name);
        else if (findSetting(name))
            controller.settings.insert(name, value);
        else if (value.isEmpty())
            continue;
        else if (name == "main-template-path"_L1 || name == "ingress-template-path"_L1)
            controller.hasCustomTemplate = true;
        else if (name == "prometheus-tls-secret"_L1)
            controller.hasTlsForMetrics = true;
        else if (name == "external-service"_L1)
            controller.externalService = value;
        else if (name == "mgmt-configmap"_L1)
            controller.needs.append({Kind::ConfigMap, ObjectKey::parse(value, namespaceName)});
        else if (name == "virtualserver-template-path"_L1 || name == "transportserver-template-path"_L1)
            controller.hasCustomResourceTemplate = true;
    }
}

Controller describeController(const State &state, const Workload &workload, const Container &container)
{
    const QList<Ptr<Pod>> pods = podsSelectedBy(state, workload);
    Controller controller{workload.ref(), versionOf(workload, container, pods)};
    controller.replicas = std::max(workload.replicas, 1);
    controller.isScaledToZero = workload.replicas == 0 && (workload.kind != Kind::DaemonSet || workload.hasStatus);
    controller.isDown = showsNoneReady(workload, pods);
    for (const Reference &need : workload.needs)
        controller.needs.append(need.from(workload));
    takeFlags(controller, workload);
    const QString previews = u"enable-preview-policies"_s;
    if (parseBool(controllerFlagsOf(workload).value(previews)) == true)
        controller.settings.insert(u"enable-oidc"_s, u"true"_s);
    if (isLegacyRelease(controller.version))
        controller.settings.insert(u"rules"_s, u"legacy"_s);
    return controller;
}

} // namespace

QList<Ptr<Pod>> podsSelectedBy(const State &state, const Workload &workload)
{
    QList<Ptr<Pod>> pods = state.in<Pod>(workload.key.namespaceName);
    pods.removeIf([&](const Ptr<Pod> &pod) { return !selects(workload.selector, pod->labels); });
    return pods;
}

QString imageTagOf(const QString &image)
{
    return splitImage(image).tag;
}

qsizetype controllerContainerOf(const Workload &workload)
{
    for (qsizetype index = 0; index < workload.containers.size(); ++index) {
        if (runsController(workload, index))
            return index;
    }
    return -1;
}

StringMap controllerFlagsOf(const Workload &workload)
{
    return parseGoFlags(workload.arguments.value(controllerContainerOf(workload))).values;
}

QList<Controller> discoverControllers(const State &state)
{
    QList<Controller> controllers;
    QSet<QString> runningClasses;
    for (const Kind kind : workloadKinds) {
        for (const auto &workload : state.all<Workload>(kind)) {
            const qsizetype index = controllerContainerOf(*workload);
            if (index < 0)
                continue;
            controllers.append(describeController(state, *workload, workload->containers[index]));
            if (!controllers.last().isScaledToZero)
                runningClasses.insert(controllers.last().ingressClass());
        }
    }
    controllers.removeIf(
        [&](const Controller &each) { return each.isScaledToZero && runningClasses.contains(each.ingressClass()); });
    return controllers;
}

} // namespace gatehouse
