#include "ContextBar.h"

#include "ApiClient.h"
#include "Banner.h"
#include "ClusterWindows.h"
#include "ContextSwitcher.h"
#include "EvidenceActions.h"
#include "Phrase.h"
#include "ProfileDialog.h"
#include "Report.h"
#include "Status.h"
#include "Text.h"
#include "WidgetNames.h"
#include "Wording.h"

#include <QDateTime>
#include <QFont>
#include <QHBoxLayout>
#include <QKeySequence>
#include <QLabel>
#include <QMenu>
#include <QPalette>
#include <QPushButton>
#include <QStringList>
#include <QToolButton>

#include <utility>

namespace gatehouse {
namespace {

void setMenuButtonText(QToolButton *button, const QString &text, int width)
{
    button->setText(button->fontMetrics().elidedText(printable(text), Qt::ElideMiddle, width).replace(u'&', "&&"_L1)
                    + u" ▾"_s);
}

} // namespace

ContextBar::ContextBar(Session &session, QMenu *menu, QWidget *parent)
    : QWidget(parent), m_session(session), m_source(new QToolButton(this)), m_word(plainLabel({}, this)),
      m_namespaces(new QToolButton(this)), m_audit(new Banner(Banner::Shape::OneLine, this)),
      m_unverified(new Banner(Banner::Shape::OneLine, this)), m_notice(new Banner(Banner::Shape::Wrapping, parent))
{
    QFont bold = font();
    bold.setBold(true);
    m_source->setFont(bold);
    m_source->setAutoRaise(true);
    m_namespaces->setAutoRaise(true);
    m_word->setFont(bold);
    m_word->setAutoFillBackground(true);
    m_word->setContentsMargins(8, 0, 8, 0);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget *widget : std::initializer_list<QWidget *>{m_source, m_word, m_audit, m_unverified, m_namespaces})
        row->addWidget(widget);
    nameWidgets({{m_source, u"source"},
                 {m_word, u"word"},
                 {m_audit, u"audit"},
                 {m_unverified, u"unverified"},
                 {m_namespaces, u"namespaces"},
                 {m_notice, u"notice"}});
    auto *dismiss = new QPushButton(Tr::tr("Dismiss"), m_notice);
    m_notice->layout()->addWidget(dismiss);
    addActions(menu);

    connect(dismiss, &QPushButton::clicked, m_notice, &QWidget::hide);
    connect(&session, &Session::termsChanged, this, &ContextBar::showTerms);
    connect(&session, &Session::loginProgressed, this, &ContextBar::showLogin);
    connect(&session, &Session::noticed, this, [this](const QString &message) {
        if (!m_notice->text().endsWith(printable(message)))
            m_notice->say(Status::Warning, u"%1: %2"_s.arg(utcText(QDateTime::currentDateTimeUtc()), message));
    });
    showTerms();
}

void ContextBar::addActions(QMenu *menu)
{
    QAction *choose = menu->addAction(Tr::tr("Open c&ontext…"), QKeySequence(Qt::CTRL | Qt::Key_K), this,
                                      [this] { (new ContextSwitcher(m_session, window()))->open(); });
    QAction *add = menu->addAction(Tr::tr("A&dd connection…"), this,
                                   [this] { showConnectionDialog(m_session.optionsForAnotherSource(), window()); });
    m_profile =
        menu->addAction(Tr::tr("&This context…"), this, [this] { (new ProfileDialog(m_session, window()))->open(); });
    choose->setObjectName(u"openContext"_s);
    add->setObjectName(u"addConnection"_s);
    m_profile->setObjectName(u"profile"_s);
    connect(m_source, &QToolButton::clicked, choose, &QAction::trigger);
    connect(m_namespaces, &QToolButton::clicked, m_profile, &QAction::trigger);
    menu->addAction(Tr::tr("Read &again"), QKeySequence::Refresh, &m_session, &Session::start);
    menu->addSeparator();
    new EvidenceActions(m_session, menu, m_notice);
}

void ContextBar::showTerms()
{
    const ReportSource source = ReportSource::of(m_session);
    const QString name = source.snapshotFile.isEmpty() || source.context.isEmpty()
                             ? m_session.sourceName()
                             : Tr::tr("%1 as of %2").arg(source.context, utcText(source.snapshotTime));
    setMenuButtonText(m_source, name.isEmpty() ? Tr::tr("Choose a context") : name, 340);
    m_source->setToolTip(name.isEmpty() ? QString()
                                        : u"<p>%1</p>"_s.arg(printable(describeSource(source)).toHtmlEscaped()));

    QPalette ground = palette();
    ground.setColor(QPalette::Window, colourOf(m_session.profile(), ground));
    ground.setColor(QPalette::WindowText, ground.color(QPalette::Base));
    m_word->setPalette(ground);
    m_word->setText(m_word->fontMetrics().elidedText(printable(source.word), Qt::ElideRight, 180));
    m_word->setVisible(!source.word.isEmpty());

    const bool hasContext = !m_session.connection().context.isEmpty();
    const QStringList &namespaces = m_session.options().namespaces;
    m_profile->setEnabled(hasContext);
    m_namespaces->setVisible(hasContext);
    setMenuButtonText(m_namespaces, namespaces.isEmpty() ? Tr::tr("all namespaces") : namespaces.join(u", "_s), 160);

    m_audit->say(Status::Note,
                 m_session.options().access == Access::Audit ? Tr::tr("AUDIT MODE: read-only") : QString());
    m_audit->setIcon(tintedIcon(u"shield-check"_s, colourFor(Status::Note, palette())));
    m_unverified->say(Status::Warning, source.skipsVerification ? Tr::tr("server not verified") : QString());
}

void ContextBar::showLogin(const QString &talk)
{
    if (std::exchange(m_showsLogin, !talk.isNull()) && talk.isNull())
        m_notice->say(Status::Note, {});
    else if (m_showsLogin)
        m_notice->say(
            Status::Pending,
            (Tr::tr("Logging in through %1…").arg(m_session.connection().plugin->command) + u'\n' + talk).trimmed());
}

} // namespace gatehouse
