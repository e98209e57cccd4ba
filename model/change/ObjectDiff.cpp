#include "ObjectDiff.h"

#include "Writer.h"
#include "YamlWriter.h"

#include <dtl/dtl.hpp>

namespace gatehouse {
namespace {

constexpr QLatin1StringView lastApplied{"kubectl.kubernetes.io/last-applied-configuration"};

/// `other` is the same field in the earlier version, or undefined while masking that version itself.
QString maskOf(const QJsonValue &value, const QJsonValue &other)
{
    return other.isUndefined() || other == value ? Tr::tr("(hidden)") : Tr::tr("(hidden, changed)");
}

QJsonValue counterpartIn(const QJsonArray &others, const QJsonValue &item, qsizetype index)
{
    const auto namesake = std::ranges::find_if(others, [&](const QJsonValue &other) {
        return item["name"_L1].isString() && other["name"_L1] == item["name"_L1];
    });
    return namesake != others.end()     ? QJsonValue(*namesake)
           : item["name"_L1].isString() ? QJsonValue::Undefined
                                        : others.at(index);
}

/// Tools keep whole objects in annotations, as JSON, and with them whatever is masked elsewhere.
bool isSensitive(const QString &parentKey, const QString &key, const QJsonValue &value, bool isSecret)
{
    if (parentKey == "annotations"_L1)
        return value.toString().startsWith(u'{') && (isSecret || value.toString().contains("\"env\""_L1));
    return (parentKey == "env"_L1 && key == "value"_L1) || (isSecret && parentKey == "data"_L1);
}

QJsonValue masked(const QString &key, const QJsonValue &value, const QJsonValue &other, bool isSecret)
{
    if (value.isArray()) {
        QJsonArray items = value.toArray();
        for (qsizetype at = 0; at < items.size(); ++at)
            items[at] = masked(key, items.at(at), counterpartIn(other.toArray(), items.at(at), at), isSecret);
        return items;
    }
    QJsonObject members = value.toObject();
    for (auto member = members.begin(); member != members.end(); ++member) {
        const QJsonValue inner = member.value();
        member.value() = isSensitive(key, member.key(), inner, isSecret)
                             ? maskOf(inner, other[member.key()])
                             : masked(member.key(), inner, other[member.key()], isSecret);
    }
    return value.isObject() ? members : value;
}

void collectMasked(const QJsonValue &value, const QJsonValue &shown, QStringList &found)
{
    if (value.isString() && value != shown)
        found << value.toString()
              << QString::fromUtf8(QByteArray::fromBase64(value.toString().toLatin1())).split(u'\n');
    for (const QString &key : value.toObject().keys())
        collectMasked(value[key], shown[key], found);
    for (qsizetype at = 0; at < value.toArray().size(); ++at)
        collectMasked(value[at], shown[at], found);
}

QJsonObject maskedContent(const QJsonObject &object, const QJsonObject &earlier = {})
{
    // "facts" is what a snapshot has in place of the values.
    static const QStringList known{u"apiVersion"_s, u"kind"_s, u"metadata"_s, u"type"_s, u"immutable"_s, u"facts"_s};
    const bool isSecret = object["kind"_L1] == "Secret"_L1;
    QJsonObject shown = masked({}, contentOf(object), contentOf(earlier), isSecret).toObject();
    // Values may stand under a misspelt field too.
    for (const QString &field : isSecret ? shown.keys() : QStringList()) {
        if (!known.contains(field) && !(field == "data"_L1 && shown[field].isObject()))
            shown[field] = Tr::tr("(hidden)");
    }
    return shown;
}

QStringList shownLines(const QJsonObject &object, const QJsonObject &earlier)
{
    return object.isEmpty() ? QStringList() : toYaml(maskedContent(object, earlier)).chopped(1).split(u'\n');
}

} // namespace

QJsonObject contentOf(QJsonObject object)
{
    object.remove("status"_L1);
    for (const auto field :
         {"managedFields"_L1, "resourceVersion"_L1, "generation"_L1, "uid"_L1, "creationTimestamp"_L1, "selfLink"_L1})
        object = withField(object, {u"metadata"_s, field}, QJsonValue::Undefined);
    object = withField(object, {u"metadata"_s, u"annotations"_s, lastApplied}, QJsonValue::Undefined);
    if (object.value("metadata"_L1)["annotations"_L1].toObject().isEmpty())
        object = withField(object, {u"metadata"_s, u"annotations"_s}, QJsonValue::Undefined);
    // The server folds stringData into data. Applied as it is, a key could never be removed again.
    const QJsonObject plain =
        object.value("kind"_L1) == "Secret"_L1 ? object.take("stringData"_L1).toObject() : QJsonObject();
    for (auto entry = plain.begin(); entry != plain.end(); ++entry)
        object = withField(object, {u"data"_s, entry.key()},
                           QString::fromLatin1(entry.value().toString().toUtf8().toBase64()));
    return object;
}

QString maskedYaml(const QJsonObject &object)
{
    return toYaml(maskedContent(object));
}

bool holdsSecrets(const QJsonObject &object)
{
    return object["kind"_L1] == "Secret"_L1 || maskedContent(object) != contentOf(object);
}

QString withoutValuesOf(const QJsonObject &object, QString message)
{
    constexpr qsizetype shortest = 6;
    QStringList values;
    collectMasked(contentOf(object), maskedContent(object), values);
    for (const QString &value : std::as_const(values)) {
        if (value.size() >= shortest)
            message.replace(value, Tr::tr("(hidden)"));
    }
    return message;
}

QString objectDiff(const QJsonObject &before, const QJsonObject &after)
{
    return linesDiff(shownLines(before, {}), shownLines(after, before));
}

QString linesDiff(const QStringList &before, const QStringList &after)
{
    dtl::Diff<QString> diff({before.begin(), before.end()}, {after.begin(), after.end()});
    diff.compose();
    const auto edits = diff.getSes().getSequence();
    const auto isEdit = [&](qsizetype at) {
        return at >= 0 && at < std::ssize(edits) && edits[at].second.type != dtl::SES_COMMON;
    };

    constexpr qsizetype context = 3;
    QString text;
    bool hasSkipped = false;
    for (qsizetype at = 0; at < std::ssize(edits); ++at) {
        bool isNearEdit = false;
        for (qsizetype near = at - context; near <= at + context; ++near)
            isNearEdit = isNearEdit || isEdit(near);
        if (std::exchange(hasSkipped, !isNearEdit) && isNearEdit)
            text += u"  …\n"_s;
        if (isNearEdit)
            text += (!isEdit(at)                             ? u"  "_s
                     : edits[at].second.type == dtl::SES_ADD ? u"+ "_s
                                                             : u"- "_s)
                    + edits[at].first + u'\n';
    }
    return text;
}

} // namespace gatehouse
