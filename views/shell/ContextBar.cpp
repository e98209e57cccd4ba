#include "ContextBar.h"

#include "ApiClient.h"
#include "Banner.h"
#include "Chip.h"
#include "ContextSwitcher.h"
#include "EvidenceActions.h"
#include "Phrase.h"
#include "ProfileDialog.h"
#include "Report.h"
#include "SourceChoosers.h"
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

ContextBar::ContextBar(Clusters &clusters, Session &session, QMenu *menu, QWidget *parent)
    : QWidget(parent), m_session(session), m_source(new QToolButton(this)), m_word(new ContextWord(this)),
      m_namespaces(new QToolButton(this)), m_audit(new Banner(Banner::Shape::OneLine, this)),
      m_unverified(new Banner(Banner::Shape::OneLine, this)), m_notice(new Banner(Banner::Shape::Wrapping, parent))
{
    m_source->setFont(fontFor(TextStyle::Strong));
    m_source->setAutoRaise(true);
    m_namespaces->setAutoRaise(true);
    m_audit->setIconName(u"shield-check"_s);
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
    addActions(clusters, menu);

    connect(dismiss, &QPushButton::clicked, m_notice, &QWidget::hide);
    connect(&session, &Session::termsChanged, this, &ContextBar::showTerms);
    connect(&session, &Session::loginProgressed, this, &ContextBar::showLogin);
    connect(&session, &Session::noticed, this, [this](const QString &message) {
        if (!m_notice->text().endsWith(printable(message)))
            m_notice->say(Status::Warning, u"%1: %2"_s.arg(utcText(QDateTime::currentDateTimeUtc()), message));
    });
    showTerms();
}

void ContextBar::addActions(Clusters &clusters, QMenu *menu)
{
    QAction *choose =
        menu->addAction(Tr::tr("Open c&ontext…"), QKeySequence(Qt::CTRL | Qt::Key_K), this,
                        [this, &clusters] { (new ContextSwitcher(clusters, m_session, paneOf(this)))->open(); });
    const auto addChooser = [&](const QString &name, const QString &label, decltype(&chooseFiles) chooser) {
        menu->addAction(
                label, this,
                [this, &clusters, chooser] { chooser(clusters, m_session.optionsForAnotherSource(), paneOf(this)); })
            ->setObjectName(name);
    };
    addChooser(u"openFiles"_s, Tr::tr("O&pen files or a snapshot…"), chooseFiles);
    addChooser(u"openFolder"_s, Tr::tr("Open &folder…"), chooseRepository);
    addChooser(u"addConnection"_s, Tr::tr("A&dd connection…"), chooseConnection);
    menu->addSeparator();
    m_profile = menu->addAction(Tr::tr("&This context…"), this,
                                [this] { (new ProfileDialog(m_session, paneOf(this)))->open(); });
    m_pin = menu->addAction(Tr::tr("P&in: open at every start"), this, &ContextBar::pin);
    m_pin->setCheckable(true);
    m_pin->setObjectName(u"pin"_s);
    choose->setObjectName(u"openContext"_s);

    m_profile->setObjectName(u"profile"_s);
    connect(m_source, &QToolButton::clicked, choose, &QAction::trigger);
    connect(m_namespaces, &QToolButton::clicked, m_profile, &QAction::trigger);
    menu->addAction(Tr::tr("Read &again"), QKeySequence::Refresh, &m_session, &Session::start);
    menu->addSeparator();
    new EvidenceActions(clusters, m_session, menu, m_notice);
}

void ContextBar::pin(bool isPinned)
{
    ContextProfile profile = m_session.profile();
    profile.isPinned = isPinned;
    if (const auto saved = m_session.saveProfile(profile); !saved)
        m_notice->say(Status::Error, saved.error().message);
    showTerms();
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

    m_word->setWord(source.word, m_session.profile());

    const bool hasContext = !m_session.connection().context.isEmpty();
    const QStringList &namespaces = m_session.options().namespaces;
    m_profile->setEnabled(hasContext);
    m_pin->setEnabled(hasContext);
    m_pin->setChecked(m_session.profile().isPinned);
    m_namespaces->setVisible(hasContext);
    setMenuButtonText(m_namespaces, namespaces.isEmpty() ? Tr::tr("all namespaces") : namespaces.join(u", "_s), 160);

    m_audit->say(Status::Note,
                 m_session.options().access == Access::Audit ? Tr::tr("AUDIT MODE: read-only") : QString());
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
