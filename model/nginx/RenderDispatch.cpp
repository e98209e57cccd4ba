#include "Directive.h"
#include "Rendering.h"
#include "Route.h"

#include <QList>
#include <QString>

namespace gatehouse {
namespace {

/// The controller's names have the owner's in them, and NGINX ends a variable's name at a dot.
QString variableOf(const Dispatch &dispatch, const QString &ending)
{
    return u'$' + dispatch.variable + u'_' + ending;
}

/// The hidden location of a branch, or the variable that draws one.
QString defineArms(Rendering &rendering, const Dispatch &dispatch, qsizetype branch)
{
    const QString variable = variableOf(dispatch, u"split_%1"_s.arg(branch));
    Directive split = Directive::block({u"split_clients"_s, rendering.options.splitKey, variable});
    for (const Dispatch::Arm &arm : dispatch.arms) {
        if (arm.branch == branch && arm.weight == 100)
            return arm.location.location;
        if (arm.branch == branch && arm.weight > 0)
            split.add({QString::number(arm.weight) + u'%', arm.location.location});
    }
    rendering.definitions.insert(variable, split);
    return variable;
}

/// The variable that is 1 where all hold, and else 0.
QString defineConditions(Rendering &rendering, const Dispatch &dispatch, qsizetype branch)
{
    const QList<Condition> &conditions = dispatch.branches[branch];
    QString rest = u"1"_s;
    for (qsizetype at = conditions.size() - 1; at >= 0; --at) {
        const Condition &condition = conditions[at];
        const QString variable = variableOf(dispatch, u"match_%1_%2"_s.arg(branch).arg(at));
        Directive test = Directive::block({u"map"_s, u'$' + condition.variable, variable});
        test.add({mapKey(condition.value), condition.isNegated ? u"0"_s : rest});
        test.add({u"default"_s, condition.isNegated ? rest : u"0"_s});
        rendering.definitions.insert(variable, test);
        rest = variable;
    }
    return rest;
}

} // namespace

QString defineDispatch(Rendering &rendering, const Dispatch &dispatch)
{
    const QString variable = variableOf(dispatch, u"arm"_s);
    const qsizetype last = dispatch.branches.size() - 1;
    Directive choice = Directive::block({u"map"_s, last == 0 ? u"$host"_s : QString(), variable});
    for (qsizetype branch = 0; branch < last; ++branch) {
        choice.words[1] += defineConditions(rendering, dispatch, branch);
        choice.add({u"~^%1"_s.arg(QString(branch, u'0')) + u'1', defineArms(rendering, dispatch, branch)});
    }
    choice.add({u"default"_s, defineArms(rendering, dispatch, last)});
    rendering.definitions.insert(variable, choice);
    return variable;
}

} // namespace gatehouse
