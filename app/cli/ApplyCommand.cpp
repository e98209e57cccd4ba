#include "Apply.h"
#include "Commands.h"
#include "Json.h"
#include "Text.h"

namespace gatehouse {
namespace {

Result<QList<TextFile>> readChangeFiles(const CommandLine &line)
{
    if (!line.has(u"filename") && !line.has(u"delete"))
        return failure(Error::BadInput, Tr::tr("Name the change with -f or --delete."));
    if (line.values(u"filename").contains(u"-"_s) && line.values(u"from").contains(u"-"_s))
        return failure(Error::BadInput, Tr::tr("Standard input can hold the state or the change, but not both."));
    const auto paths = manifestFiles(line.values(u"filename"));
    if (!paths)
        return failure(paths);
    QList<TextFile> files;
    for (const QString &path : *paths) {
        const auto file = TextFile::read(path);
        if (!file)
            return failure(file);
        files.append(*file);
    }
    return files;
}

void showPreview(Invocation &invocation, ClusterWatch::Mode mode, const std::function<void(const Preview &)> &then)
{
    const auto files = readChangeFiles(invocation.line());
    if (Invocation::failed(files))
        return;
    invocation.whenLoaded(mode, [&invocation, files, then] {
        Session &session = invocation.session();
        const auto change = readChange(*files, invocation.line().values(u"delete"), session.defaultNamespace());
        const auto conflicts =
            invocation.line().has(u"force-conflicts") ? Writer::Conflicts::Force : Writer::Conflicts::Refuse;
        if (Invocation::failed(change))
            return;
        previewChange(session, *change, conflicts, &session, [&invocation, then](const Result<Preview> &preview) {
            if (Invocation::failed(preview)) {
                if (preview.error().code == Error::Conflict)
                    tell(Tr::tr("To take them all the same, add --force-conflicts."));
                return;
            }
            if (invocation.wantsJson())
                print(toJson(*preview));
            else
                print(Tr::tr("In %1").arg(describeSource(ReportSource::of(invocation.session()))) + u"\n\n"_s
                      + toText(*preview));
            then(*preview);
        });
    });
}

void runPreview(Invocation &invocation)
{
    const auto level = invocation.line().choice(u"fail-on", {u"disruptive"_s});
    if (Invocation::failed(level))
        return;
    showPreview(invocation, ClusterWatch::Mode::ReadOnce, [level](const Preview &preview) {
        Invocation::finish(!level->isEmpty() && preview.impact.isRisky() ? ExitStatus::No : ExitStatus::Done);
    });
}

void runApply(Invocation &invocation)
{
    // The watch stays open, so that the effect can be checked once more at the moment of writing.
    showPreview(invocation, ClusterWatch::Mode::Follow, [&invocation](const Preview &preview) {
        Session &session = invocation.session();
        const Consent consent{invocation.line().has(u"allow-disruptive"), invocation.line().has(u"skip-other-kinds")};
        if (Invocation::failed(checkApplicable(
                session, preview, preview.writesAnything() ? consent : Consent{true, consent.toSkippingKinds})))
            return;
        tell(preview.writesAnything() ? undoWarning() : Tr::tr("Everything is already so; there is nothing to write."));
        if (!preview.writesAnything()) {
            Invocation::finish();
            return;
        }
        invocation.confirm(Tr::tr("Apply this in %1?").arg(describeSource(ReportSource::of(session))),
                           [&session, preview, consent] {
                               applyPreview(session, preview, consent, &session, [](const Result<void> &outcome) {
                                   if (Invocation::failed(outcome))
                                       return;
                                   tell(Tr::tr("Applied."));
                                   Invocation::finish();
                               });
                           });
    });
}

QList<Flag> changeFlags()
{
    return {outputFlag(),
            {{u"filename"_s, u"f"_s}, u"PATH"_s, Phrase::tr("The change: a file, a folder or -. Repeatable.")},
            {{u"delete"_s}, u"KIND/NAME"_s, Phrase::tr("An object to delete. Repeatable.")},
            {{u"force-conflicts"_s}, {}, Phrase::tr("Take over fields that another tool than kubectl manages.")}};
}

} // namespace

Command previewCommand()
{
    return {u"preview"_s,
            {},
            Phrase::tr("Show what a change would do. It writes nothing."),
            u"gatehouse preview -f tea.yaml --fail-on disruptive"_s,
            changeFlags() << Flag{{u"fail-on"_s},
                                  u"disruptive"_s,
                                  Phrase::tr("Exit with 1 if the change is disruptive, or may be.")},
            runPreview};
}

Command applyCommand()
{
    return {u"apply"_s,
            {},
            Phrase::tr("Preview a change, ask, and apply it."),
            u"gatehouse apply -f tea.yaml"_s,
            changeFlags()
                << yesFlag()
                << Flag{{u"allow-disruptive"_s}, {}, Phrase::tr("Apply it even if it is disruptive, or may be.")}
                << Flag{{u"skip-other-kinds"_s}, {}, Phrase::tr("Leave out the kinds that Gatehouse does not handle.")},
            runApply};
}

QList<Command> changeCommands()
{
    return {previewCommand(), applyCommand()};
}

} // namespace gatehouse
