#include "WorkloadCheck.h"

#include "Names.h"
#include "PodTemplate.h"
#include "YamlReader.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>
#include <QStringList>

#include <cmath>
#include <utility>

namespace gatehouse {
namespace {

class WorkloadChecker
{
public:
    explicit WorkloadChecker(QJsonObject workload) : m_root(std::move(workload)) {}

    QList<DecodeError> check()
    {
        checkCount(u"/spec/replicas"_s);
        checkCount(u"/spec/minReadySeconds"_s);
        checkLabels(u"/metadata/labels"_s);
        checkLabels(u"/spec/template/metadata/labels"_s);
        checkSelector();
        checkPodSpec(u"/spec/template/spec"_s);
        QSet<QString> names;
        for (const QString &container : containerPointers(m_root)) {
            checkName(container + u"/name"_s, names);
            checkContainer(container);
        }
        return m_errors;
    }

private:
    [[nodiscard]] QJsonValue at(const QString &pointer) const { return valueAt(m_root, pointer); }
    [[nodiscard]] bool has(const QString &pointer) const { return !at(pointer).isUndefined() && !at(pointer).isNull(); }
    [[nodiscard]] QStringList itemsOf(const QString &pointer) const
    {
        QStringList items;
        for (qsizetype index = 0; index < at(pointer).toArray().size(); ++index)
            items.append(pointer + u'/' + QString::number(index));
        return items;
    }
    void require(bool holds, const QString &pointer, const QString &problem)
    {
        if (!holds)
            m_errors.append({pointer, problem});
    }

    void checkCount(const QString &pointer)
    {
        require(!has(pointer) || at(pointer).toInt(-1) >= 0, pointer, Tr::tr("it must be a whole number, 0 or more"));
    }

    void checkName(const QString &pointer, QSet<QString> &taken)
    {
        const QString name = at(pointer).toString();
        require(isDnsLabel(name), pointer, Tr::tr("a name must have 1 to 63 small letters, digits and inner dashes"));
        require(!taken.contains(name), pointer, Tr::tr("the name %1 is used twice").arg(name));
        taken.insert(name);
    }

    void checkLabels(const QString &pointer)
    {
        for (const QString &key : at(pointer).toObject().keys()) {
            const QJsonValue value = at(pointer)[key];
            const QString text = value.toString();
            require(isQualifiedName(key), memberPointer(pointer, key), Tr::tr("this is not the name of a label"));
            const bool isValidText = text.isEmpty() || (!text.contains(u'/') && isQualifiedName(text));
            require(
                value.isNull() || (value.isString() && isValidText), memberPointer(pointer, key),
                Tr::tr(
                    "a label's value must be a string of at most 63 letters, digits and inner dashes, dots or underscores"));
        }
    }

    void checkSelector()
    {
        const bool isDeployment = at(u"/kind"_s) == nameOf(Kind::Deployment);
        const QString selector = isDeployment ? u"/spec/selector/matchLabels"_s : u"/spec/selector"_s;
        for (const QString &key : at(selector).toObject().keys()) {
            // The label `deployment` may be left out, because withLegacyMarksInStep() fills it in.
            const QJsonValue label = at(u"/spec/template/metadata/labels"_s)[key];
            require(label == at(selector)[key] || (!isDeployment && key == "deployment"_L1),
                    memberPointer(selector, key), Tr::tr("the template's labels must have this pair too"));
        }
    }

    void checkPodSpec(const QString &spec)
    {
        require(!itemsOf(spec + u"/containers"_s).isEmpty(), spec + u"/containers"_s,
                Tr::tr("a pod needs a container"));
        require(at(spec)["restartPolicy"_L1].toString(u"Always"_s) == "Always"_L1, spec + u"/restartPolicy"_s,
                Tr::tr("pods that are kept running must have Always"));
        require(!has(spec + u"/activeDeadlineSeconds"_s), spec + u"/activeDeadlineSeconds"_s,
                Tr::tr("pods that are kept running cannot have a deadline"));
        for (const QString &volume : itemsOf(spec + u"/volumes"_s)) {
            checkName(volume + u"/name"_s, m_volumes);
            require(at(volume).toObject().size() <= 2, volume, Tr::tr("a volume has one source only"));
            if (has(volume + u"/emptyDir/sizeLimit"_s))
                checkQuantity(volume + u"/emptyDir/sizeLimit"_s);
        }
    }

    void checkContainer(const QString &container)
    {
        static const WholePattern image(uR"(\S+)"_s);
        static const WholePattern variable(u"[ -<>-~]+"_s);
        require(image.matches(at(container)["image"_L1].toString()), container + u"/image"_s,
                Tr::tr("it must be the name of an image, without spaces"));
        QSet<QString> portNames;
        for (const QString &port : itemsOf(container + u"/ports"_s))
            checkContainerPort(port, portNames);
        for (const QString &each : itemsOf(container + u"/env"_s)) {
            require(variable.matches(at(each)["name"_L1].toString()), each + u"/name"_s,
                    Tr::tr("a variable needs a name of printable ASCII without ="));
            require(!has(each + u"/value"_s) || at(each)["value"_L1].isString(), each + u"/value"_s,
                    Tr::tr("it must be a string, so put it in quotes"));
            require(at(each)["value"_L1].toString().isEmpty() || !has(each + u"/valueFrom"_s), each + u"/value"_s,
                    Tr::tr("a variable has value or valueFrom, but not both"));
        }
        for (const QString &mount : itemsOf(container + u"/volumeMounts"_s)) {
            const QString name = at(mount)["name"_L1].toString();
            require(m_volumes.contains(name), mount + u"/name"_s, Tr::tr("there is no volume \"%1\"").arg(name));
        }
        checkResources(container + u"/resources"_s);
        for (const auto probe : {"/readinessProbe"_L1, "/livenessProbe"_L1, "/startupProbe"_L1})
            checkProbe(container + probe);
    }

    void checkPortNumber(const QString &pointer)
    {
        require(at(pointer).toInt() >= 1 && at(pointer).toInt() <= 65535, pointer,
                Tr::tr("a port must be a number from 1 to 65535"));
    }

    void checkPortName(const QString &pointer)
    {
        static const WholePattern name(u"(?=.{1,15}$)(?=.*[a-z])[a-z0-9]+(-[a-z0-9]+)*"_s);
        require(
            name.matches(at(pointer).toString()), pointer,
            Tr::tr(
                "a port's name must have at most 15 small letters, digits and inner dashes, and a letter among them"));
    }

    void checkContainerPort(const QString &port, QSet<QString> &names)
    {
        static const QStringList protocols{u"TCP"_s, u"UDP"_s, u"SCTP"_s};
        checkPortNumber(port + u"/containerPort"_s);
        if (has(port + u"/hostPort"_s) && at(port)["hostPort"_L1] != 0)
            checkPortNumber(port + u"/hostPort"_s);
        if (const QString name = at(port)["name"_L1].toString(); !name.isEmpty()) {
            checkPortName(port + u"/name"_s);
            require(!names.contains(name), port + u"/name"_s, Tr::tr("the name %1 is used twice").arg(name));
            names.insert(name);
        }
        require(protocols.contains(at(port)["protocol"_L1].toString(protocols.first())), port + u"/protocol"_s,
                Tr::tr("it must be TCP, UDP or SCTP"));
    }

    void checkQuantity(const QString &pointer)
    {
        require(quantityOf(at(pointer)).value_or(-1) >= 0, pointer,
                Tr::tr("it must be a quantity such as 500m, 2 or 128Mi, and not below 0"));
    }

    void checkResources(const QString &resources)
    {
        for (const auto side : {"/limits"_L1, "/requests"_L1}) {
            for (const QString &name : at(resources + side).toObject().keys())
                checkQuantity(memberPointer(resources + side, name));
        }
        for (const QString &name : at(resources)["requests"_L1].toObject().keys()) {
            const auto request = quantityOf(at(resources)["requests"_L1][name]);
            const auto limit = quantityOf(at(resources)["limits"_L1][name]);
            require(!request || !limit || *limit < 0 || *request <= *limit * (1 + 1e-12),
                    memberPointer(resources + u"/requests"_s, name), Tr::tr("the request is greater than the limit"));
        }
    }

    void checkProbe(const QString &probe)
    {
        for (const auto handler : {"/httpGet"_L1, "/tcpSocket"_L1, "/grpc"_L1}) {
            const QString port = probe + handler + u"/port"_s;
            if (!has(probe + handler))
                continue;
            if (at(port).isString())
                checkPortName(port);
            else
                checkPortNumber(port);
        }
        for (const auto field : {"/initialDelaySeconds"_L1, "/periodSeconds"_L1, "/timeoutSeconds"_L1,
                                 "/successThreshold"_L1, "/failureThreshold"_L1})
            checkCount(probe + field);
    }

    QJsonObject m_root;
    QSet<QString> m_volumes;
    QList<DecodeError> m_errors;
};

} // namespace

std::optional<double> quantityOf(const QJsonValue &value)
{
    static const WholePattern quantity(uR"(([-+]?(?:\d+\.?\d*|\.\d+))(?:[eE]([-+]?\d+)|([KMGTPE])i|([numkMGTPE]))?)"_s);
    if (value.isDouble())
        return value.toDouble();
    const QRegularExpressionMatch parts = quantity.match(value.toString().trimmed());
    if (!parts.hasMatch())
        return std::nullopt;
    enum Group { Number = 1, Exponent, BinaryPrefix, DecimalPrefix };
    // The power of 1024 or 1000 that a prefix stands for.
    static const QHash<QString, int> powers{{u"n"_s, -3}, {u"u"_s, -2}, {u"m"_s, -1}, {u"k"_s, 1}, {u"K"_s, 1},
                                            {u"M"_s, 2},  {u"G"_s, 3},  {u"T"_s, 4},  {u"P"_s, 5}, {u"E"_s, 6}};
    const double number = parts.captured(Number).toDouble();
    if (parts.hasCaptured(BinaryPrefix))
        return number * std::pow(1024.0, powers.value(parts.captured(BinaryPrefix)));
    if (parts.hasCaptured(DecimalPrefix))
        return number * std::pow(1000.0, powers.value(parts.captured(DecimalPrefix)));
    return number * std::pow(10.0, parts.captured(Exponent).toInt());
}

QList<DecodeError> checkWorkload(const QJsonObject &workload)
{
    return WorkloadChecker(workload).check();
}

QList<DecodeError> checkEdit(const QJsonObject &stored, const QJsonObject &edited)
{
    QList<DecodeError> errors = checkWorkload(edited);
    for (const DecodeError &old : checkWorkload(stored)) {
        if (valueAt(stored, old.pointer) == valueAt(edited, old.pointer))
            errors.removeIf([&](const DecodeError &error) { return error.pointer == old.pointer; });
    }
    return errors;
}

Result<QJsonObject> readWorkload(const TextFile &file, const ObjectRef &expected)
{
    QList<Manifest> manifests;
    const auto read =
        readManifests(file, expected.key.namespaceName, [&](const Manifest &each) { manifests.append(each); });
    if (!read)
        return failure(read);
    if (manifests.size() != 1 || !manifests.first().object)
        return failure(Error::BadInput,
                       Tr::tr("%1 must hold %2 and nothing else.").arg(file.name, expected.toString()));
    if (const ObjectRef found = manifests.first().object->ref(); found != expected)
        return failure(Error::BadInput,
                       Tr::tr("%1 holds %2 and not %3. An update keeps the kind, the namespace and the name.")
                           .arg(file.name, found.toString(), expected.toString()));
    QJsonObject workload = QJsonDocument::fromJson(manifests.first().json).object();
    workload["kind"_L1] = nameOf(expected.kind);
    const QList<DecodeError> errors = checkWorkload(workload);
    if (errors.isEmpty())
        return workload;
    const auto tree = readYaml(file.text);
    QStringList lines;
    for (const DecodeError &error : errors) {
        const int line = tree ? tree->value->lineOf(error.pointer, tree->line) : 1;
        lines.append(file.errorAt(line, error.toString()).value().message);
    }
    return failure(Error::BadInput, lines.join(u'\n'));
}

} // namespace gatehouse
