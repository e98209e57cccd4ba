#include "AnnotationHelp.h"

#include "Annotations.h"
#include "CommunityAnnotations.h"
#include "Grammar.h"
#include "Names.h"
#include "Tr.h"
#include "YamlNode.h"
#include "YamlReader.h"

#include <QStringList>

namespace gatehouse {
namespace {

QString describeMerge(AnnotationSpec::Merge merge)
{
    switch (merge) {
    case AnnotationSpec::Merge::Any:
        return {};
    case AnnotationSpec::Merge::Inherited:
        return Tr::tr("A minion inherits it from its master.");
    case AnnotationSpec::Merge::MasterOnly:
        return Tr::tr("A minion drops it; set it on the master.");
    case AnnotationSpec::Merge::MinionOnly:
        return Tr::tr("A master drops it; set it on the minion.");
    case AnnotationSpec::Merge::Both:
        return Tr::tr("On a master it counts for the host, and on a minion for its own paths.");
    }
    Q_UNREACHABLE();
}

QString describeAnnotation(const AnnotationSpec &spec, const Release &release)
{
    if (!release.knows(spec))
        return Tr::tr("The controller is release %1, and this annotation %2.")
            .arg(release.name(), release.describeLack(spec.feature).toString());
    QStringList sentences{Tr::tr("It must be %1.").arg(describe(release.grammarOf(spec)).toString())};
    if (!spec.fallback.isEmpty())
        sentences.append(Tr::tr("The default is %1.").arg(spec.fallback));
    if (!spec.directive.isEmpty())
        sentences.append(Tr::tr("In NGINX it becomes %1.").arg(spec.directive));
    sentences.append(describeMerge(spec.merge));
    if (spec.has(AnnotationSpec::NeedsPlus) || !spec.needsFlag.isEmpty())
        sentences.append(
            Tr::tr("It needs %1.").arg(spec.needsFlag.isEmpty() ? u"NGINX Plus"_s : u'-' + spec.needsFlag));
    return sentences.join(u' ').simplified();
}

/// Only for a value that is whole on its line, and that can be judged without the rest of the Ingress.
bool isRejected(const AnnotationSpec &spec, const QString &written, const ControllerSettings &settings)
{
    if (!settings.release.knows(spec) || (spec.has(AnnotationSpec::NeedsPlus) && !settings.plus))
        return true;
    const bool needsContext = spec.grammar == Grammar::Services || spec.grammar == Grammar::Rewrites;
    if (written.isEmpty() || needsContext || QStringView(u"|>&*").contains(written.front()))
        return false;
    const auto value = readYaml(written.toUtf8());
    return value && !value->value->isNull()
           && (value->value->type != YamlNode::Type::String
               || !accepts(settings.release.grammarOf(spec), QString::fromUtf8(value->value->text), {settings.plus}));
}

} // namespace

std::optional<AnnotationHelp> helpOnLine(const QString &line, const ControllerSettings &settings)
{
    static const WholePattern entry(uR"re(\s*["']?([\w.-]+/[\w.-]+)["']?(?:(:)\s*(.*))?)re"_s);
    const auto match = entry.match(line);
    const QString name = match.captured(1);
    if (name.startsWith(communityPrefix))
        return AnnotationHelp{
            name,
            Tr::tr("This controller ignores it.") + u' '
                + describeCommunityAnnotation(name.mid(communityPrefix.size()), settings).advice.toString(),
            true};
    if (const AnnotationSpec *spec = findAnnotation(name))
        return AnnotationHelp{name, describeAnnotation(*spec, settings.release),
                              isRejected(*spec, match.captured(3).trimmed(), settings)};
    if (match.hasCaptured(2) && (name.startsWith("nginx.org/"_L1) || name.startsWith("nginx.com/"_L1)))
        return AnnotationHelp{name, Tr::tr("The controller does not know this annotation."), true};
    return std::nullopt;
}

} // namespace gatehouse
