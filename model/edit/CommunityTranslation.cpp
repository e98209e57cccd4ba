#include "CommunityTranslation.h"

#include "Annotations.h"
#include "CheckedIngress.h"
#include "CommunityAnnotations.h"
#include "Grammar.h"
#include "Release.h"

#include <QStringList>

#include <algorithm>

namespace gatehouse {
namespace {

using Translated = std::optional<AnnotationTranslation>;

class Translator
{
public:
    explicit Translator(const Ingress &ingress) : m_ingress(ingress), m_services(servicesOf(ingress))
    {
        m_services.removeDuplicates();
    }

    /// By the table's own names, and not yet validated.
    [[nodiscard]] Translated translate(const QString &name) const
    {
        const QString value = valueOf(name);
        const QString equivalent = describeCommunityAnnotation(name).equivalent;
        static const QStringList switches{u"use-regex"_s,   u"force-ssl-redirect"_s, u"service-upstream"_s,
                                          u"enable-cors"_s, u"ssl-passthrough"_s,    u"canary"_s};
        if (switches.contains(name) && value == "false"_L1)
            return AnnotationTranslation{};
        if (equivalent.isEmpty() || equivalent == "policies"_L1)
            return std::nullopt;
        if (name == "use-regex"_L1)
            return AnnotationTranslation{{{equivalent, u"case_insensitive"_s}}};
        if (name == "rewrite-target"_L1 && value.contains(u'$'))
            return AnnotationTranslation{{{equivalent, value}, {u"path-regex"_s, u"case_insensitive"_s}}};
        if (name == "force-ssl-redirect"_L1)
            return AnnotationTranslation{
                {{equivalent, value}},
                Phrase::tr("without TLS of its own, it redirects only requests with X-Forwarded-Proto: http")};
        if (name == "proxy-buffering"_L1)
            return AnnotationTranslation{{{equivalent, value == "on"_L1 ? u"true"_s : u"false"_s}}};
        if (name == "proxy-buffer-size"_L1 || name == "proxy-buffers-number"_L1) {
            const QString size = valueOf(u"proxy-buffer-size"_s, u"4k"_s);
            return AnnotationTranslation{
                {{u"proxy-buffer-size"_s, size},
                 {u"proxy-buffers"_s, valueOf(u"proxy-buffers-number"_s, u"4"_s) + u' ' + size}}};
        }
        if (name.startsWith("limit-rp"_L1))
            return rateLimit();
        if (name == "backend-protocol"_L1)
            return protocol(value.toUpper());
        if (name == "auth-type"_L1 || name == "auth-secret"_L1)
            return basicAuthentication();
        if (equivalent == "sticky-cookie-services"_L1)
            return stickyCookie(name);
        return AnnotationTranslation{
            {{equivalent, name == "upstream-hash-by"_L1 ? u"hash %1 consistent"_s.arg(value) : value}}};
    }

private:
    [[nodiscard]] QString valueOf(const QString &name, const QString &fallback = {}) const
    {
        return m_ingress.annotations.value(communityPrefix + name, fallback);
    }

    [[nodiscard]] Translated rateLimit() const
    {
        // Of two limits only one can be kept, and dropping the other must not be silent.
        const QString perSecond = valueOf(u"limit-rps"_s);
        if (!perSecond.isEmpty() && !valueOf(u"limit-rpm"_s).isEmpty())
            return std::nullopt;
        const QString count = perSecond.isEmpty() ? valueOf(u"limit-rpm"_s) : perSecond;
        const qint64 burst = count.toLongLong() * valueOf(u"limit-burst-multiplier"_s, u"5"_s).toLongLong();
        return AnnotationTranslation{{{u"limit-req-rate"_s, count + (perSecond.isEmpty() ? u"r/m"_s : u"r/s"_s)},
                                      {u"limit-req-burst"_s, QString::number(burst)},
                                      {u"limit-req-no-delay"_s, u"true"_s}}};
    }

    [[nodiscard]] Translated protocol(const QString &name) const
    {
        AnnotationTranslation made;
        if (name == "HTTPS"_L1 || name == "GRPCS"_L1)
            made.annotations[u"ssl-services"_s] = m_services.join(u',');
        if (name == "GRPC"_L1 || name == "GRPCS"_L1) {
            made.annotations[u"grpc-services"_s] = m_services.join(u',');
            made.caveat = Phrase::tr("it needs TLS, and http2 in the controller's ConfigMap");
        }
        return made.annotations.isEmpty() && name != "HTTP"_L1 ? Translated() : made;
    }

    [[nodiscard]] Translated basicAuthentication() const
    {
        const ObjectKey secret = ObjectKey::parse(valueOf(u"auth-secret"_s), m_ingress.key.namespaceName);
        if (valueOf(u"auth-type"_s, u"basic"_s) != "basic"_L1 || secret.namespaceName != m_ingress.key.namespaceName)
            return std::nullopt;
        return AnnotationTranslation{
            {{u"basic-auth-secret"_s, secret.name}},
            Phrase::tr("nobody can log in until Secret %1 has the type nginx.org/htpasswd and the key htpasswd")
                .arg(secret.toString())};
    }

    [[nodiscard]] Translated stickyCookie(const QString &name) const
    {
        static const QStringList known{u"affinity"_s, u"session-cookie-name"_s, u"session-cookie-max-age"_s,
                                       u"session-cookie-expires"_s, u"session-cookie-path"_s};
        if (valueOf(u"affinity"_s) != "cookie"_L1 || !known.contains(name))
            return std::nullopt;
        QString parameters = valueOf(known[1], u"INGRESSCOOKIE"_s) + u" path="_s + valueOf(known[4], u"/"_s);
        if (const QString seconds = valueOf(known[2], valueOf(known[3])); !seconds.isEmpty())
            parameters += u" expires=%1s"_s.arg(seconds);
        QStringList items;
        for (const QString &service : m_services)
            items.append(u"serviceName=%1 %2"_s.arg(service, parameters));
        return AnnotationTranslation{{{u"sticky-cookie-services"_s, items.join(u';')}}};
    }

    const Ingress &m_ingress;
    QStringList m_services;
};

} // namespace

Translated translateAnnotation(const Ingress &ingress, const QString &fullName, const ControllerSettings &settings)
{
    Translated raw = Translator(ingress).translate(fullName.mid(communityPrefix.size()));
    if (!raw)
        return raw;
    if (raw->annotations.contains(u"ssl-redirect"_s) && !settings.release.knows(annotationNamed(u"ssl-redirect")))
        raw->annotations[u"ingress.kubernetes.io/ssl-redirect"_s] = raw->annotations.take(u"ssl-redirect"_s);
    const bool hasExactPath = std::ranges::any_of(ingress.rules, [](const IngressRule &rule) {
        return std::ranges::find(rule.paths, PathType::Exact, &IngressPath::type) != rule.paths.end();
    });
    AnnotationTranslation valid{{}, raw->caveat};
    for (const auto &[name, value] : raw->annotations.asKeyValueRange()) {
        const AnnotationSpec &spec = annotationNamed(name);
        const bool lacksFlag = !spec.needsFlag.isEmpty() && !settings.isOn(spec.needsFlag)
                               && settings.release.has(Behaviour::ValidatesIngresses);
        const bool lacksPartner = name == "basic-auth-realm"_L1
                                  && !ingress.annotations.contains(u"nginx.org/basic-auth-secret"_s)
                                  && !translateAnnotation(ingress, communityPrefix + u"auth-secret"_s, settings);
        // With these two, this controller spoils an Exact path.
        const bool spoilsPath = hasExactPath && (name == "path-regex"_L1 || name == "rewrite-target"_L1);
        if (!settings.release.knows(spec) || lacksFlag || lacksPartner || spoilsPath
            || !accepts(spec.grammar, value, {settings.plus, servicesOf(ingress)}))
            return std::nullopt;
        valid.annotations.insert(spec.fullName(), value);
    }
    return valid;
}

void applyTranslation(Ingress &ingress, const QString &fullName, const AnnotationTranslation &translation)
{
    ingress.annotations.remove(fullName);
    StringMap merged = translation.annotations;
    merged.insert(ingress.annotations);
    ingress.annotations = merged;
}

} // namespace gatehouse
