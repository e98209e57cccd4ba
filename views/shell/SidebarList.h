#pragma once

#include "Status.h"

#include <QListWidget>

namespace gatehouse {

/// A list at the window's left edge. Each entry has an icon, a name, and a badge that counts its problems.
class SidebarList : public QListWidget
{
    Q_OBJECT

public:
    struct Entry {
        QString name;
        QString icon;               ///< One of the resources. Empty: that of the status.
        Status status = Status::Ok; ///< The gravest.
        qsizetype problems = 0;
        std::optional<Status> stripe; ///< A context's colour.
        bool isAudited = false;
        QString tip;
    };

    SidebarList(const QString &title, QWidget *parent);

    /// Rows are added as needed.
    void setEntry(int row, const Entry &entry);
    [[nodiscard]] int rowHeight() const;
};

} // namespace gatehouse
