#pragma once

#include "Analysis.h"
#include "Finding.h"
#include "Host.h"
#include "Object.h"
#include "PreviewSections.h"
#include "Route.h"
#include "Status.h"

#include <QStringList>

#include <optional>
#include <utility>

namespace gatehouse {

/// The answer to "why?" for one row. All its text is plain text.
struct Explanation {
    struct Paragraph {
        QString heading;
        QStringList lines;
        std::optional<Status> status;
        QString footnote;
    };

    /// One line of a before-and-after table.
    struct RouteRow {
        QString name;
        QString remark;
        QString before;
        QString after;
        bool isHarmful = false;
    };

    struct Scale {
        ObjectRef workload;
        int replicas = 0;
    };

    QString title;
    QList<Paragraph> paragraphs;
    QList<std::pair<QString, QString>> facts;
    QList<ObjectRef> links;

    // What the row is about, for the other tabs and for the actions.
    std::optional<ObjectRef> object;
    std::optional<QString> host;
    std::optional<ObjectRef> controller; ///< That of the host. Nothing: whichever answers for it.
    std::optional<RouteId> route;
    QList<Finding> findings;
    QString change;                    ///< An id in the history.
    QString url;                       ///< Of a request that was traced.
    qint64 seenChange = 0;             ///< The id in the timeline of the change that led to it.
    std::optional<Scale> earlierScale; ///< What that change, or the write before it, has scaled away from.

    QList<RouteRow> routes; ///< They follow the first paragraph.
    QString diff;

    Explanation &say(const QString &text);
    /// Each with its fix, and links to the objects concerned.
    Explanation &add(const QList<Finding> &more);
    /// An empty value is left out.
    Explanation &fact(const QString &name, const QString &value);
    Explanation &link(const ObjectRef &ref);
    /// For each Service that its findings miss, one in the same namespace whose name is nearly the same.
    Explanation &addSimilarServices(const State &state);
    /// A source's verdict, and beside it the controller's own last event.
    Explanation &addVerdict(const Analysis &analysis, const ObjectRef &source);

    /// The host that it is about, as it is now. Null where there is none.
    [[nodiscard]] const Host *hostIn(const Analysis &selected) const;

    /// The only place where markup is made. A link's address is its index in `links`.
    [[nodiscard]] QString toHtml() const;
    [[nodiscard]] QString toMarkdown() const;
};

Explanation explanationOf(const QList<PreviewSection> &sections);
/// Its verdict, a before-and-after table of its routes, and then all else. Long lists are cut short.
Explanation explanationOf(const Preview &preview);

} // namespace gatehouse
