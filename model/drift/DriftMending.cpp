#include "DriftMending.h"

#include "ApiCatalog.h"
#include "Change.h"
#include "InTurn.h"
#include "Kind.h"
#include "Manifest.h"
#include "ObjectDiff.h"
#include "Options.h"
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

using MendingStep = std::function<void(const Callback<void> &)>;

void oneAfterAnother(const QList<MendingStep> &steps, const Callback<void> &done)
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

QStringList driftGist(const QList<IngressPair> &pairs)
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
    return failure(Error::Refused, Tr::tr("Gatehouse was told to stop; run it again for the rest."));
}

} // namespace

Result<void> checkSyncerIsStill(const State &host, const Vcluster &vcluster)
{
    const Syncer syncer = tenantAt(host, {vcluster.hostNamespace, vcluster.name}).syncer;
    if (syncer == Syncer::Paused || syncer == Syncer::Absent)
        return {};
    const QString reason =
        syncer == Syncer::Running
            ? Tr::tr("The vcluster %1 is running, and Gatehouse would race its syncer.")
            : Tr::tr("Whether the vcluster %1 is running is not visible to you, and Gatehouse might race its syncer.");
    return failure(
        Error::Refused,
        Tr::tr("%1 Nothing was written; pause it, or insist with --even-if-running.").arg(reason.arg(vcluster.name)));
}

DriftMending::DriftMending(const Session &host, VirtualCluster &inside, Vcluster vcluster, QList<IngressPair> pairs,
                           const Options &options)
    : m_host(host), m_inside(inside), m_vcluster(std::move(vcluster)), m_pairs(std::move(pairs)), m_options(options)
{}

Result<void> DriftMending::checkSyncer() const
{
    return m_options.ignoresSyncer ? Result<void>() : checkSyncerIsStill(m_host.analysis()->state, m_vcluster);
}

QList<IngressPair> DriftMending::pairsWith(Difference::Kind kind) const
{
    QList<IngressPair> pairs = m_pairs;
    pairs.removeIf([kind](const IngressPair &pair) { return !pair.has(kind); });
    return pairs;
}

bool DriftMending::writesAnything() const
{
    return std::ranges::any_of(m_pairs, [](const IngressPair &pair) {
        return !pair.differences.isEmpty() && !pair.has(Difference::Kind::NameTaken);
    });
}

void DriftMending::preview(const Callback<void> &done)
{
    oneAfterAnother(
        {[this](const auto &next) { next(checkSyncer().and_then([this] { return m_host.checkWritable(); })); },
         [this](const auto &next) { previewHost(next); }, [this](const auto &next) { openVirtual(next); },
         [this](const auto &next) { previewVirtual(next); }},
        done);
}

void DriftMending::previewHost(const Callback<void> &next)
{
    Change change{.writesWhole = true};
    Result<void> built;
    for (const IngressPair &pair : std::as_const(m_pairs)) {
        if (pair.has(Difference::Kind::LeftOver))
            change.deletions.append(Deletion{{Kind::Ingress, pair.hostKey}});
        else if (!pair.fixed.isEmpty() && built)
            built = addGuarded(change, pair.fixed, pair.hostIngress);
    }
    if (!built || (change.manifests.isEmpty() && change.deletions.isEmpty())) {
        next(built);
        return;
    }
    previewChange(m_host, change, Writer::Conflicts::Force, this, [this, next](const Result<Preview> &preview) {
        next(preview.map([this](const Preview &made) { m_onHost = made; }));
    });
}

void DriftMending::openVirtual(const Callback<void> &next)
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

void DriftMending::previewVirtual(const Callback<void> &next)
{
    const QStringList field{u"spec"_s, u"ingressClassName"_s};
    Change change{.writesWhole = true};
    Result<void> built;
    for (const IngressPair &pair : pairsWith(Difference::Kind::Class)) {
        if (built)
            built = addGuarded(change, withField(pair.virtualIngress, field, pair.hostIngress[field[0]][field[1]]),
                               pair.virtualIngress);
    }
    if (!built || change.manifests.isEmpty()) {
        next(built);
        return;
    }
    previewChange(*m_virtual, change, Writer::Conflicts::Force, this, [this, next](const Result<Preview> &preview) {
        next(preview.map([this](const Preview &made) { m_inVirtual = made; }));
    });
}

// The host's controller serves the host's copies, so nothing that is written inside can disrupt its traffic.
Result<void> DriftMending::checkApplicable() const
{
    const auto host =
        m_onHost ? gatehouse::checkApplicable(m_host, *m_onHost, m_options.apply.consent) : Result<void>();
    return host && m_inVirtual ? gatehouse::checkApplicable(*m_virtual, *m_inVirtual, {.toDisruption = true}) : host;
}

void DriftMending::apply(const Callback<void> &done)
{
    oneAfterAnother({[this](const auto &next) { compareAgain(next); },
                     [this](const auto &next) { run(m_host, m_onHost, m_options.apply, next); },
                     [this](const auto &next) {
                         m_virtual ? run(*m_virtual, m_inVirtual, {.consent = {.toDisruption = true}}, next) : next({});
                     },
                     [this](const auto &next) { writeStatus(next); }},
                    done);
}

void DriftMending::stop()
{
    m_isStopping = true;
    if (!m_runs.empty())
        m_runs.back()->stop();
}

// While the question waited, the tenant may have made again what seemed left over, or woken the syncer.
void DriftMending::compareAgain(const Callback<void> &next)
{
    m_inside.compare(m_vcluster, [this, next](const Result<QList<IngressPair>> &pairs) {
        if (pairs && driftGist(*pairs) != driftGist(m_pairs)) {
            next(failure(Error::Conflict,
                         Tr::tr("Nothing was written, because the drift has changed since the preview.")));
            return;
        }
        m_pairs = pairs.value_or(m_pairs);
        next(pairs ? checkSyncer() : failure(pairs));
    });
}

void DriftMending::run(const Session &session, const std::optional<Preview> &preview, const ApplyOptions &options,
                       const Callback<void> &next)
{
    if (m_isStopping || !preview || !preview->writesAnything()) {
        next(m_isStopping ? toldToStop() : Result<void>());
        return;
    }
    ApplyRun *run = m_runs.emplace_back(std::make_unique<ApplyRun>(session, *preview, options)).get();
    connect(run, &ApplyRun::progressed, this, &DriftMending::progressed);
    connect(run, &ApplyRun::finished, this, [this, &session, next](const ApplyOutcome &outcome) {
        const bool isApplied = outcome.kind == ApplyOutcome::Kind::Applied;
        for (const QString &line : nextStepsAfter(session, outcome.id))
            emit progressed(line);
        next(isApplied ? Result<void>() : failure(Error::Refused, outcome.message));
    });
    run->start();
}

void DriftMending::writeStatus(const Callback<void> &next)
{
    const QList<IngressPair> pairs = pairsWith(Difference::Kind::Status);
    const auto writeOne = [this, pairs](qsizetype at, const Callback<void> &then) {
        if (m_isStopping) {
            then(toldToStop());
            return;
        }
        const IngressPair &pair = pairs[at];
        const QStringList field{u"status"_s, u"loadBalancer"_s, u"ingress"_s};
        const QJsonValue addresses = pair.hostIngress[field[0]][field[1]][field[2]];
        const QJsonObject guard{{u"metadata"_s, QJsonObject{{u"uid"_s, pair.virtualIngress["metadata"_L1]["uid"_L1]}}}};
        Writer(m_virtual->requests()->client(), this)
            .mergePatch(pathOf({Kind::Ingress, pair.virtualKey}) + u"/status"_s,
                        withField(guard, field, addresses.isArray() ? addresses : QJsonValue::Null),
                        [then](const Result<QJsonObject> &reply) { then(reply.map([](const QJsonObject &) {})); });
    };
    inTurn(m_virtual ? pairs.size() : 0, writeOne, next);
}

} // namespace gatehouse
