#pragma once

#include "Analysis.h"
#include "Host.h"
#include "Object.h"
#include "Report.h"
#include "RouteRows.h"
#include "Row.h"
#include "Shared.h"

#include <QList>
#include <QSet>
#include <QString>

#include <map>
#include <optional>
#include <utility>

namespace gatehouse {

/// The rows of the routes page. Each report costs the rows of what has changed since the one before.
class RouteTree
{
public:
    /// The owner is the application or release that deploys a source, or else the source itself.
    enum class Grouping { Host, Namespace, Owner };

    /// Only one call may run at a time. All rows explain themselves by the latest report.
    QList<Row> rowsFor(const Report &report);
    /// The rows of the last call, arranged in this way.
    [[nodiscard]] QList<Row> rowsGroupedBy(Grouping grouping) const;

private:
    using HostKey = std::pair<QString, std::optional<ObjectRef>>; ///< Its name and its controller.

    /// Where the sources stand that are under no host.
    enum class Group { Transports, Policies, Unserved, Ignored };
    struct HostRows {
        Shared<Host> host;
        Row row;
        QList<qsizetype> starts; ///< Where the rows of each of its groups begin, and where the last ends.
    };

    struct Changes {
        QSet<QString> hosts;
        QSet<ObjectRef> sources;
    };

    [[nodiscard]] bool canFollow(const Report &report) const;
    static void collectChanges(const Analysis &before, const Analysis &after, Changes &changes);
    void updateHost(const Report &report, const Analysis &analysis, const QString &name, const Changes &changes);
    void updateExpiries(const Analysis &selected);
    void updateLoneRow(const Report &report, const ObjectRef &ref);
    [[nodiscard]] QList<Row> groupRows() const;
    void arrangeRows();

    RouteRows m_make;
    ReportScope m_scope;
    std::map<HostKey, HostRows> m_hosts;
    std::map<Group, std::map<ObjectRef, Row>> m_groups;
    std::optional<QList<Row>> m_groupRows; ///< Nothing once a member has changed.
    QList<Row> m_rows;                     ///< All of them in order.
    /// The list before that. The page has let go of it by the time that the next is made, and to overwrite its few
    /// outdated rows costs far less than to copy thousands.
    QList<Row> m_earlierRows;
    bool m_hasChanged = false;
};

} // namespace gatehouse
