#include "SecretRows.h"

#include "CertManager.h"
#include "Explanation.h"
#include "Finding.h"
#include "KeyPair.h"
#include "Object.h"
#include "Phrase.h"
#include "Problems.h"
#include "Row.h"
#include "SecretStatus.h"
#include "Shared.h"
#include "State.h"
#include "Together.h"
#include "Wording.h"

#include <QDateTime>
#include <QStringList>

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

QList<Finding> findingsOf(const Analysis &analysis, const SecretStatus &secret,
                          const std::optional<ObjectRef> &onlyUser = std::nullopt)
{
    const ObjectRef ref{Kind::Secret, secret.key};
    QList<Finding> findings = findingsTogether(analysis, ref);
    QList<ObjectRef> users;
    if (onlyUser) {
        users.append(*onlyUser);
    } else {
        for (const ObjectKey &key : secret.usedBy)
            users.append({Kind::Ingress, key});
        users += secret.otherUsers;
        if (secret.managedBy)
            findings += findingsTogether(analysis, secret.managedBy->ref());
    }
    for (const ObjectRef &user : std::as_const(users)) {
        QList<Finding> ofUser = findingsTogether(analysis, user);
        ofUser.removeIf([&ref](const Finding &finding) { return !finding.related.contains(ref); });
        findings += ofUser;
    }
    return findings;
}

void addCertificates(Explanation &why, const SecretStatus &secret, const QDateTime &now)
{
    const Certificate *leaf = secret.certificate();
    if (!leaf)
        return;
    why.fact(Tr::tr("Subject"), leaf->subject)
        .fact(Tr::tr("Names"), leaf->dnsNames.join(u'\n'))
        .fact(Tr::tr("Issuer"), leaf->issuer);
    why.fact(Tr::tr("Valid from"), utcText(leaf->notBefore))
        .fact(Tr::tr("Valid until"), u"%1\n%2"_s.arg(utcText(leaf->notAfter), relativeTime(leaf->notAfter, now)));
    why.fact(Tr::tr("Key type"), leaf->keyType);
    if (const auto &pair = secret.secret->pair) {
        const bool matches =
            pair->fault == KeyPair::Fault::None || pair->fault == KeyPair::Fault::KeyMatchesLaterCertificate;
        why.fact(Tr::tr("Key"), matches                                      ? Tr::tr("matches the certificate")
                                : pair->fault == KeyPair::Fault::KeyMismatch ? Tr::tr("does not match")
                                                                             : Tr::tr("cannot be used"));
        QStringList subjects;
        std::ranges::transform(pair->chain, std::back_inserter(subjects), &Certificate::subject);
        why.fact(pair->isOrdered ? Tr::tr("Chain") : Tr::tr("Chain, out of order"), subjects.join(u'\n'));
    }
    QStringList coverage;
    for (const QString &host : secret.hosts.mid(0, 30)) {
        if (!host.isEmpty())
            coverage.append((leaf->covers(host) ? Tr::tr("%1: covered") : Tr::tr("%1: NOT covered")).arg(host));
    }
    why.fact(Tr::tr("Hosts"), coverage.join(u'\n'));
}

Explanation explainSecret(const Analysis &analysis, const SecretStatus &secret, const std::optional<ObjectRef> &user)
{
    const QList<Finding> findings = findingsOf(analysis, secret, user);
    Explanation why{ObjectRef{Kind::Secret, secret.key}.toString()};
    why.object = ObjectRef{Kind::Secret, secret.key};
    if (!secret.valid)
        why.say(Tr::tr("Gatehouse cannot judge it: %1.")
                    .arg((secret.secret ? secret.secret->unknownBecause()
                                        : hiddenBecause(analysis.state, Kind::Secret, secret.key.namespaceName))
                             .toString()));
    else if (*secret.valid)
        why.say(Tr::tr("The controller accepts it. It never looks at dates, names or the chain."));
    else if (findings.isEmpty())
        why.say(Tr::tr("The controller would not accept it: %1.").arg(secret.invalidBecause.toString()));
    why.fact(Tr::tr("Used by"),
             secret.isInUse() ? Phrase::list(userNamesOf(secret)).toString() : unusedLabel(analysis, secret));
    why.add(findings.mid(0, 20))
        .fact(Tr::tr("Type"), secret.secret ? secret.secret->type : QString())
        .fact(Tr::tr("Controller"), secret.specialRoles.join(u", "_s));
    why.fact(u"cert-manager"_s, renewalLabel(secret, analysis.clock.now));
    addCertificates(why, secret, analysis.clock.now);
    if (user)
        return why.link(*user);
    for (const ObjectKey &each : secret.usedBy.mid(0, 10))
        why.link({Kind::Ingress, each});
    for (const ObjectRef &each : secret.otherUsers.mid(0, 10))
        why.link(each);
    return why;
}

bool isJudgedUser(const Analysis &analysis, const ObjectRef &user)
{
    const SourceStatus *status = takerOf(analysis, user).status(user);
    return status && status->isInForce && status->uncertainBecause.isEmpty();
}

Row secretRow(const Ptr<Analysis> &analysis, const Shared<SecretStatus> &status)
{
    const SecretStatus &secret = *status;
    const QDateTime end = secret.notAfter();
    const Certificate *leaf = secret.certificate();
    const QList<Finding> findings = findingsOf(*analysis, secret);
    Row row{secret.key.toString(),
            statusOf(*analysis, secret),
            {secret.key.toString(), validityLabel(secret),
             end.isValid() ? relativeTime(end, analysis->clock.now) : QString(),
             leaf            ? leaf->dnsNames.join(u", "_s)
             : secret.secret ? secret.secret->type
                             : QString(),
             !findings.isEmpty() ? titleOf(findings.first().code) : secret.specialRoles.join(u", "_s)},
            [analysis, status] { return explainSecret(*analysis, *status, std::nullopt); }};
    row.subject = ObjectRef{Kind::Secret, secret.key};
    row.isFolded = true;
    if (end.isValid())
        row.times.insert(2, end);
    const auto addUser = [&](const ObjectRef &user, const QString &host, bool isJudged) {
        row.children.append({user.toString(),
                             secret.valid && isJudged ? statusOf(findingsOf(*analysis, secret, user)) : Status::Unknown,
                             {Tr::tr("used by %1").arg(sourceLabel(user)), {}, {}, host},
                             [analysis, status, user] { return explainSecret(*analysis, *status, user); }});
    };
    for (const ObjectKey &user : secret.usedBy)
        addUser({Kind::Ingress, user}, analysis->ingress(user)->checked->firstHost(), /*isJudged=*/true);
    for (const ObjectRef &user : secret.otherUsers)
        addUser(user, {}, isJudgedUser(*analysis, user));
    return row;
}

} // namespace

Status statusOf(const Analysis &analysis, const SecretStatus &secret)
{
    if (!secret.valid)
        return Status::Unknown;
    if (!secret.isInUse())
        return mayHaveUnseenUsers(analysis, secret) ? Status::Unknown : Status::Inactive;
    // Where none of its users is in force, its dates and names are not judged.
    const bool isJudged = !secret.usedBy.isEmpty() || !secret.specialRoles.isEmpty() || !secret.hosts.isEmpty()
                          || std::ranges::any_of(secret.otherUsers, std::bind_front(isJudgedUser, std::cref(analysis)));
    return std::max(statusOf(findingsOf(analysis, secret)), isJudged ? Status::Ok : Status::Unknown);
}

QList<Row> secretRows(const Report &report)
{
    QList<Row> rows;
    for (const Shared<SecretStatus> &secret : report.secrets.pointers())
        rows.append(secretRow(report.analysis, secret));
    return problemsFirst(rows);
}

} // namespace gatehouse
