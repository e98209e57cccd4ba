#include "ChangePrompt.h"
#include "ClusterWatch.h"
#include "CommandLine.h"
#include "Commands.h"
#include "Invocation.h"
#include "Kind.h"
#include "Merge.h"
#include "Phrase.h"
#include "Result.h"
#include "Session.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QList>

#include <algorithm>
#include <iterator>

namespace gatehouse {
namespace {

QJsonArray inEnglish(const QList<Phrase> &phrases)
{
    QJsonArray sentences;
    for (const Phrase &phrase : phrases)
        sentences.append(phrase.toString(Language::English));
    return sentences;
}

QJsonObject proposalJson(const MergeProposal &proposal)
{
    QJsonArray items;
    std::ranges::copy(proposal.manifests, std::back_inserter(items));
    return {{u"apiVersion"_s, u"v1"_s},
            {u"kind"_s, u"List"_s},
            {u"items"_s, items},
            {u"unserved"_s, inEnglish(proposal.unservedPaths)},
            {u"lostProtections"_s, inEnglish(proposal.lostProtections)},
            {u"notes"_s, inEnglish(proposal.notes)}};
}

void runMerge(Invocation &invocation)
{
    if (invocation.line().operands().size() != 1) {
        Invocation::fail({Error::BadInput, Tr::tr("\"gatehouse merge\" needs one host.")});
        return;
    }
    invocation.whenLoaded(ClusterWatch::Mode::ReadOnce, [&invocation] {
        const Session &session = invocation.session();
        const auto proposal =
            proposeMerge(session.analysis(), session.overrides(), invocation.line().operands().first().toLower(),
                         session.apiVersionOf(Kind::Ingress));
        if (Invocation::failed(proposal))
            return;
        if (invocation.wantsJson())
            print(proposalJson(*proposal));
        else
            print(proposal->toYaml());
        // The manifests usually go into a file or a pipe, where nobody would see these.
        for (const Phrase &phrase : proposal->unservedPaths)
            tell(Tr::tr("NOT SERVED: %1").arg(phrase.toString()));
        for (const Phrase &phrase : proposal->lostProtections)
            tell(Tr::tr("PROTECTION LOST: %1").arg(phrase.toString()));
        Invocation::finish(proposal->unservedPaths.isEmpty() ? ExitStatus::Done : ExitStatus::No);
    });
}

} // namespace

Command mergeCommand()
{
    return {u"merge"_s,
            u"HOST"_s,
            Phrase::tr("Print a master and minions that serve all the Ingresses contesting a host."),
            u"gatehouse merge shop.example.com > shop.yaml"_s,
            {outputFlag()},
            runMerge};
}

} // namespace gatehouse
