#include "AddressRange.h"
#include "Annotations.h"
#include "CheckedIngress.h"
#include "CommunityAnnotations.h"
#include "Finding.h"
#include "Grammar.h"
#include "Names.h"
#include "NginxSyntax.h"
#include "Phrase.h"
#include "Release.h"
#include "Settings.h"
#include "Validation.h"

#include <QStringList>

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace gatehouse {
namespace {

void addFinding(CheckedIngress &checked, Code code, std::vector<Phrase> arguments)
{
    checked.findings.append(Finding(code, checked.ref(), std::move(arguments)));
}

/// Whether an annotation that can protect does so with this value, and only by its own doing.
bool protectsAnything(const Ingress &ingress, const QString &name, const QString &value)
{
    static const QStringList offValues{u"false"_s, u"off"_s, u"0"_s, u"optional"_s, u"optional_no_ca"_s, QString()};
    if (offValues.contains(value.trimmed()))
        return false;
    if (name == "whitelist-source-range"_L1 || name == "allowlist-source-range"_L1)
        return !coversAllOfIpv4(QString(value).remove(u' ').split(u','));
    if (name != "force-ssl-redirect"_L1 || ingress.annotations.value(u"nginx.org/ssl-redirect"_s) == "false"_L1
        || ingress.annotations.value(u"ingress.kubernetes.io/ssl-redirect"_s) == "false"_L1)
        return true;
    // The controller sends a host that has TLS to HTTPS by itself. A minion's TLS is its master's.
    const bool isMinion = ingress.annotations.value(u"nginx.org/mergeable-ingress-type"_s) == "minion"_L1;
    return !isMinion && std::ranges::any_of(ingress.rules, [&](const IngressRule &rule) {
        return !tlsEntryFor(ingress, rule.host);
    });
}

/// Others write under ingress-nginx's older prefix too, so there only the names that we know count.
bool isOfIngressNginx(const QString &name)
{
    return name.startsWith(communityPrefix)
           || (name.startsWith("ingress.kubernetes.io/"_L1) && !findAnnotation(name)
               && describeCommunityAnnotation(name.section(u'/', 1)).isKnown);
}

void adviseOnForeign(CheckedIngress &checked, const QString &name, const QString &value,
                     const ControllerSettings &settings)
{
    const QString bare = name.section(u'/', 1);
    const CommunityAnnotation meaning = describeCommunityAnnotation(bare, settings);
    const bool isReplaced = checked.values.contains(meaning.equivalent);
    const bool isLost = meaning.protects && !isReplaced && protectsAnything(*checked.source, bare, value);
    addFinding(checked, Code::ForeignAnnotation,
               {name, isLost ? Phrase::tr("ignores it, so the protection it gave is gone") : Phrase::tr("ignores it"),
                meaning.advice});
    checked.findings.last().as(isLost ? Severity::Error : isReplaced ? Severity::Note : Severity::Warning);
}

void adviseOnUnknown(CheckedIngress &checked, const QString &name, const ControllerSettings &settings)
{
    static const QStringList known = [] {
        QStringList names;
        for (const AnnotationSpec &spec : annotationTable())
            names.append(spec.fullName());
        return names;
    }();
    if (!name.section(u'/', 0, 0).contains("ng"_L1, Qt::CaseInsensitive))
        return;
    const QString meant = closestSpelling(name, known);
    if (meant.isEmpty() && !name.startsWith("nginx.org/"_L1) && !name.startsWith("nginx.com/"_L1))
        return;
    const bool canBeWritten = !meant.isEmpty() && settings.release.knows(*findAnnotation(meant));
    const CommunityAnnotation foreign = describeCommunityAnnotation(name.section(u'/', 1), settings);
    const Phrase otherwise = foreign.isKnown ? foreign.advice : Phrase::tr("Remove it, or look up its right name.");
    addFinding(checked, Code::AnnotationUnknown,
               {name, canBeWritten ? Phrase::tr("Write %1, if that was meant.").arg(meant) : otherwise});
}

std::optional<Phrase> whyUnused(const CheckedIngress &checked, const AnnotationSpec &spec,
                                const ControllerSettings &settings)
{
    const QString value = checked.values.value(spec.name);
    if (!settings.release.knows(spec))
        return Phrase::tr("the controller of 2019 does not know it");
    if (spec.has(AnnotationSpec::NeedsPlus) && !settings.plus)
        return Phrase::tr("it needs NGINX Plus");
    if (!checked.values.contains(spec.name))
        return Phrase::tr("it must be %1").arg(describe(spec.grammar));
    if (spec.name == "use-cluster-ip"_L1 && value != "true"_L1 && parseBool(value) == true)
        return Phrase::tr("only the spelling \"true\" acts");
    if (spec.name == "rewrite-target"_L1 && checked.values.contains(u"rewrites"_s))
        return Phrase::tr("nginx.org/rewrites is there too and wins");
    if (spec.grammar == Grammar::Sticky) {
        const QStringList services = servicesOf(*checked.source);
        if (std::ranges::none_of(parseStickyCookies(value).keys(),
                                 [&](const QString &name) { return services.contains(name); }))
            return Phrase::tr("it names no Service of this Ingress");
    }
    return std::nullopt;
}

/// ingress-nginx has these modules, so its snippets often come along with them.
void adviseOnSnippetModules(CheckedIngress &checked)
{
    static const WholePattern foreign(
        u"more_(set|clear)(_input)?_headers|\\w+_by_lua\\w*|lua_\\w+|modsecurity\\w*|brotli\\w*"_s);
    for (const QString &name : {u"server-snippets"_s, u"location-snippets"_s}) {
        const QString text = checked.isValid ? checked.values.value(name) : QString();
        for (const SnippetDirective &directive :
             text.isEmpty() ? QList<SnippetDirective>() : parseSnippet(text).value_or(QList<SnippetDirective>())) {
            if (foreign.matches(directive.words.first()))
                addFinding(checked, Code::SnippetNeedsModule, {u"nginx.org/"_s + name, directive.words.first()});
        }
    }
}

void adviseOnKnown(CheckedIngress &checked, const AnnotationSpec &spec, const ControllerSettings &settings)
{
    if (isDroppedFrom(checked.role, spec)) {
        const bool isMaster = checked.role == Role::Master;
        addFinding(checked, Code::AnnotationDropped,
                   {spec.fullName(), isMaster ? Phrase::tr("the master") : Phrase::tr("the minion"),
                    isMaster ? Phrase::tr("each minion that needs it")
                             : Phrase::tr("the master, where it counts for the whole host")});
    } else if (const auto reason = whyUnused(checked, spec, settings)) {
        addFinding(checked, Code::AnnotationUnused, {spec.fullName(), *reason});
    }
}

} // namespace

bool adviseOnAnnotations(CheckedIngress &checked, const ControllerSettings &settings)
{
    for (const auto &[name, value] : checked.source->annotations.asKeyValueRange()) {
        const AnnotationSpec *spec = findAnnotation(name);
        if (isOfIngressNginx(name))
            adviseOnForeign(checked, name, value, settings);
        else if (!spec)
            adviseOnUnknown(checked, name, settings);
        else if (!settings.release.knows(*spec) && settings.release.has(Behaviour::ValidatesIngresses))
            addFinding(checked, Code::ControllerOlder, {name, settings.release.describeLack(spec->feature)});
        else if (checked.isValid)
            adviseOnKnown(checked, *spec, settings);
    }
    adviseOnSnippetModules(checked);
    if (!checked.isValid)
        return false;

    const QString oldSpelling = u"ingress.kubernetes.io/ssl-redirect"_s;
    const AnnotationSpec &newSpelling = annotationNamed(u"ssl-redirect");
    const bool isOutdated =
        checked.values.contains(oldSpelling) && settings.release.has(Behaviour::WarnsOfOldSslRedirect);
    if (isOutdated)
        addFinding(checked, Code::AnnotationDeprecated, {oldSpelling, newSpelling.fullName()});
    if (checked.role != Role::Regular && checked.source->defaultBackend)
        addFinding(checked, Code::DefaultBackendUnused, {});
    return isOutdated || (checked.values.contains(u"rewrites"_s) && checked.values.contains(u"rewrite-target"_s));
}

} // namespace gatehouse
