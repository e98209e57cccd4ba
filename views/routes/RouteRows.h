#pragma once

#include "Analysis.h"
#include "Host.h"
#include "Object.h"
#include "Row.h"
#include "Transport.h"

#include <QHash>
#include <QStringList>

#include <memory>

namespace gatehouse {

/// Makes the single rows of the routes page. A row may outlive the analysis that it was made of, so it explains itself
/// by the latest.
class RouteRows
{
public:
    RouteRows();

    [[nodiscard]] Ptr<Analysis> analysis() const;
    void setAnalysis(const Ptr<Analysis> &selected);

    /// Without the rows below it.
    [[nodiscard]] Row hostRow(const Host &host) const;
    /// Those of the paths that one source gives it or has lost.
    [[nodiscard]] QList<Row> groupRows(const Host &host, const RouteGroup &group) const;
    [[nodiscard]] Row loserRow(const ObjectRef &loser) const;
    /// A host's row above these, with the gravest of their problems as its own.
    [[nodiscard]] static Row summingUp(Row host, QList<Row> below);
    [[nodiscard]] Row transportRow(const Transport &transport) const;
    /// For a source that stands under no host.
    [[nodiscard]] Row loneRow(const SourceStatus &status) const;
    /// It says how long the certificate lasts, which changes with time alone.
    static void showTls(Row &row, const Analysis &analysis, const Host &host);

private:
    class Latest;

    [[nodiscard]] Row sourceRow(const ObjectRef &ref, const QStringList &cells) const;
    [[nodiscard]] Row lostRow(const Host &host, const ObjectKey &minion, const LostPath &lost) const;
    [[nodiscard]] QList<Row> routeRows(const Analysis &analysis, const Host &host, const RouteGroup &group) const;

    std::shared_ptr<Latest> m_latest;
};

} // namespace gatehouse
