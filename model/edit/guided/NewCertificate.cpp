#include "Fixes.h"
#include "Guide.h"
#include "Names.h"
#include "Together.h"
#include "Tr.h"

#include <QDir>

namespace gatehouse {

// The guide "Replace a certificate".
namespace {

void askForCertificate(const Analysis &analysis, Interview &interview)
{
    QStringList secrets;
    for (const Shared<SecretStatus> &status : secretsTogether(analysis)) {
        if (status->secret ? status->secret->type == "kubernetes.io/tls"_L1 : !status->hosts.isEmpty())
            secrets.append(status->key.toString());
    }
    interview.ask({.name = u"secret"_s,
                   .type = GuideField::Type::Suggestion,
                   .label = nameOf(Kind::Secret),
                   .choices = secrets,
                   .hint = Tr::tr("namespace/name")});
    interview.ask({.name = u"certificateFile"_s,
                   .type = GuideField::Type::File,
                   .label = Tr::tr("Certificate"),
                   .hint = Tr::tr("A PEM file, with its chain")});
    interview.ask({.name = u"keyFile"_s,
                   .type = GuideField::Type::File,
                   .label = Tr::tr("Key"),
                   .hint = Tr::tr("Empty if it is in the same file")});
    interview.remark(Tr::tr("A saved file names the Secret, and never holds its key."));
}

QList<ObjectRef> secretIn(const Analysis &, const StringMap &answers)
{
    const ObjectKey key = ObjectKey::parse(answers[u"secret"_s]);
    if (!isDnsLabel(key.namespaceName) || !isDnsSubdomain(key.name))
        return {};
    return {{Kind::Secret, key}};
}

Result<void> replaceCertificate(Edits &edits, const StringMap &answers)
{
    const QList<ObjectRef> secrets = secretIn(edits.analysis(), answers);
    if (secrets.isEmpty())
        return failure(Error::BadInput, Tr::tr("Choose a Secret, as namespace/name."));
    QStringList files;
    for (const QString &path : {answers[u"certificateFile"_s], answers[u"keyFile"_s]}) {
        if (path.contains("-----"_L1) || path.startsWith("LS0t"_L1))
            return failure(Error::BadInput, Tr::tr("Give the name of a file, not its content."));
        if (!path.isEmpty())
            files.append(QDir().absoluteFilePath(path));
    }
    files.removeDuplicates();
    if (files.isEmpty())
        return failure(Error::BadInput, Tr::tr("Choose the certificate's file."));
    const ObjectRef &ref = secrets.first();
    return withCertificate(ref.key, edits.stored(ref), files).map([&](const QJsonObject &secret) {
        edits.replace(ref, secret);
    });
}

} // namespace

Guide certificateGuide()
{
    return {u"certificate"_s, Tr::tr("Replace a certificate"), askForCertificate, secretIn, replaceCertificate};
}

} // namespace gatehouse
