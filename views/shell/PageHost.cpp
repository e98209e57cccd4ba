#include "PageHost.h"

#include "Pages.h"
#include "Phrase.h"
#include "SidebarList.h"
#include "Status.h"
#include "Tokens.h"

#include <QBoxLayout>
#include <QKeySequence>
#include <QListWidget>
#include <QMenu>
#include <QScopedValueRollback>
#include <QStackedWidget>

#include <algorithm>

namespace gatehouse {
namespace {

/// Ctrl+1 to Ctrl+9, then Ctrl+0. Any further page has none.
QKeySequence shortcutOfPage(int index)
{
    constexpr int digits = 10;
    return index < digits ? QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + (index + 1) % digits))
                          : QKeySequence();
}

} // namespace

PageHost::PageHost(QBoxLayout *sidebar, QSplitter *body, QMenu *menu)
    : QObject(body), m_navigation(new SidebarList(Tr::tr("Pages"), sidebar->parentWidget())),
      m_pages(new QStackedWidget(body))
{
    m_navigation->setObjectName(u"navigation"_s);
    sidebar->addWidget(m_navigation, 1);
    int widest = 0;
    for (const PageSpec &spec : pageSpecs()) {
        auto *tree = new TreePage(spec, m_pages);
        const int index = m_pages->addWidget(tree);
        widest = std::max(widest, body->fontMetrics().horizontalAdvance(spec.title + u"000"_s));
        menu->addAction(spec.title, shortcutOfPage(index), this, [this, tree] {
            show(tree->spec().id);
            tree->setFocus();
        });
        connect(tree, &TreePage::attentionChanged, this, &PageHost::showCounts);
        connect(tree, &TreePage::presented, this, &PageHost::presented);
        connect(tree, &TreePage::rowActivated, this, &PageHost::rowActivated);
        connect(tree, &TreePage::menuWanted, this, &PageHost::menuWanted);
        connect(tree, &TreePage::rowChosen, this, &PageHost::rowChosen);
    }
    showCounts();
    m_navigation->setMinimumWidth(widest + space::icon + 2 * space::section);
    menu->addSeparator();
    m_back = menu->addAction(Tr::tr("&Back"), QKeySequence(Qt::ALT | Qt::Key_Left), this,
                             [this] { travel(m_behind, m_ahead); });
    m_forward = menu->addAction(Tr::tr("For&ward"), QKeySequence(Qt::ALT | Qt::Key_Right), this,
                                [this] { travel(m_ahead, m_behind); });
    m_back->setObjectName(u"back"_s);
    m_forward->setObjectName(u"forward"_s);
    m_back->setEnabled(false);
    m_forward->setEnabled(false);
    m_navigation->setCurrentRow(0);
    connect(m_navigation, &QListWidget::currentRowChanged, this, [this](int index) {
        leave(m_pages->currentIndex());

        m_pages->setCurrentIndex(index);
        emit presented();
    });
}

QList<TreePage *> PageHost::all() const
{
    return m_pages->findChildren<TreePage *>();
}

TreePage *PageHost::page(QStringView id) const
{
    const QList<TreePage *> pages = all();
    return *std::ranges::find_if(pages, [&](const TreePage *each) { return each->spec().id == id; });
}

TreePage *PageHost::shown() const
{
    return static_cast<TreePage *>(m_pages->currentWidget());
}

void PageHost::show(QStringView id)
{
    m_navigation->setCurrentRow(m_pages->indexOf(page(id)));
}

void PageHost::leave(int page)
{
    if (m_isTravelling)
        return;
    m_behind.append({page, static_cast<TreePage *>(m_pages->widget(page))->currentPath()});
    m_ahead.clear();
    m_back->setEnabled(true);
    m_forward->setEnabled(false);
}

void PageHost::follow(const ObjectRef &ref)
{
    const QString id = pageFor(ref.kind);
    if (id.isEmpty())
        return;
    leave(m_pages->currentIndex());
    const QScopedValueRollback travelling(m_isTravelling, true);
    show(id);
    page(id)->select(ref);
}

void PageHost::travel(QList<Place> &from, QList<Place> &to)
{
    const QScopedValueRollback travelling(m_isTravelling, true);
    const Place place = from.takeLast();
    to.append({m_pages->currentIndex(), shown()->currentPath()});
    m_navigation->setCurrentRow(place.page);
    shown()->select(place.row);
    m_back->setEnabled(!m_behind.isEmpty());
    m_forward->setEnabled(!m_ahead.isEmpty());
}

void PageHost::showCounts()
{
    for (int index = 0; index < m_pages->count(); ++index) {
        const auto *each = static_cast<TreePage *>(m_pages->widget(index));
        m_navigation->setEntry(
            index, {each->spec().title, u"own/"_s + each->spec().id, each->worstStatus(), each->attentionCount()});
    }
}

} // namespace gatehouse
