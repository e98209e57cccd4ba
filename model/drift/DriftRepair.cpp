#include "DriftRepair.h"

#include "ApiCatalog.h"
#include "Change.h"
#include "InTurn.h"
#include "Kind.h"
#include "Manifest.h"
#include "ObjectDiff.h"
#include "Phrase.h"
#include "Recovery.h"
#include "Tenants.h"
#include "Translation.h"
#include "Writer.h"

#include <QJsonObject>
#include <QJsonValue>
#include <QStringList>

#include <tl/expected.hpp>

#include <algorithm>
#include <functional>
#include <utility>

namespace gatehouse {
namespace {

using RepairStep = std::function<void(const Callback<void> &)>;

void oneAfterAnother(const QList<RepairStep> &steps, const Callback<void> &done)
{
    inTurn(
        steps.size(), [steps](qsizetype at, const Callback<void> &next) { steps[at](next); }, done);
}

/// Adds an object to a change that holds only while the stored object is the one that was compared.
Result<void> addGuarded(Change &change, const QJsonObject &wanted, const QJsonObject &compared)
{
    return manifestFrom(wanted).map([&](const Manifest &manifest) {
        change.manifests.append(manifest);
        change.lineage.checked.insert(manifest.object->ref(), contentOf(compared));
    });
}

/// Makes the host's copies follow the virtual Ingresses.
Result<Change> hostRepairOf(const QList<IngressPair> &pairs)
{
    Change change{.writesWhole = true};
    for (const IngressPair &pair : pairs) {
        if (pair.has(Difference::Kind::LeftOver)) {
            change.deletions.append(Deletion{.ref = {Kind::Ingress, pair.hostKey}});
        } else if (!pair.fixed.isEmpty()) {
            if (const auto added = addGuarded(change, pair.fixed, pair.hostIngress); !added)
                return failure(added);
        }
    }
    return change;
}

/// Gives the virtual Ingresses the class of their copies.
Result<Change> classRepairOf(const QList<IngressPair> &pairs)
{
    Change change{.writesWhole = true};
    for (const IngressPair &pair : pairs) {
        const QJsonValue className = pair.hostIngress["spec"_L1]["ingressClassName"_L1];
        const QJsonObject wanted = withField(pair.virtualIngress, {u"spec"_s, u"ingressClassName"_s}, className);
        if (const auto added = addGuarded(change, wanted, pair.virtualIngress); !added)
            return failure(added);
    }
    return change;
}

bool isEmptyRepair(const Result<Change> &change)
{
    return change && change->manifests.isEmpty() && change->deletions.isEmpty();
}

/// Gives a virtual Ingress the addresses of its copy, unless it has been replaced meanwhile.
QJsonObject statusPatchFor(const IngressPair &pair)
{
    const QJsonValue addresses = pair.hostIngress["status"_L1]["loadBalancer"_L1]["ingress"_L1];
    const QJsonObject guard{{u"metadata"_s, QJsonObject{{u"uid"_s, pair.virtualIngress["metadata"_L1]["uid"_L1]}}}};
    return withField(guard, {u"status"_s, u"loadBalancer"_s, u"ingress"_s},
                     addresses.isArray() ? addresses : QJsonValue::Null);
}

QStringList driftFingerprint(const QList<IngressPair> &pairs)
{
    QStringList lines;
    for (const IngressPair &pair : pairs) {
        for (const Difference &each : pair.differences) {
            if (each.kind != Difference::Kind::Status)
                lines.append(pair.virtualKey.toString() + each.describe().toString(Language::English));
        }
    }
    return lines;
}

tl::unexpected<Error> toldToStop()
{
    return failure(Error::Refused, Tr::tr("Stopped as requested. Run it again for the rest."));
}

} // namespace

DriftRepair::DriftRepair(const Session &host, VirtualCluster &inside, Vcluster vcluster, QList<IngressPair> pairs,
                         const Options &options)
    : m_host(host), m_inside(inside), m_vcluster(std::move(vcluster)), m_pairs(std::move(pairs)), m_options(options)
{}

Result<void> DriftRepair::checkSyncer() const
{
    const Syncer syncer = tenantAt(m_host.analysis()->state, {m_vcluster.hostNamespace, m_vcluster.name}).syncer;
    if (m_options.ignoresSyncer || syncer == Syncer::Paused || syncer == Syncer::Absent)
        return {};
    const QString reason =
        syncer == Syncer::Running
            ? Tr::tr("The vcluster %1 is running, and Gatehouse would race its syncer.")
            : Tr::tr("Whether the vcluster %1 is running is not visible to you, and Gatehouse might race its syncer.");
    return failure(
        Error::Refused,
        Tr::tr("%1 Nothing was written; pause it, or use --even-if-running.").arg(reason.arg(m_vcluster.name)));
}

QList<IngressPair> DriftRepair::pairsWith(Difference::Kind kind) const
{
    QList<IngressPair> pairs = m_pairs;
    pairs.removeIf([kind](const IngressPair &pair) { return !pair.has(kind); });
    return pairs;
}

bool DriftRepair::writesAnything() const
{
    return std::ranges::any_of(m_pairs, [](const IngressPair &pair) {
        return !pair.differences.isEmpty() && !pair.has(Difference::Kind::NameTaken);
    });
}

std::unique_ptr<ChangeFlow> DriftRepair::makeFlow(const Session &session, Consent consent)
{
    auto flow = std::make_unique<ChangeFlow>(session);
    // A repair stands in for the syncer, whose fields these are.
    consent.toOverruling = true;
    flow->setConsent(consent);
    connect(flow.get(), &ChangeFlow::progressed, this, &DriftRepair::progressed);
    connect(flow.get(), &ChangeFlow::previewed, this, [this] { endStep({}); });
    connect(flow.get(), &ChangeFlow::failed, this, [this](const Error &error) { endStep(tl::unexpected(error)); });
    connect(flow.get(), &ChangeFlow::outdated, this, [this, outdated = flow.get()](const QString &reason) {
        // A new preview would have to begin with a new comparison.
        outdated->dropPreview();
        endStep(failure(Error::Refused, reason));
    });
    connect(flow.get(), &ChangeFlow::finished, this, [this, &session](const ApplyOutcome &outcome) {
        for (const QString &line : nextStepsAfter(session, outcome.id))
            emit progressed(line);
        if (outcome.kind == ApplyOutcome::Kind::Applied)
            endStep({});
        else
            endStep(failure(Error::Refused, outcome.message));
    });
    return flow;
}

void DriftRepair::endStep(const Result<void> &result)
{
    const Callback<void> next = std::exchange(m_afterStep, nullptr);
    next(result);
}

void DriftRepair::preview(const Callback<void> &done)
{
    if (const auto allowed = checkSyncer().and_then([this] { return m_host.checkWritable(); }); !allowed) {
        done(allowed);
        return;
    }
    oneAfterAnother({[this](const auto &next) { previewHost(next); }, [this](const auto &next) { openVirtual(next); },
                     [this](const auto &next) { previewVirtual(next); }},
                    done);
}

void DriftRepair::previewHost(const Callback<void> &next)
{
    const Result<Change> change = hostRepairOf(m_pairs);
    if (isEmptyRepair(change)) {
        next({});
        return;
    }
    m_afterStep = next;
    m_onHost = makeFlow(m_host, m_options.consent);
    m_onHost->startPreview(fixedSource(change));
}

void DriftRepair::openVirtual(const Callback<void> &next)
{
    if (pairsWith(Difference::Kind::Class).isEmpty() && pairsWith(Difference::Kind::Status).isEmpty()) {
        next({});
        return;
    }
    SessionOptions options = m_host.optionsForAnotherSource();
    options.cluster = m_inside.choice();
    m_virtual = std::make_unique<Session>(options);
    m_virtual->whenLoaded(this, [this, next](const Result<void> &loaded) {
        next(loaded.and_then([this] { return m_virtual->checkWritable(); }));
    });
}

void DriftRepair::previewVirtual(const Callback<void> &next)
{
    const Result<Change> change = classRepairOf(pairsWith(Difference::Kind::Class));
    if (isEmptyRepair(change)) {
        next({});
        return;
    }
    m_afterStep = next;
    // The host's controller serves the host's copies, so nothing that is written inside can disrupt its traffic.
    m_inVirtual = makeFlow(*m_virtual, {.toDisruption = true});
    m_inVirtual->startPreview(fixedSource(change));
}

Result<void> DriftRepair::checkReady() const
{
    for (const ChangeFlow *flow : {onHost(), inVirtual()}) {
        if (!flow)
            continue;
        if (auto ready = flow->checkReady(); !ready)
            return ready;
    }
    return {};
}

void DriftRepair::apply(const Callback<void> &done)
{
    oneAfterAnother({[this](const auto &next) { compareAgain(next); },
                     [this](const auto &next) { applyFlow(m_onHost.get(), m_options.apply, next); },
                     [this](const auto &next) { applyFlow(m_inVirtual.get(), ApplyOptions(), next); },
                     [this](const auto &next) { writeStatus(next); }},
                    done);
}

void DriftRepair::stop()
{
    m_isStopping = true;
    if (m_onHost)
        m_onHost->stop();
    if (m_inVirtual)
        m_inVirtual->stop();
}

// While the question waited, the tenant may have made again what seemed left over, or woken the syncer.
void DriftRepair::compareAgain(const Callback<void> &next)
{
    m_inside.compare(m_vcluster, [this, next](const Result<QList<IngressPair>> &pairs) {
        if (!pairs) {
            next(failure(pairs));
            return;
        }
        if (driftFingerprint(*pairs) != driftFingerprint(m_pairs)) {
            next(failure(Error::Conflict,
                         Tr::tr("Nothing was written, because the drift has changed since the preview.")));
            return;
        }
        m_pairs = *pairs;
        next(checkSyncer());
    });
}

void DriftRepair::applyFlow(ChangeFlow *flow, const ApplyOptions &options, const Callback<void> &next)
{
    if (m_isStopping) {
        next(toldToStop());
    } else if (!flow || !flow->hasAnythingToApply()) {
        next({});
    } else {
        m_afterStep = next;
        flow->apply(options);
    }
}

void DriftRepair::writeStatus(const Callback<void> &next)
{
    if (!m_virtual) {
        next({});
        return;
    }
    const QList<IngressPair> pairs = pairsWith(Difference::Kind::Status);
    const auto writeOne = [this, pairs](qsizetype at, const Callback<void> &then) {
        if (m_isStopping) {
            then(toldToStop());
            return;
        }
        const IngressPair &pair = pairs[at];
        Writer(m_virtual->requests()->client(), this)
            .mergePatch(pathOf({Kind::Ingress, pair.virtualKey}) + u"/status"_s, statusPatchFor(pair),
                        [then](const Result<QJsonObject> &reply) { then(reply.map([](const QJsonObject &) {})); });
    };
    inTurn(pairs.size(), writeOne, next);
}

} // namespace gatehouse
