#include "SecretUsers.h"

#include "Certificates.h"
#include "Release.h"
#include "Remarks.h"
#include "Renewal.h"
#include "Secret.h"
#include "SecretCheck.h"
#include "Settings.h"

#include <QStringList>

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

void takeJudgement(SecretStatus &status, const SecretJudgement &judgement)
{
    if (judgement.hiddenBecause.isEmpty())
        status.valid = status.valid.value_or(true) && !judgement.fault;
    if (judgement.fault)
        status.invalidBecause = judgement.fault->summary;
}

void takeSpecialRoles(SecretStatus &status, Reader &read)
{
    for (const QStringView setting : {defaultCertificateSetting, wildcardCertificateSetting}) {
        if (read.settings.objectKey(setting) != status.key)
            continue;
        status.specialRoles.append(setting.toString());
        takeJudgement(status, judgeOwnSecret(status.key, tlsSecretType, read));
        if (const auto finding = specialCertificate(setting, read).finding)
            status.findings.append(*finding);
    }
}

void takeUses(SecretStatus &status, const QList<SecretUse> &uses, Reader &read)
{
    QStringList types;
    for (const SecretUse &use : uses) {
        if (use.host && (use.user.kind != Kind::TransportServer || !use.host->isEmpty()))
            status.hosts.append(*use.host);
        const bool isNewUser = status.usedBy.isEmpty() || status.usedBy.last() != use.user.key;
        if (use.user.kind == Kind::Ingress && isNewUser)
            status.usedBy.append(use.user.key);
        if (!use.type.isEmpty() && !types.contains(use.type))
            types.append(use.type);
    }
    status.hosts.sort();
    for (const QString &type : std::as_const(types))
        takeJudgement(status, judgeSecret(status.key, type, read));
}

bool needsSecret(const Controller &controller, const SecretStatus &status, const ControllerSettings &settings)
{
    const bool isItsLicence = status.secret && status.secret->type == "nginx.com/license"_L1
                              && status.key.namespaceName == controller.workload.key.namespaceName;
    if (isItsLicence || controller.needs.contains(ObjectRef{Kind::Secret, status.key}))
        return true;
    const auto namesIt = [&](QStringView setting) {
        return ObjectKey::parse(controller.settings.value(setting.toString())) == status.key;
    };
    return settings.selected != controller
           && (namesIt(defaultCertificateSetting) || namesIt(wildcardCertificateSetting));
}

void takeOtherUsers(SecretStatus &status, Reader &read)
{
    for (const ObjectRef &user : read.members(read.tables.referrers, {Kind::Secret, status.key})) {
        const bool isNew = status.otherUsers.isEmpty() || status.otherUsers.last() != user;
        if (isNew && user.kind != Kind::VirtualServerRoute && user.kind != Kind::GlobalConfiguration)
            status.otherUsers.append(user);
    }
    for (const Controller &controller : read.settings.controllers) {
        if (needsSecret(controller, status, read.settings))
            status.otherUsers.append(controller.workload);
    }
}

} // namespace

std::optional<SecretStatus> statusOfSecret(const ObjectKey &key, Reader &read)
{
    SecretStatus status{.key = key, .secret = read.find<Secret>(key)};
    const QList<SecretUse> &uses = read.members(read.tables.usesBySecret, key);
    takeSpecialRoles(status, read);
    takeUses(status, uses, read);
    if (uses.isEmpty() && status.specialRoles.isEmpty()) {
        if (!status.secret || !isKnownSecretType(status.secret->type))
            return std::nullopt;
        takeJudgement(status, judgeOwnSecret(key, status.secret->type, read));
    }
    takeOtherUsers(status, read);
    const bool isPresented = std::ranges::any_of(uses, [](const SecretUse &use) { return use.host.has_value(); })
                             || !status.specialRoles.isEmpty();
    if (isPresented && status.valid == true && status.secret->pair)
        status.findings += adviseOnChain(*status.secret, read);
    const bool isAuthority = !uses.isEmpty() && status.secret && status.secret->type == "nginx.org/ca"_L1;
    if (isAuthority && read.settings.isOn(u"ssl-dynamic-reload")
        && read.release.has(Behaviour::LoadsCertificatesAtHandshake)
        && !read.release.has(Behaviour::ReloadsForAuthorities))
        status.findings.append(Finding(Code::AuthorityNotReloaded, {Kind::Secret, key},
                                       {firstReleaseWith(Behaviour::ReloadsForAuthorities)}));
    status.managedBy = read.members(read.tables.certificatesBySecret, key).value(0);
    if (const auto stuck = status.managedBy ? adviseOnRenewal(status, read) : std::nullopt)
        status.findings.append(*stuck);
    return status;
}

} // namespace gatehouse
