#pragma once

#include "Clusters.h"
#include "Result.h"
#include "Session.h"

#include <QObject>
#include <QString>

class QAction;
class QMenu;

namespace gatehouse {

class Banner;

/// Saving a snapshot, comparing, and exporting the report.
class EvidenceActions : public QObject
{
    Q_OBJECT

public:
    /// It adds its actions to the menu, and tells how they went in `notice`.
    EvidenceActions(Clusters &clusters, Session &session, QMenu *menu, Banner *notice);

private:
    [[nodiscard]] QString suggestedName(const QString &suffix) const;
    void updateActions();
    void saveSnapshot(const QString &path);
    void exportReport(const QString &path);
    void tell(const Result<QString> &outcome);

    Session &m_session;
    Banner *m_notice;
    QAction *m_save = nullptr;
    QAction *m_export = nullptr;
};

} // namespace gatehouse
