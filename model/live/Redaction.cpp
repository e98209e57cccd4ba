#include "Redaction.h"

#include "CredentialFinder.h"
#include "Decoder.h"
#include "Discovery.h"
#include "Kind.h"
#include "Masking.h"
#include "Settings.h"
#include "State.h"
#include "Tr.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QMessageAuthenticationCode>
#include <QRandomGenerator>
#include <QStringList>
#include <QVariant>

#include <array>
#include <utility>

namespace gatehouse {
namespace {

QList<Controller> controllersIn(const QJsonObject &workload)
{
    const QString apiVersion = workload["apiVersion"_L1].toString();
    const auto kind = kindOf(apiVersion, workload["kind"_L1].toString());
    const auto object = Decoder().object(QJsonDocument(workload).toJson(), kind.value_or(Kind::Deployment), apiVersion);
    State state;
    if (object)
        state.insert(*object);
    return discoverControllers(state);
}

} // namespace

Redaction::Redaction()
{
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    m_key = QByteArray(reinterpret_cast<const char *>(words.data()), sizeof words);
}

QString Redaction::keyedStandIn(const QString &value) const
{
    const QByteArray code = QMessageAuthenticationCode::hash(value.toUtf8(), m_key, QCryptographicHash::Sha256);
    return value.isEmpty() ? value : standIn + u'-' + QString::fromLatin1(code.first(6).toHex());
}

void Redaction::spareControllerArguments(const QJsonObject &workload)
{
    const QList<Controller> truth = controllersIn(workload);
    const auto tellsTheSame = [&] { return controllersIn(of(workload)) == truth; };
    if (tellsTheSame())
        return;
    QStringList words;
    const QJsonArray containers = workload["spec"_L1]["template"_L1]["spec"_L1]["containers"_L1].toArray();
    for (const QJsonValue container : containers)
        words << container["command"_L1].toVariant().toStringList() << container["args"_L1].toVariant().toStringList();
    words.removeDuplicates();
    words.removeIf([this](const QString &word) { return m_spared.value(word) == word; });
    const QHash<QString, QString> before = m_spared;
    for (const QString &word : std::as_const(words))
        m_spared[word] = word;
    for (const QString &word : std::as_const(words)) {
        const QString nameOnly = word.contains(u'=') ? word.section(u'=', 0, 0) + u'=' + keyedStandIn(word) : word;
        for (const QString &shown : {before.value(word, keyedStandIn(word)), nameOnly, word}) {
            m_spared[word] = shown;
            if (tellsTheSame())
                break;
        }
    }
}

QJsonObject Redaction::of(const QJsonObject &object) const
{
    const QString kind = object["kind"_L1].toString();
    const bool mayHoldPods = kind != nameOf(Kind::Ingress) && kind != nameOf(Kind::ConfigMap);
    const auto replace = [](const SensitiveText &found) {
        const bool isDone =
            found.origin == SensitiveText::Origin::Argument || found.origin == SensitiveText::Origin::Environment;
        return isDone ? found.text : standIn + found.residue;
    };
    return CredentialFinder(replace).inObject(mayHoldPods ? redacted({}, object, Place::Object).toObject() : object);
}

QJsonValue Redaction::annotation(const QString &name, const QString &text, Place place) const
{
    constexpr qsizetype longestName = 320;
    if (const QJsonDocument stored = QJsonDocument::fromJson(text.toUtf8());
        stored.isObject() && name.startsWith("gatehouse/"_L1))
        return QString::fromUtf8(QJsonDocument(redacted({}, stored.object(), Place::StoredTemplate).toObject())
                                     .toJson(QJsonDocument::Compact));
    const bool isForeign = place == Place::StoredTemplate && !name.startsWith("gatehouse/"_L1);
    return isForeign || text.contains(u'{') || text.size() > longestName ? keyedStandIn(text) : text;
}

QJsonValue Redaction::redacted(const QString &key, const QJsonValue &value, Place place) const
{
    if (value.isArray()) {
        QJsonArray items = value.toArray();
        for (QJsonValueRef item : items) {
            const bool isWord = item.isString() && (key == "command"_L1 || key == "args"_L1);
            item = isWord ? m_spared.value(item.toString(), keyedStandIn(item.toString())) : redacted(key, item, place);
        }
        return items;
    }
    if (!value.isObject())
        return value;
    QJsonObject members = value.toObject();
    for (auto member = members.begin(); member != members.end(); ++member) {
        const QJsonValue inner = member.value();
        if (key == "annotations"_L1)
            member.value() = annotation(member.key(), inner.toString(), place);
        else if (member.key() == "value"_L1 && key == "env"_L1)
            member.value() = keyedStandIn(inner.toVariant().toString());
        else if (inner.isObject() || inner.isArray())
            member.value() = redacted(member.key(), inner, place);
    }
    return members;
}

} // namespace gatehouse
