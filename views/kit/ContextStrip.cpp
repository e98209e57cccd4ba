#include "ContextStrip.h"

#include "Banner.h"
#include "Chip.h"
#include "Report.h"
#include "Text.h"
#include "Tokens.h"
#include "Tr.h"
#include "Wording.h"

#include <QHBoxLayout>
#include <QPainter>

namespace gatehouse {

ContextStrip::ContextStrip(const Session &session, QWidget *parent) : QWidget(parent), m_session(session)
{
    setObjectName(u"contextStrip"_s);
    auto *word = new ContextWord(this);
    QLabel *where = plainLabel({}, this);
    where->setWordWrap(true);
    where->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(space::wide, space::small + 2, space::medium, space::small + 2);
    row->addWidget(word);
    row->addWidget(where, 1);

    const auto showTerms = [this, word, where] {
        ReportSource source = ReportSource::of(m_session);
        word->setWord(std::exchange(source.word, {}), m_session.profile());
        where->setText(printable(Tr::tr("In %1").arg(describeSource(source))));
        update();
    };
    connect(&session, &Session::termsChanged, this, showTerms);
    showTerms();
}

void ContextStrip::paintEvent(QPaintEvent *)
{
    const Status role = m_session.profile().word.isEmpty() ? Status::Inactive : colourRoleOf(m_session.profile());
    QPainter painter(this);
    painter.fillRect(rect(), washFor(role));
    painter.fillRect(0, 0, space::small, height(), colourFor(role));
}

} // namespace gatehouse
