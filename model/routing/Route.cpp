#include "Route.h"

#include "CredentialFinder.h"
#include "Masking.h"

namespace gatehouse {

QString nameOf(Match match)
{
    switch (match) {
    case Match::Prefix:
        return u"prefix"_s;
    case Match::Exact:
        return u"exact"_s;
    case Match::Regex:
        return u"regex"_s;
    case Match::CaselessRegex:
        return u"iregex"_s;
    case Match::LongestPrefix:
        return u"longest-prefix"_s;
    }
    Q_UNREACHABLE();
}

QList<const Location *> Location::ends() const
{
    if (!dispatch)
        return {this};
    QList<const Location *> all;
    for (const Dispatch::Arm &arm : dispatch->arms)
        all.append(&arm.location);
    return all;
}

Phrase Condition::describe() const
{
    const QString name = variable.section(u'_', 1);
    Phrase subject = QString(u'$' + variable);
    if (variable.startsWith("http_"_L1))
        subject = Phrase::tr("the header %1").arg(QString(name).replace(u'_', u'-'));
    else if (variable.startsWith("cookie_"_L1))
        subject = Phrase::tr("the cookie %1").arg(name);
    else if (variable.startsWith("arg_"_L1))
        subject = Phrase::tr("the argument %1").arg(name);

    const bool isMasked = !value.isEmpty() && (namesCredential(name) || setsCredential(value));
    const QString shown = isMasked ? QString(hiddenMark) : value;
    if (value.startsWith(u'~'))
        return (isNegated ? Phrase::tr("%1 does not match %2") : Phrase::tr("%1 matches %2")).arg(subject, shown);
    return (isNegated ? Phrase::tr("%1 is not \"%2\"") : Phrase::tr("%1 is \"%2\"")).arg(subject, shown);
}

bool Dispatch::splits(qsizetype branch) const
{
    return std::ranges::count(arms, branch, &Arm::branch) > 1;
}

Phrase Dispatch::describeBranch(qsizetype branch) const
{
    if (branches[branch].isEmpty())
        return branch == 0 ? Phrase() : Phrase::tr("otherwise");
    Phrase all;
    for (const Condition &condition : branches[branch])
        all = all.isEmpty() ? condition.describe() : Phrase::tr("%1 and %2").arg(all, condition.describe());
    return Phrase::tr("if %1").arg(all);
}

QList<const Route *> Route::reachableEnds() const
{
    if (!dispatch)
        return {this};
    QList<const Route *> all;
    for (qsizetype at = 0; at < dispatch->arms.size(); ++at) {
        if (dispatch->arms[at].weight > 0)
            all.append(&arms[at]);
    }
    return all;
}

QList<const Route *> Route::proxyingEnds() const
{
    QList<const Route *> all = reachableEnds();
    all.removeIf([](const Route *end) { return !end->proxies(); });
    return all;
}

Phrase Route::unlistedBecause() const
{
    if (expectedFrom.isEmpty())
        return endpointsUnknownBecause;
    QStringList names;
    for (const ObjectRef &workload : expectedFrom)
        names.append(workload.toString());
    return Phrase::tr("its pods are expected from %1").arg(Phrase::list(names));
}

} // namespace gatehouse
