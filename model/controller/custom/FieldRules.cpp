#include "FieldRules.h"

#include "Names.h"
#include "ResourceTuning.h"

#include <QHash>
#include <QJsonObject>
#include <QJsonValue>
#include <QMap>
#include <QRegularExpression>
#include <QSet>
#include <QString>
#include <QStringList>

#include <algorithm>
#include <functional>
#include <memory>
#include <utility>

namespace gatehouse {
namespace {

bool isLabelValue(const QString &text)
{
    static const WholePattern value(uR"(([A-Za-z0-9]([-\w.]{0,61}[A-Za-z0-9])?)?)"_s);
    return value.matches(text);
}

bool isLabel(const QString &text)
{
    return isDnsLabel(text) && text.front().isLetter();
}

bool isAllowedVariable(const QString &name, const QStringList &allowed, bool isPlus)
{
    static const WholePattern word(uR"(\w+)"_s);
    if (name.startsWith("jwt_"_L1) && !isPlus)
        return false;
    return std::ranges::any_of(allowed, [&](const QString &each) {
        return each.endsWith(u'_') ? name.startsWith(each) && word.matches(name.mid(each.size())) : name == each;
    });
}

} // namespace

void Validation::needsRelease(const SpecNode &node, Behaviour behaviour)
{
    if (!has(behaviour))
        object(node, Phrase::tr("has a value that needs release %1").arg(firstReleaseWith(behaviour)));
}

void Validation::require(const SpecNode &node)
{
    if (!node.isSet())
        object(node, Phrase::tr("is required"));
}

void Validation::needs(const SpecNode &node, const SpecNode &other)
{
    if (node.isSet() && !other.isSet())
        object(node, Phrase::tr("needs %1").arg(other.path()));
}

void Validation::excludes(const SpecNode &node, const SpecNode &other)
{
    if (node.isSet() && other.isSet())
        object(node, Phrase::tr("cannot stand beside %1").arg(other.path()));
}

void Validation::needsOneOf(const SpecNode &node, std::initializer_list<QStringView> keys)
{
    if (std::ranges::count_if(keys, [&](QStringView key) { return node[key].isSet(); }) == 1)
        return;
    QStringList names;
    for (const QStringView key : keys)
        names.append(key.toString());
    object(node, Phrase::tr("must have exactly one of %1").arg(names.join(u", "_s)));
}

void Validation::needsDistinct(const SpecNode &list, const std::function<QString(const SpecNode &)> &keyOf)
{
    QHash<QString, QString> firstPlaces;
    for (const SpecNode &item : list.items()) {
        const QString key = keyOf(item);
        if (firstPlaces.contains(key))
            object(item, Phrase::tr("repeats %1").arg(firstPlaces[key]));
        else
            firstPlaces.insert(key, item.path());
    }
}

FieldRule FieldRule::anything()
{
    return FieldRule(QJsonValue::Undefined);
}

FieldRule FieldRule::flag()
{
    return FieldRule(QJsonValue::Bool);
}

FieldRule FieldRule::text()
{
    return FieldRule(QJsonValue::String);
}

FieldRule FieldRule::text(Grammar grammar)
{
    return text().checked([grammar](const SpecNode &node, Validation &validation) {
        if (!accepts(grammar, node.text(), {validation.settings.plus}))
            validation.object(node, Phrase::tr("must be %1").arg(describe(grammar)));
    });
}

FieldRule FieldRule::text(const std::function<bool(const QString &)> &isGood, const Phrase &form)
{
    return text().checked([isGood, form](const SpecNode &node, Validation &validation) {
        if (!isGood(node.text()))
            validation.object(node, Phrase::tr("must be %1").arg(form));
    });
}

FieldRule FieldRule::matching(const QString &pattern, const Phrase &form)
{
    return text([whole = WholePattern(pattern)](const QString &value) { return whole.matches(value); }, form);
}

FieldRule FieldRule::oneOf(const QString &words)
{
    const QStringList allowed = words.split(u' ');
    return text([allowed](const QString &value) { return allowed.contains(value); },
                Phrase::tr("one of %1").arg(allowed.join(u", "_s)));
}

FieldRule FieldRule::number()
{
    return FieldRule(QJsonValue::Double);
}

FieldRule FieldRule::number(qint64 least, qint64 most)
{
    return number().checked([least, most](const SpecNode &node, Validation &validation) {
        if (node.number() < least || node.number() > most)
            validation.object(node,
                              Phrase::tr("must be between %1 and %2").arg(Phrase::number(least), Phrase::number(most)));
    });
}

FieldRule FieldRule::atLeast(qint64 least)
{
    return number().checked([least](const SpecNode &node, Validation &validation) {
        if (node.number() < least)
            validation.object(node, Phrase::tr("must be at least %1").arg(Phrase::number(least)));
    });
}

FieldRule FieldRule::labels()
{
    return FieldRule(QJsonValue::Object).checked([](const SpecNode &node, Validation &validation) {
        const QStringList keys = node.value().toObject().keys();
        for (const QString &key : keys) {
            if (!node[key].value().isString() || !isQualifiedName(key) || !isLabelValue(node[key].text()))
                validation.object(node[key], Phrase::tr("must be a valid label"));
        }
    });
}

FieldRule FieldRule::listOf(const FieldRule &item)
{
    FieldRule rule(QJsonValue::Array);
    rule.m_item = std::make_shared<const FieldRule>(item);
    return rule;
}

FieldRule FieldRule::mapping(Members members)
{
    FieldRule rule(QJsonValue::Object);
    rule.m_members = std::make_shared<const Members>(std::move(members));
    return rule;
}

FieldRule FieldRule::required() const
{
    FieldRule rule = *this;
    rule.m_isRequired = true;
    return rule;
}

FieldRule FieldRule::orZero() const
{
    FieldRule rule = *this;
    rule.m_takesZeroAsAbsent = true;
    return rule;
}

FieldRule FieldRule::onlyOnPlus() const
{
    return checked([](const SpecNode &node, Validation &validation) {
        if (node.isSet() && !validation.settings.plus)
            validation.object(node, Phrase::tr("needs %1").arg(u"NGINX Plus"_s));
    });
}

FieldRule FieldRule::onlyWith(const QString &setting) const
{
    return checked([setting](const SpecNode &node, Validation &validation) {
        if (node.isSet() && !validation.settings.isOn(setting))
            validation.object(node, Phrase::tr("needs the controller's flag -%1").arg(setting));
    });
}

FieldRule FieldRule::since(Behaviour behaviour, const FieldRule &earlier) const
{
    return anything().checked([later = *this, earlier, behaviour](const SpecNode &node, Validation &validation) {
        (validation.has(behaviour) ? later : earlier).apply(node, validation);
    });
}

FieldRule FieldRule::checked(const Check &check) const
{
    FieldRule rule = *this;
    rule.m_checks.push_back(check);
    return rule;
}

bool FieldRule::hasRightType(const SpecNode &node, Validation &validation) const
{
    const QJsonValue &value = node.value();
    const bool isFraction = value.isDouble() && value.toInteger(0) != value.toInteger(1);
    if (m_type == QJsonValue::Undefined || (value.type() == m_type && !isFraction))
        return true;
    static const QMap<QJsonValue::Type, Phrase> forms{{QJsonValue::Bool, Phrase::tr("true or false")},
                                                      {QJsonValue::Double, Phrase::tr("a whole number")},
                                                      {QJsonValue::String, Phrase::tr("a string, perhaps in quotes")},
                                                      {QJsonValue::Array, Phrase::tr("a list")},
                                                      {QJsonValue::Object, Phrase::tr("a mapping")}};
    validation.object(node, Phrase::tr("must be %1").arg(forms[m_type]));
    return false;
}

void FieldRule::applyToMembers(const SpecNode &node, Validation &validation) const
{
    const QJsonObject given = node.value().toObject();
    qsizetype known = 0;
    for (const auto &[key, rule] : *m_members) {
        const bool isGiven = given.contains(key);
        known += isGiven ? 1 : 0;
        if (isGiven || rule.m_isRequired)
            rule.apply(node[key], validation);
    }
    if (known == given.size())
        return;

    QStringList names;
    for (const auto &member : *m_members)
        names.append(member.first.toString());
    const QStringList keys = given.keys();
    for (const QString &key : keys) {
        if (!names.contains(key))
            validation.unknownFields.append({node[key].path(), closestSpelling(key, names)});
    }
}

void FieldRule::apply(const SpecNode &node, Validation &validation) const
{
    if (node && !hasRightType(node, validation))
        return;
    const bool isAbsent = !node || ((m_type == QJsonValue::String || m_takesZeroAsAbsent) && !node.isSet());
    if (m_isRequired && (isAbsent || !node.isSet()))
        validation.require(node);
    if (isAbsent)
        return;
    if (m_members)
        applyToMembers(node, validation);
    if (m_item) {
        for (const SpecNode &item : node.items())
            m_item->apply(item, validation);
    }
    for (const Check &check : m_checks)
        check(node, validation);
}

namespace fields {

FieldRule host()
{
    const auto isHost = [](const QString &text) { return isDnsSubdomain(text.mid(text.startsWith("*."_L1) ? 2 : 0)); };
    return FieldRule::text(isHost, Phrase::tr("a host name in lower case, or a wildcard such as *.example.com"));
}

FieldRule name()
{
    return FieldRule::text(isDnsSubdomain, Phrase::tr("a name of lower-case letters, digits, dashes and dots"));
}

FieldRule label()
{
    return FieldRule::text(isLabel,
                           Phrase::tr("a name of lower-case letters, digits and dashes that starts with a letter"));
}

FieldRule serviceName()
{
    const auto isName = [](const QString &text) {
        const QStringList parts = text.split(u'/');
        return parts.size() <= 2 && isLabel(parts.last()) && isDnsLabel(parts.first());
    };
    return FieldRule::text(isName, describe(Grammar::QualifiedName));
}

FieldRule port()
{
    return FieldRule::number(1, 65535);
}

FieldRule urlPath()
{
    const Phrase form = Phrase::tr("a path with one leading slash and no spaces, .. or special characters");
    return FieldRule::text(isUrlPath, form)
        .since(Behaviour::RejectsDotDotInPaths, FieldRule::text(isLooseUrlPath, form));
}

FieldRule escapedText()
{
    return FieldRule::text(isEscapedText, Phrase::tr("text with every quote escaped"));
}

FieldRule headerName()
{
    return FieldRule::matching(u"[-A-Za-z0-9]+"_s, Phrase::tr("the name of a header")).required();
}

FieldRule textWithVariables(const QString &names)
{
    return escapedText().checked([allowed = names.split(u' ')](const SpecNode &node, Validation &validation) {
        static const QRegularExpression variable(uR"(\$(?:\{([^}]*)\})?)"_s);
        for (const QRegularExpressionMatch &match : variable.globalMatch(node.text())) {
            if (isAllowedVariable(match.captured(1), allowed, validation.settings.plus))
                continue;
            validation.object(
                node,
                Phrase::tr("may use only these variables, each written as ${name}: %1").arg(Phrase::list(allowed)));
            return;
        }
    });
}

void checkBackup(const SpecNode &upstream, const SpecNode &method, Validation &validation)
{
    const SpecNode backup = upstream[u"backup"];
    validation.needs(backup, upstream[u"backupPort"]);
    validation.needs(upstream[u"backupPort"], backup);
    if (backup.isSet() && isHashOrRandom(method.text()))
        validation.object(backup, Phrase::tr("cannot be used with a hash or random method"));
}

void checkUpstreamName(const SpecNode &name, const QSet<QString> &upstreams, Validation &validation)
{
    if (name.isSet() && !upstreams.contains(name.text()))
        validation.object(name, Phrase::tr("names no upstream of this object"));
}

QSet<QString> checkUpstreams(const SpecNode &spec, Validation &validation)
{
    QSet<QString> names;
    validation.needsDistinct(spec[u"upstreams"],
                             [&names](const SpecNode &upstream) { return *names.insert(upstream[u"name"].text()); });
    return names;
}

} // namespace fields

} // namespace gatehouse
