#include "ObjectDiff.h"

#include "CredentialFinder.h"
#include "Masking.h"
#include "Tr.h"
#include "Writer.h"
#include "YamlWriter.h"

#include <QJsonValue>
#include <QSet>

#include <dtl/dtl.hpp>

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

constexpr QLatin1StringView lastApplied{"kubectl.kubernetes.io/last-applied-configuration"};

QStringList shownLines(const QJsonObject &object, const QJsonObject &earlier)
{
    return object.isEmpty() ? QStringList()
                            : toYaml(masked(contentOf(object), contentOf(earlier))).chopped(1).split(u'\n');
}

/// The cost of a diff is the square of what differs, and nobody reads one of thousands of changes.
bool differsTooMuch(const QStringList &before, const QStringList &after)
{
    constexpr qsizetype mostChanges = 2000;
    const auto countNew = [](const QStringList &lines, const QStringList &others) {
        // Pairs of lines, so that a new order counts too.
        QSet<size_t> known;
        for (qsizetype at = 0; at < others.size(); ++at)
            known.insert(qHashMulti(0, others.value(at - 1), others[at]));
        qsizetype count = 0;
        for (qsizetype at = 0; at < lines.size(); ++at)
            count += known.contains(qHashMulti(0, lines.value(at - 1), lines[at])) ? 0 : 1;
        return count;
    };
    return std::min(before.size(), after.size()) > mostChanges
           && std::max(countNew(before, after), countNew(after, before)) > mostChanges;
}

QString diffPrefixOf(dtl::edit_t type)
{
    if (type == dtl::SES_COMMON)
        return u"  "_s;
    return type == dtl::SES_ADD ? u"+ "_s : u"- "_s;
}

QString withPrefix(const QString &prefix, const QStringList &lines)
{
    return prefix + lines.join(u'\n' + prefix) + u'\n';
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
    return toYaml(masked(contentOf(object)));
}

bool holdsSecrets(const QJsonObject &object)
{
    bool hasEnvironment = false;
    CredentialFinder([&](const SensitiveText &credential) {
        // An annotation may hold a copy of a whole workload.
        hasEnvironment |=
            credential.origin == SensitiveText::Origin::Environment || credential.text.contains("\"env\""_L1);
        return credential.text;
    }).inObject(contentOf(object));
    return hasEnvironment || object["kind"_L1] == "Secret"_L1;
}

QString withoutValuesOf(const QJsonObject &object, QString message)
{
    return without(credentialsIn(contentOf(object)), std::move(message));
}

QString objectDiff(const QJsonObject &before, const QJsonObject &after)
{
    return linesDiff(shownLines(before, {}), shownLines(after, before));
}

QString linesDiff(const QStringList &before, const QStringList &after)
{
    if (differsTooMuch(before, after))
        return withPrefix(u"- "_s, before) + withPrefix(u"+ "_s, after);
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
        if (!isNearEdit) {
            hasSkipped = true;
            continue;
        }
        if (hasSkipped)
            text += u"  …\n"_s;
        hasSkipped = false;
        text += diffPrefixOf(edits[at].second.type) + edits[at].first + u'\n';
    }
    return text;
}

} // namespace gatehouse
