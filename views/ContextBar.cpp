#include "ContextBar.h"

#include "Banner.h"
#include "Wording.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>

namespace gatehouse {

ContextBar::ContextBar(Session &session, QMenu *menu, QWidget *parent)
    : QWidget(parent), m_session(session), m_source(plainLabel({}, this)),
      m_unverified(new Banner(Banner::Shape::OneLine, this))
{
    QFont bold = m_source->font();
    bold.setBold(true);
    m_source->setFont(bold);
    auto *audit = new Banner(Banner::Shape::OneLine, this);
    audit->setObjectName(u"audit"_s);
    audit->say(Status::Note, session.options().access == Access::Audit ? Tr::tr("AUDIT MODE: read-only") : QString());
    audit->setIcon(tintedIcon(u"shield-check"_s, colourFor(Status::Note, palette())));

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget *widget : std::initializer_list<QWidget *>{m_source, audit, m_unverified})
        row->addWidget(widget);
    menu->addAction(Tr::tr("Read &again"), QKeySequence::Refresh, &session, &Session::start);
    connect(&session, &Session::freshnessChanged, this, &ContextBar::showSource);
    showSource();
}

void ContextBar::showSource()
{
    m_source->setText(fontMetrics().elidedText(printable(m_session.sourceName()), Qt::ElideMiddle, 300));
    m_unverified->say(Status::Warning,
                      m_session.connection().skipsVerification ? Tr::tr("server not verified") : QString());
}

} // namespace gatehouse
