#include "UpgradeDialog.h"

#include "Banner.h"
#include "ButtonBox.h"
#include "Explanation.h"
#include "Preview.h"
#include "PreviewSections.h"
#include "Session.h"
#include "SidePane.h"
#include "Theme.h"
#include "Tr.h"
#include "Upgrade.h"
#include "Wording.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QVBoxLayout>

#include <utility>

namespace gatehouse {

UpgradeDialog::UpgradeDialog(Ptr<Analysis> analysis, QWidget *parent)
    : QDialog(parent), m_analysis(std::move(analysis)), m_target(new QComboBox(this)),
      m_verdict(new Banner(Banner::Shape::Wrapping, this)), m_effect(new SidePane(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Preview an upgrade of the controller"));
    resize(860, 640);
    m_target->setObjectName(u"target"_s);
    m_target->addItems(Release::names());
    m_target->setCurrentText(Release::newest().name());
    m_verdict->setObjectName(u"message"_s);
    m_effect->setObjectName(u"effect"_s);
    m_effect->setAccessibleName(Tr::tr("Effect on traffic"));

    QLabel *running = plainLabel(describeController(m_analysis->settings), this);
    running->setWordWrap(true);
    auto *form = new QFormLayout;
    form->addRow(Tr::tr("Controller"), running);
    form->addRow(Tr::tr("&To release"), m_target);
    auto *buttons = new ButtonBox(QDialogButtonBox::Close, this);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(m_verdict);
    layout->addWidget(m_effect, 1);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_target, &QComboBox::currentTextChanged, this, &UpgradeDialog::judge);
    judge();
}

void UpgradeDialog::judge()
{
    m_pending = std::make_unique<QObject>();
    m_effect->explain({});
    m_verdict->say(Status::Pending, Tr::tr("Calculating…"));
    const auto work = [analysis = m_analysis, target = *Release::named(m_target->currentText())] {
        return Preview{.impact = impactOfUpgrade(analysis, target)};
    };
    runInBackground(m_pending.get(), work, [this](const Preview &preview) { present(preview); });
}

void UpgradeDialog::present(const Preview &preview)
{
    m_effect->explain(explanationOf(effectSections(preview)));
    if (!preview.impact.disruptions.isEmpty())
        m_verdict->say(Status::Error, Tr::tr("This upgrade is disruptive."));
    else if (preview.isRisky())
        m_verdict->say(Status::Warning, Tr::tr("Part of this upgrade's effect cannot be judged."));
    else
        m_verdict->say(
            Status::Note,
            Tr::tr("No route is harmed by what Gatehouse can see. Go through \"Check first\" before you upgrade."));
}

} // namespace gatehouse
