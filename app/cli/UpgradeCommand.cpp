#include "Commands.h"
#include "Invocation.h"
#include "Preview.h"
#include "PreviewOutput.h"
#include "Release.h"
#include "Tr.h"
#include "Upgrade.h"

namespace gatehouse {
namespace {

void runUpgrade(Invocation &invocation)
{
    const CommandLine &line = invocation.line();
    if (!line.has(u"to")) {
        Invocation::fail(
            {Error::BadInput, Tr::tr("Name the release with --to, such as --to %1.").arg(Release::newest().name())});
        return;
    }
    const auto level = line.choice(u"fail-on", {u"disruptive"_s});
    const auto target = Release::named(line.value(u"to"));
    if (Invocation::failed(level) || Invocation::failed(target))
        return;
    invocation.whenLoaded(ClusterWatch::Mode::ReadOnce, [&invocation, level, target] {
        const Preview preview{.impact = impactOfUpgrade(invocation.session().analysis(), *target)};
        printPreview(invocation, preview, {}, invocation.session().fileTexts());
        Invocation::finish(!level->isEmpty() && preview.isRisky() ? ExitStatus::No : ExitStatus::Done);
    });
}

} // namespace

Command upgradeCommand()
{
    return {u"upgrade"_s,
            {},
            Phrase::tr("Show what another release of the controller would do. It writes nothing."),
            u"gatehouse upgrade --to 5.6.1"_s,
            {{{u"to"_s}, u"VERSION"_s, Phrase::tr("The release, newer or older.")},
             pipelineOutputFlag(),
             {{u"fail-on"_s}, u"disruptive"_s, Phrase::tr("Exit with 1 if the upgrade is disruptive, or may be.")}},
            runUpgrade};
}

} // namespace gatehouse
