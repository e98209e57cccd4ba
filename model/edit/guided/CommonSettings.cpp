#include "Annotations.h"
#include "RouteEdits.h"
#include "Together.h"
#include "Tr.h"

namespace gatehouse {

// The guide "Change common settings".
namespace {

struct CommonSetting {
    QString annotation;
    QString upstreamField;
    QString label;
};

QList<CommonSetting> commonSettings()
{
    return {{u"client-max-body-size"_s, u"client-max-body-size"_s, Tr::tr("Largest request body")},
            {u"proxy-connect-timeout"_s, u"connect-timeout"_s, Tr::tr("Connect timeout")},
            {u"proxy-read-timeout"_s, u"read-timeout"_s, Tr::tr("Read timeout")},
            {u"proxy-send-timeout"_s, u"send-timeout"_s, Tr::tr("Send timeout")},
            {u"lb-method"_s, u"lb-method"_s, Tr::tr("Load balancing")}};
}

/// The spelling that the Ingress has, or else the one that its controller knows.
QString redirectAnnotationOf(const Ingress &ingress, const Analysis &analysis)
{
    const QString old = u"ingress.kubernetes.io/ssl-redirect"_s;
    const AnnotationSpec &current = annotationNamed(u"ssl-redirect");
    const bool usesOld = ingress.annotations.contains(old) && !ingress.annotations.contains(current.fullName());
    return usesOld || !takerOf(analysis, ingress.ref()).settings.release.knows(current) ? old : current.fullName();
}

void askForSettings(const Analysis &analysis, Interview &interview)
{
    const SourceStatus *source = askForSource(analysis, interview, /*offersMasters=*/true);
    if (!source)
        return;
    const auto *ingress =
        source->object->kind == Kind::Ingress ? static_cast<const Ingress *>(source->object.get()) : nullptr;
    const QJsonObject spec = ingress ? QJsonObject() : static_cast<const CustomResource &>(*source->object).spec;
    QJsonObject upstream;
    if (!ingress) {
        QStringList names;
        for (const auto &each : spec["upstreams"_L1].toArray())
            names.append(each.toObject().value("name"_L1).toString());
        upstream = upstreamNamed(spec, interview.ask({.name = u"upstream"_s,
                                                      .type = GuideField::Type::Choice,
                                                      .label = Tr::tr("Upstream"),
                                                      .choices = names,
                                                      .followsEarlier = true}));
    }
    for (const CommonSetting &setting : ingress || !upstream.isEmpty() ? commonSettings() : QList<CommonSetting>()) {
        const AnnotationSpec &annotation = annotationNamed(setting.annotation);
        interview.ask({.name = setting.annotation,
                       .label = setting.label,
                       .value = ingress ? ingress->annotations.value(annotation.fullName())
                                        : upstream.value(setting.upstreamField).toString(),
                       .hint = Tr::tr("Not set; for example %1").arg(annotation.fallback),
                       .followsEarlier = true});
    }
    const bool hasTls = ingress ? !ingress->tls.isEmpty() : spec.contains("tls"_L1);
    if (!hasTls)
        return;
    const QString redirect = ingress ? ingress->annotations.value(redirectAnnotationOf(*ingress, analysis))
                                     : spec["tls"_L1]["redirect"_L1]["enable"_L1].toVariant().toString();
    QStringList choices{QString(), u"true"_s, u"false"_s, redirect};
    choices.removeDuplicates();
    interview.ask({.name = u"redirect"_s,
                   .type = GuideField::Type::Choice,
                   .label = Tr::tr("Redirect HTTP to HTTPS"),
                   .value = redirect,
                   .choices = choices,
                   .followsEarlier = true});
}

Result<void> checkSettings(const StringMap &answers, bool isPlus)
{
    for (const CommonSetting &setting : commonSettings()) {
        const Grammar grammar = annotationNamed(setting.annotation).grammar;
        const QString value = answers[setting.annotation];
        if (!value.isEmpty() && !accepts(grammar, value, {.plus = isPlus}))
            return failure(Error::BadInput,
                           Tr::tr("%1: it must be %2.").arg(setting.label, describe(grammar).toString()));
    }
    return {};
}

Result<void> setAnnotations(Edits &edits, Ingress ingress, const StringMap &answers)
{
    StringMap wanted;
    for (const CommonSetting &setting : commonSettings())
        wanted.insert(annotationNamed(setting.annotation).fullName(), answers[setting.annotation]);
    if (answers.contains(u"redirect"_s))
        wanted.insert(redirectAnnotationOf(ingress, edits.analysis()), answers[u"redirect"_s]);
    for (const auto &[name, value] : wanted.asKeyValueRange()) {
        if (value.isEmpty())
            ingress.annotations.remove(name);
        else
            ingress.annotations.insert(name, value);
    }
    return edits.update(ingress);
}

QJsonObject withSettings(QJsonObject spec, const StringMap &answers)
{
    QJsonArray upstreams = spec.value("upstreams"_L1).toArray();
    for (QJsonValueRef each : upstreams) {
        QJsonObject upstream = each.toObject();
        if (upstream.value("name"_L1) != answers[u"upstream"_s])
            continue;
        for (const CommonSetting &setting : commonSettings()) {
            const QString value = answers[setting.annotation];
            upstream.insert(setting.upstreamField, value.isEmpty() ? QJsonValue::Undefined : QJsonValue(value));
        }
        each = upstream;
    }
    if (!upstreams.isEmpty())
        spec.insert("upstreams"_L1, upstreams);
    const QString redirect = answers[u"redirect"_s];
    if (redirect != spec.value("tls"_L1)["redirect"_L1]["enable"_L1].toVariant().toString())
        spec = withField(spec, {u"tls"_s, u"redirect"_s, u"enable"_s},
                         redirect.isEmpty() ? QJsonValue::Undefined : QJsonValue(redirect == "true"_L1));
    return spec;
}

Result<void> changeSettings(Edits &edits, const StringMap &answers)
{
    const auto source = sourceIn(answers);
    if (!source)
        return failure(source);
    return checkSettings(answers, takerOf(edits.analysis(), *source).settings.plus).and_then([&] {
        if (source->kind == Kind::Ingress)
            return edits.ingress(source->key).and_then([&](const Ingress &ingress) {
                return setAnnotations(edits, ingress, answers);
            });
        return edits.spec(*source).and_then(
            [&](const QJsonObject &spec) { return edits.update(*source, withSettings(spec, answers)); });
    });
}

} // namespace

Guide settingsGuide()
{
    return {u"commonSettings"_s, Tr::tr("Change common settings"), askForSettings, sourceAloneIn, changeSettings};
}

} // namespace gatehouse
