#include "SidePane.h"

#include <QScrollBar>
#include <QUrl>

#include <utility>

namespace gatehouse {

SidePane::SidePane(QWidget *parent) : QTextBrowser(parent)
{
    setOpenLinks(false);
    document()->setDocumentMargin(10);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl &url) { emit linkFollowed(m_shown.links.value(url.path().toInt())); });
}

void SidePane::explain(const Explanation &explanation)
{
    const int place = explanation.title == m_shown.title ? verticalScrollBar()->value() : 0;
    m_shown = explanation;
    if (const QString html = explanation.toHtml(palette()); std::exchange(m_html, html) != html) {
        setHtml(html);
        verticalScrollBar()->setValue(place);
    }
}

} // namespace gatehouse
