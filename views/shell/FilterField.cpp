#include "FilterField.h"

#include "Tr.h"
#include "TraceExplanation.h"

#include <QKeySequence>
#include <QMenu>

namespace gatehouse {

FilterField::FilterField(QMenu *menu, QWidget *parent) : QLineEdit(parent)
{
    setObjectName(u"filter"_s);
    setAccessibleName(Tr::tr("Filter"));
    setPlaceholderText(Tr::tr("Press / to filter, or to trace a URL"));
    setClearButtonEnabled(true);
    connect(this, &QLineEdit::textChanged, this, &FilterField::changed);

    menu->addSeparator();
    QAction *find = menu->addAction(Tr::tr("&Filter"), this, [this] {
        setFocus();
        selectAll();
    });
    find->setShortcuts({QKeySequence(Qt::Key_Slash), QKeySequence(Qt::CTRL | Qt::Key_F)});
    menu->addAction(Tr::tr("Clea&r the filter"), QKeySequence(Qt::Key_Escape), this, [this] {
        clear();
        if (hasFocus())
            emit dismissed();
    });
    m_problemsOnly = menu->addAction(Tr::tr("&Problems only"), QKeySequence(Qt::Key_F2), this, &FilterField::changed);
    m_problemsOnly->setObjectName(u"problemsOnly"_s);
    m_problemsOnly->setCheckable(true);
    menu->addSeparator();
}

void FilterField::setFilter(const RowFilter &filter)
{
    m_problemsOnly->setChecked(filter.problemsOnly);
    if (text() == filter.words)
        emit changed();
    else
        setText(filter.words);
}

void FilterField::keyPressEvent(QKeyEvent *event)
{
    // After a URL, Enter is a habit from the browser, and must not replace the trace with a row's explanation.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Down || (isEnter && !requestIn(text())))
        emit matchWanted();
    else
        QLineEdit::keyPressEvent(event);
}

} // namespace gatehouse
