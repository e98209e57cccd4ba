#include "EvidenceActions.h"

#include "Banner.h"
#include "CompareDialog.h"
#include "Documents.h"
#include "Evidence.h"
#include "FileChooser.h"
#include "Json.h"
#include "Ptr.h"
#include "Report.h"
#include "Snapshot.h"
#include "Status.h"
#include "WriteFile.h"

#include <QAction>
#include <QByteArray>
#include <QDateTime>
#include <QJsonDocument>
#include <QMenu>
#include <QRegularExpression>

namespace gatehouse {

EvidenceActions::EvidenceActions(Clusters &clusters, Session &session, QMenu *menu, Banner *notice)
    : QObject(notice), m_session(session), m_notice(notice)
{
    m_save = menu->addAction(Tr::tr("Save s&napshot…"), this, [this] {
        chooseFile(paneOf(m_notice), Tr::tr("Save a snapshot"), snapshotFilters(), suggestedName(u"json"_s),
                   [this](const QString &path) { saveSnapshot(path); });
    });
    QAction *compare = menu->addAction(Tr::tr("Co&mpare with a cluster or snapshot…"), this, [this, &clusters] {
        (new CompareDialog(m_session, clusters.sessions(), paneOf(m_notice)))->show();
    });
    m_export = menu->addAction(Tr::tr("E&xport report…"), this, [this] {
        chooseFile(paneOf(m_notice), Tr::tr("Export the report"), Tr::tr("HTML, CSV or JSON (*.html *.csv *.json)"),
                   suggestedName(u"html"_s), [this](const QString &path) { exportReport(path); });
    });
    m_save->setObjectName(u"saveSnapshot"_s);

    compare->setObjectName(u"compare"_s);
    m_export->setObjectName(u"export"_s);
    connect(&session, &Session::analysed, this, &EvidenceActions::updateActions);
    connect(&session, &Session::freshnessChanged, this, &EvidenceActions::updateActions);
    updateActions();
}

QString EvidenceActions::suggestedName(const QString &suffix) const
{
    static const QRegularExpression awkward(uR"([^\w-]+)"_s);
    const QString context = m_session.origin().context.replace(awkward, u"-"_s);
    return u"%1-%2.%3"_s.arg(context.isEmpty() ? u"gatehouse"_s : context,
                             QDateTime::currentDateTimeUtc().toString(u"yyyyMMdd-HHmm"), suffix);
}

// Evidence is never made of what is stale or half read.
void EvidenceActions::updateActions()
{
    const Freshness::Level level = m_session.freshness().level;
    const bool isCurrent = level == Freshness::Level::Live || level == Freshness::Level::Files;
    m_save->setEnabled(isCurrent && !m_session.options().files.paths.contains(u"-"_s));
    m_export->setEnabled(isCurrent && !m_session.analysis()->state.isLoading());
}

void EvidenceActions::saveSnapshot(const QString &path)
{
    m_notice->say(Status::Pending, Tr::tr("Reading the cluster again for the snapshot…"));
    gatherEvidence(m_session.optionsForSameSource(), this, [this, path](const Result<Ptr<Evidence>> &evidence) {
        const auto write = [path, evidence]() -> Result<QString> {
            if (!evidence)
                return failure(evidence.error().code,
                               Tr::tr("No snapshot was saved. %1").arg(evidence.error().message));
            const QByteArray text = (*evidence)->toSnapshot();
            return writeFile(path, text).map([&] {
                return Tr::tr("Saved %1, which holds no secret. SHA-256: %2").arg(path, sha256Of(text));
            });
        };
        runInBackground(this, write, [this](const Result<QString> &outcome) { tell(outcome); });
    });
}

void EvidenceActions::exportReport(const QString &path)
{
    if (!m_export->isEnabled()) {
        tell(failure(Error::Refused, Tr::tr("Nothing was exported, because the view is no longer current.")));
        return;
    }
    const auto write = [path, analysis = m_session.analysis(), source = ReportSource::of(m_session),
                        namespaces = m_session.options().namespaces] {
        const Report report(analysis, source, {namespaces});
        const QByteArray text = path.endsWith(".csv"_L1, Qt::CaseInsensitive) ? toCsv(report)
                                : path.endsWith(".json"_L1, Qt::CaseInsensitive)
                                    ? QJsonDocument(toJson(report)).toJson()
                                    : toHtml(report);
        return writeFile(path, text).map([&] { return Tr::tr("Saved %1.").arg(path); });
    };
    runInBackground(this, write, [this](const Result<QString> &outcome) { tell(outcome); });
}

void EvidenceActions::tell(const Result<QString> &outcome)
{
    m_notice->say(outcome ? Status::Ok : Status::Error, outcome ? *outcome : outcome.error().message);
}

} // namespace gatehouse
