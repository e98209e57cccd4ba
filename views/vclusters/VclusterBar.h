#pragma once

#include "Object.h"
#include "Pairings.h"
#include "Session.h"

#include <QWidget>

#include <array>
#include <optional>

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace gatehouse {

class Banner;
class TreePage;

/// Pairs the vcluster that is selected on a page with a context. Below the page's tree it shows the selected Ingress
/// of a paired one beside its copy.
class VclusterBar : public QWidget
{
    Q_OBJECT

public:
    VclusterBar(const Session &session, TreePage *page);

private:
    [[nodiscard]] std::optional<ObjectKey> selectedVcluster() const;
    [[nodiscard]] QWidget *makeSideBySide();
    void listContexts();
    void showSelection();

    const Session &m_session;
    TreePage *m_page;
    Pairings *m_pairings;
    QLabel *m_label;
    QComboBox *m_contexts;
    Banner *m_message;
    QWidget *m_sideBySide = nullptr;
    std::array<QPlainTextEdit *, 2> m_sides{};
};

} // namespace gatehouse
