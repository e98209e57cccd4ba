#include "SidePane.h"

#include "Tokens.h"

#include <QEvent>
#include <QScrollBar>
#include <QUrl>

#include <utility>

namespace gatehouse {

SidePane::SidePane(QWidget *parent) : QTextBrowser(parent)
{
    setOpenLinks(false);
    document()->setDocumentMargin(space::wide);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl &url) { emit linkFollowed(m_shown.links.value(url.path().toInt())); });
}

void SidePane::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::StyleChange)
        explain(Explanation(m_shown));
}

void SidePane::explain(const Explanation &explanation)
{
    const int place = explanation.title == m_shown.title ? verticalScrollBar()->value() : 0;
    m_shown = explanation;
    if (const QString html = explanation.toHtml(); std::exchange(m_html, html) != html) {
        setHtml(html);
        verticalScrollBar()->setValue(place);
    }
}

} // namespace gatehouse
