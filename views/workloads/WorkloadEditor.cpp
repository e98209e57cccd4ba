#include "WorkloadEditor.h"

#include "CodeEditor.h"
#include "Masking.h"
#include "PodTemplate.h"
#include "TemplateForm.h"
#include "Wording.h"
#include "WorkloadCheck.h"
#include "YamlReader.h"
#include "YamlWriter.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonValue>
#include <QObject>
#include <QPlainTextEdit>
#include <QString>
#include <QTabWidget>
#include <QTextBlock>
#include <QTextCursor>
#include <QTreeWidget>
#include <QVBoxLayout>
#include <QVariant>

#include <tl/expected.hpp>

namespace gatehouse {
namespace {

void addFieldItems(QTreeWidgetItem *parent, const QJsonValue &value)
{
    const auto add = [parent](const QString &name, const QJsonValue &inner) {
        const QString firstLine = inner.toVariant().toString().section(u'\n', 0, 0);
        auto *item = new QTreeWidgetItem(parent, {printable(name), printable(firstLine)});
        addFieldItems(item, inner);
    };
    for (const QString &key : value.toObject().keys()) {
        if (!value[key].isNull())
            add(key, value[key]);
    }
    for (qsizetype at = 0; at < value.toArray().size(); ++at)
        add(value[at]["name"_L1].toString(QString::number(at + 1)), value[at]);
}

} // namespace

WorkloadEditor::WorkloadEditor(QWidget *parent)
    : QWidget(parent), m_tabs(new QTabWidget(this)), m_form(new TemplateForm(this)), m_tree(new QTreeWidget(this)),
      m_yaml(codeEditor(u"yaml"_s, this)), m_reveal(new QCheckBox(Tr::tr("Show hidden &values"), this))
{
    highlightYaml(m_yaml);
    m_tabs->addTab(m_form, Tr::tr("&Form"));
    m_tabs->addTab(m_tree, Tr::tr("&Template"));
    m_tabs->addTab(m_yaml, Tr::tr("&YAML"));
    m_tree->setHeaderLabels({Tr::tr("Field"), Tr::tr("Value")});
    m_tree->setAccessibleName(Tr::tr("Every field of the pod template"));
    m_tree->setIndentation(14);
    m_tree->setTextElideMode(Qt::ElideMiddle); // An image's tag is at its end.
    m_tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_yaml->setAccessibleName(Tr::tr("The workload as YAML"));
    m_reveal->setObjectName(u"reveal"_s);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_tabs, 1);
    layout->addWidget(m_reveal);

    connect(m_tabs, &QTabWidget::currentChanged, this, &WorkloadEditor::showTab);
    connect(m_reveal, &QCheckBox::toggled, this, &WorkloadEditor::showTab);
    connect(m_form, &TemplateForm::edited, this, [this] {
        m_workload = m_form->workload();
        m_form->showProblems(problems());
        emit edited();
    });
    connect(m_yaml, &QPlainTextEdit::textChanged, this, [this] {
        const auto read = readYamlTab();
        m_yamlError = read ? std::nullopt : std::optional(read.error());
        m_workload = read.value_or(m_workload);
        for (int tab = 0; tab < m_tabs->count(); ++tab)
            m_tabs->setTabEnabled(tab, read || m_tabs->widget(tab) == m_yaml);
        m_reveal->setEnabled(read.has_value());
        emit edited();
    });
}

void WorkloadEditor::setWorkload(const QJsonObject &stored, Use use)
{
    const bool isFirst = m_stored.isEmpty();
    m_stored = editablePart(stored);
    m_workload = m_stored;
    m_tabs->setTabVisible(m_tabs->indexOf(m_form), use == Use::Edit);
    m_yaml->setReadOnly(use == Use::Read);
    showTab();
    if (isFirst && use == Use::Edit)
        m_form->focusImage();
}

Result<void> WorkloadEditor::setImages(const StringMap &images)
{
    return withImages(m_workload, images).map([this](const QJsonObject &changed) {
        m_workload = changed;
        showTab();
        m_form->focusImage();
    });
}

void WorkloadEditor::setReplicas(int replicas)
{
    m_workload = withValueAt(m_workload, u"/spec/replicas"_s, replicas);
    showTab();
}

void WorkloadEditor::forbidRevealing()
{
    m_reveal->setChecked(false);
    m_reveal->hide();
}

void WorkloadEditor::showTab()
{
    if (m_yamlError || m_workload.isEmpty())
        return;
    const QJsonObject shown = m_reveal->isChecked() ? m_workload : masked(m_workload);
    if (m_tabs->currentWidget() == m_form) {
        m_form->setWorkload(m_workload, m_reveal->isChecked());
        m_form->showProblems(problems());
    } else if (m_tabs->currentWidget() == m_tree) {
        m_tree->clear();
        addFieldItems(m_tree->invisibleRootItem(), templateOf(shown));
        m_tree->expandAll();
    } else {
        const QSignalBlocker quiet(m_yaml);
        m_behindYaml = m_workload;
        m_yaml->setPlainText(toYaml(shown));
    }
}

Result<QJsonObject> WorkloadEditor::readYamlTab() const
{
    const auto root = readYaml(m_yaml->toPlainText().toUtf8());
    if (!root)
        return failure(Error::BadInput,
                       Tr::tr("Line %1: %2.").arg(QString::number(root.error().line), root.error().problem));
    const QJsonObject edited = QJsonDocument::fromJson(root->value->toJson()).object();
    for (const QString &fixed : {u"/kind"_s, u"/metadata/name"_s, u"/metadata/namespace"_s}) {
        if (valueAt(edited, fixed) != valueAt(m_stored, fixed))
            return failure(Error::BadInput, Tr::tr("Line %1: an update keeps the kind, the namespace and the name.")
                                                .arg(root->value->lineOf(fixed, root->line)));
    }
    return withHiddenValuesOf(m_behindYaml, edited);
}

QList<DecodeError> WorkloadEditor::problems() const
{
    return checkEdit(m_stored, m_workload);
}

Result<QJsonObject> WorkloadEditor::wanted()
{
    if (m_workload.isEmpty())
        return failure(Error::Refused, Tr::tr("The workload has not been read yet."));
    if (m_yamlError)
        return tl::unexpected(*m_yamlError);
    const QList<DecodeError> found = problems();
    if (found.isEmpty())
        return m_workload;
    if (const auto root = readYaml(m_yaml->toPlainText().toUtf8()); root && m_tabs->currentWidget() == m_yaml) {
        const int line = root->value->lineOf(found.first().pointer, root->line);
        m_yaml->setTextCursor(QTextCursor(m_yaml->document()->findBlockByNumber(line - 1)));
        m_yaml->setFocus();
    }
    return failure(Error::BadInput, found.first().toString() + u'.');
}

} // namespace gatehouse
