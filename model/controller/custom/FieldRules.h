#pragma once

#include "Grammar.h"
#include "Phrase.h"
#include "Settings.h"
#include "SpecNode.h"

#include <QJsonValue>
#include <QList>
#include <QSet>
#include <QString>

#include <functional>
#include <initializer_list>
#include <memory>
#include <vector>

namespace gatehouse {

/// What has been found in one spec.
class Validation
{
public:
    struct Objection {
        QString field;
        Phrase reason; ///< To follow the field's name. It never quotes a value.
    };
    struct UnknownField {
        QString path;
        QString meant; ///< The name that it is probably a slip for.
    };

    explicit Validation(const ControllerSettings &of) : settings(of) {}

    void object(const SpecNode &node, const Phrase &reason) { objections.append({node.path(), reason}); }
    [[nodiscard]] bool has(Behaviour behaviour) const { return settings.release.has(behaviour); }
    /// Objects to what came with a behaviour that the release lacks.
    void needsRelease(const SpecNode &node, Behaviour behaviour);
    void require(const SpecNode &node);
    /// Objects where `node` is set and `other` is not.
    void needs(const SpecNode &node, const SpecNode &other);
    void excludes(const SpecNode &node, const SpecNode &other);
    void needsOneOf(const SpecNode &node, std::initializer_list<QStringView> keys);
    /// Objects to the items of a list whose key an earlier one has.
    void needsDistinct(const SpecNode &list, const std::function<QString(const SpecNode &)> &keyOf);

    const ControllerSettings &settings;
    QList<Objection> objections;
    QList<UnknownField> unknownFields;
};

/// What one field of a custom resource may hold. An empty text is never checked, unless it is required.
class FieldRule
{
public:
    using Check = std::function<void(const SpecNode &, Validation &)>;
    using Members = std::vector<std::pair<QStringView, FieldRule>>;

    static FieldRule anything();
    static FieldRule flag();
    static FieldRule text();
    static FieldRule text(Grammar grammar);
    /// The form follows "must be".
    static FieldRule text(const std::function<bool(const QString &)> &isGood, const Phrase &form);
    static FieldRule matching(const QString &pattern, const Phrase &form);
    /// The words are separated by blanks.
    static FieldRule oneOf(const QString &words);
    static FieldRule number();
    static FieldRule number(qint64 least, qint64 most);
    static FieldRule atLeast(qint64 least);
    static FieldRule labels();
    static FieldRule listOf(const FieldRule &item);
    static FieldRule mapping(Members members);

    [[nodiscard]] FieldRule required() const;
    /// Go cannot tell 0 from absent here.
    [[nodiscard]] FieldRule orZero() const;
    [[nodiscard]] FieldRule onlyOnPlus() const;
    [[nodiscard]] FieldRule onlyWith(const QString &setting) const;
    /// This rule where the release has the behaviour, and the other where it does not.
    [[nodiscard]] FieldRule since(Behaviour behaviour, const FieldRule &earlier) const;
    /// It is made if the field is there and of the right type.
    [[nodiscard]] FieldRule checked(const Check &check) const;

    void apply(const SpecNode &node, Validation &validation) const;

private:
    explicit FieldRule(QJsonValue::Type type) : m_type(type) {}

    [[nodiscard]] bool hasRightType(const SpecNode &node, Validation &validation) const;
    void applyToMembers(const SpecNode &node, Validation &validation) const;

    QJsonValue::Type m_type; ///< Undefined: any.
    bool m_isRequired = false;
    bool m_takesZeroAsAbsent = false;
    std::vector<Check> m_checks;
    std::shared_ptr<const FieldRule> m_item;
    std::shared_ptr<const Members> m_members;
};

// The forms that several kinds share.
namespace fields {

FieldRule host();
FieldRule name();
/// A DNS-1035 label.
FieldRule label();
/// The same, perhaps after "NAMESPACE/".
FieldRule serviceName();
FieldRule port();
FieldRule urlPath();
FieldRule escapedText();
FieldRule headerName();
/// Escaped text in which each "$" opens "${name}". A name that ends in "_" stands for all that start with it.
FieldRule textWithVariables(const QString &names);
/// Of an upstream with `backup` and `backupPort`.
void checkBackup(const SpecNode &upstream, const SpecNode &method, Validation &validation);
/// Objects unless the spec has an upstream of that name.
void checkUpstreamName(const SpecNode &name, const QSet<QString> &upstreams, Validation &validation);
/// Their names. It objects to those that repeat.
QSet<QString> checkUpstreams(const SpecNode &spec, Validation &validation);

} // namespace fields

// The rule for the spec of each kind.
const FieldRule &virtualServerRule();
const FieldRule &virtualServerRouteRule();
const FieldRule &transportServerRule();
const FieldRule &globalConfigurationRule();
const FieldRule &policyRule();

} // namespace gatehouse
