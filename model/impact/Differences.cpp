#include "Differences.h"

#include "Impact.h"
#include "Masking.h"
#include "StepFields.h"

#include <QList>
#include <QString>
#include <QStringList>

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>
#include <variant>

namespace gatehouse {
namespace {

QList<FieldVersions> changesBetween(QList<Field> oldFields, const QList<Field> &newFields)
{
    QList<FieldVersions> changes;
    for (const Field &field : newFields) {
        const auto old = std::ranges::find(oldFields, field.name, &Field::name);
        const bool isNew = old == oldFields.end();
        changes.append({isNew ? Field{field.name} : oldFields.takeAt(old - oldFields.begin()), field});
    }
    for (const Field &gone : std::as_const(oldFields))
        changes.append({gone, {gone.name}});
    changes.removeIf(
        [](const FieldVersions &change) { return change.before.option.value == change.after.option.value; });
    return changes;
}

QList<Field> fieldsOf(const Transport &transport)
{
    QList<Field> fields = transport.route.tuning->fields({}, transport.route);
    for (const QStringList &words : transport.settings) {
        const bool endsUdpSessions = words.first() == "requests"_L1 || words.first() == "responses"_L1;
        fields.append({u"proxy_"_s + words.first(),
                       {words.last(), transport.owner},
                       endsUdpSessions ? Field::Effect::Unmodelled : Field::Effect::Judged});
    }
    fields.append({u"ipv4, ipv6"_s, {transport.addresses.toString()}, Field::Effect::Unmodelled});
    fields.append({u"serverSnippets"_s, transport.serverSnippet, Field::Effect::Snippet});
    fields.append({u"streamSnippets"_s, transport.streamSnippet, Field::Effect::Snippet});
    return fields;
}

class Details
{
public:
    void add(const Phrase &detail)
    {
        if (!m_all.contains(detail))
            m_all.append(detail);
    }

    void compare(const Phrase &what, const Phrase &one, const Phrase &other)
    {
        if (one != other)
            describe(what, one, other);
    }

    void addFields(const QList<FieldVersions> &changes)
    {
        for (const auto &[before, after] : changes) {
            const QString &name = after.name;
            const QString key = name.contains("snippet"_L1, Qt::CaseInsensitive) ? name.toLower() : name;
            const QString &oldValue = before.option.value;
            if (before.shown && before.shown == after.shown)
                add(Phrase::tr("%1: %2 changes").arg(name, *after.shown));
            else
                describe(name, before.shown.value_or(maskedValue(key, oldValue)),
                         after.shown.value_or(maskedValue(key, after.option.value, oldValue)));
        }
    }

    /// Of two that proxy.
    void addUpstreams(const Route &before, const Route &after)
    {
        if (before.declared && after.declared && before.target == after.target)
            compare(nameOf(Kind::Service), before.backend->serviceKey.toString(), after.backend->serviceKey.toString());
        // Behind a cluster IP, the endpoints do not show it.
        if (after.usesClusterIp && before.target == after.target && before.backend->targetPort != 0
            && after.backend->targetPort != 0)
            compare(u"targetPort"_s, Phrase::number(before.backend->targetPort),
                    Phrase::number(after.backend->targetPort));
        if (before.isGrpc != after.isGrpc)
            add(after.isGrpc ? Phrase::tr("it is passed on as gRPC") : Phrase::tr("it is no longer passed on as gRPC"));
        if (before.healthCheck != after.healthCheck)
            add(after.healthCheck ? Phrase::tr("its health check changes") : Phrase::tr("its health check goes"));
    }

    void addEnds(const PlacedRoute &before, const PlacedRoute &after)
    {
        const Shared<Answer> &was = before.route.answer;
        const Shared<Answer> &is = after.route.answer;
        if (before.route.proxies() && after.route.proxies())
            addUpstreams(before.route, after.route);
        else if (was && is && std::tie(was->text, was->type, was->headers) != std::tie(is->text, is->type, is->headers))
            add(Phrase::tr("its answer changes"));
        addFields(fieldChanges(before, after));
    }

    [[nodiscard]] const QList<Phrase> &all() const { return m_all; }

private:
    void describe(const Phrase &what, const Phrase &one, const Phrase &other)
    {
        const auto shown = [](const Phrase &value) { return value.isEmpty() ? Phrase::tr("none") : value; };
        add(Phrase::tr("%1: %2 → %3").arg(what, shown(one), shown(other)));
    }

    QList<Phrase> m_all;
};

/// The old arm that this one is a version of: that in the same place, or else one of the same upstream, or the first.
const Route &partnerOf(const Route &end, qsizetype place, const Route &before)
{
    if (before.arms.empty())
        return before;
    const auto isSame = [&end](const Route &old) { return old.upstream == end.upstream; };
    if (place < std::ssize(before.arms) && isSame(before.arms[place]))
        return before.arms[place];
    const auto same = std::ranges::find_if(before.arms, isSame);
    return same == before.arms.end() ? before.arms.front() : *same;
}

QList<Phrase> describeBranches(const Dispatch &dispatch)
{
    QList<Phrase> branches(dispatch.branches.size());
    for (const Dispatch::Arm &arm : dispatch.arms) {
        Phrase action = describeAction(arm.location);
        if (dispatch.splits(arm.branch))
            action = Phrase::tr("%1% %2").arg(Phrase::number(arm.weight), action);
        Phrase &branch = branches[arm.branch];
        branch = branch.isEmpty() ? action : Phrase::tr("%1, %2").arg(branch, action);
    }
    return branches;
}

/// Where the conditions stay, only the branches that change are told.
void compareActions(Details &details, const Route &was, const Route &is)
{
    if (!was.dispatch || !is.dispatch || was.dispatch->branches != is.dispatch->branches) {
        details.compare(was.proxies() && is.proxies() ? Phrase::tr("backend") : Phrase::tr("action"),
                        describeAction(was), describeAction(is));
        return;
    }
    const QList<Phrase> before = describeBranches(*was.dispatch);
    const QList<Phrase> after = describeBranches(*is.dispatch);
    for (qsizetype at = 0; at < after.size(); ++at) {
        const Phrase when = is.dispatch->describeBranch(at);
        details.compare(when.isEmpty() ? Phrase::tr("action") : when, before[at], after[at]);
    }
}

} // namespace

QList<FieldVersions> fieldChanges(const PlacedRoute &before, const PlacedRoute &after)
{
    const Route &was = before.route;
    const Route &is = after.route;
    QList<FieldVersions> changes;
    if (was.steps != is.steps || actsDifferently(before.host, after.host))
        changes = changesBetween(fieldsOfSteps(before.host, was), fieldsOfSteps(after.host, is));
    const bool areComparable = was.proxies() && is.proxies() && (was.declared == nullptr) == (is.declared == nullptr);
    if (areComparable && (was.target.service != is.target.service || !was.tuning->hasSameValuesAs(*is.tuning)))
        changes += changesBetween(was.tuning->fields(before.host, was), is.tuning->fields(after.host, is));
    return changes;
}

QList<FieldVersions> fieldChanges(const Transport &before, const Transport &after)
{
    return changesBetween(fieldsOf(before), fieldsOf(after));
}

QList<Phrase> differences(const PlacedRoute &before, const PlacedRoute &after)
{
    const Route &was = before.route;
    const Route &is = after.route;
    Details details;
    if (was.source.kind == is.source.kind)
        details.compare(nameOf(is.source.kind), was.source.key.toString(), is.source.key.toString());
    else
        details.compare(Phrase::tr("owner"), was.source.toString(), is.source.toString());
    compareActions(details, was, is);
    if (was.dispatch && is.dispatch && was.dispatch->branches != is.dispatch->branches
        && describeAction(was) == describeAction(is))
        details.add(Phrase::tr("a condition changes"));
    details.compare(Phrase::tr("match"), nameOf(was.match), nameOf(is.match));
    if (was.match == is.match && was.location != is.location)
        details.compare(u"location"_s, was.location, is.location);
    if (is.arms.empty())
        details.addEnds({before.host, partnerOf(is, 0, was)}, after);
    for (qsizetype at = 0; at < std::ssize(is.arms); ++at)
        details.addEnds({before.host, partnerOf(is.arms[at], at, was)}, {after.host, is.arms[at]});
    return details.all();
}

QList<Phrase> differences(const Transport &before, const Transport &after)
{
    Details details;
    details.compare(u"listener"_s, before.label(), after.label());
    details.compare(u"TLS"_s, describeTls(before.tls), describeTls(after.tls));
    details.compare(Phrase::tr("backend"), describeAction(before.route), describeAction(after.route));
    details.addFields(fieldChanges(before, after));
    return details.all();
}

bool haveSameEndpoints(const Route &one, const Route &other)
{
    const auto expectedPort = [](const Route &route) {
        return route.expectedFrom.isEmpty() ? 0 : route.backend->targetPort;
    };
    return one.endpoints == other.endpoints && one.expectedFrom == other.expectedFrom
           && expectedPort(one) == expectedPort(other) && one.backups == other.backups
           && std::ranges::equal(one.arms, other.arms, haveSameEndpoints);
}

bool actsDifferently(const ServerBlock &one, const ServerBlock &other)
{
    const auto isOfAnnotation = [](const Step &step) {
        const std::optional<ObjectRef> &setBy = originOf(step).setBy;
        return !std::holds_alternative<PolicyFailure>(step) && (!setBy || setBy->kind != Kind::Policy);
    };
    if (one.owner.kind != Kind::Ingress || other.owner.kind != Kind::Ingress)
        return !(one == other);
    // What the annotations of an Ingress or its master say is in each route's Tuning.
    QList<Step> oldSteps = one.steps;
    QList<Step> newSteps = other.steps;
    oldSteps.removeIf(isOfAnnotation);
    newSteps.removeIf(isOfAnnotation);
    return oldSteps != newSteps;
}

Phrase describeAction(const Location &location)
{
    if (const Shared<Answer> &answer = location.answer)
        return answer->isRedirect ? Phrase::tr("%1 to %2").arg(Phrase::number(answer->status), maskedUrl(answer->text))
                                  : Phrase::tr("returns %1").arg(Phrase::number(answer->status));
    if (!location.dispatch)
        return QString(location.target.service + u':' + location.target.port.toString());

    const QList<Phrase> branches = describeBranches(*location.dispatch);
    Phrase all;
    for (qsizetype at = 0; at < branches.size(); ++at) {
        const Phrase when = location.dispatch->describeBranch(at);
        const Phrase part = when.isEmpty() ? branches[at] : Phrase::tr("%1: %2").arg(when, branches[at]);
        all = all.isEmpty() ? part : Phrase::tr("%1; %2").arg(all, part);
    }
    return all;
}

} // namespace gatehouse
