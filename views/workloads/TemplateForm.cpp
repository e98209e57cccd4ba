#include "TemplateForm.h"

#include "Banner.h"
#include "PodTemplate.h"
#include "Status.h"
#include "Tr.h"
#include "Wording.h"

#include <QComboBox>
#include <QFont>
#include <QFormLayout>
#include <QFrame>
#include <QHBoxLayout>
#include <QJsonArray>
#include <QLabel>
#include <QLineEdit>
#include <QPalette>
#include <QPushButton>
#include <QScrollBar>
#include <QVBoxLayout>
#include <QVariant>

#include <tuple>
#include <utility>

namespace gatehouse {
namespace {

QPushButton *formButton(const QString &text, const QString &name)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

} // namespace

TemplateForm::TemplateForm(QWidget *parent) : QScrollArea(parent)
{
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
}

void TemplateForm::setWorkload(const QJsonObject &workload, bool revealsValues)
{
    m_workload = workload;
    m_revealsValues = revealsValues;
    rebuild();
}

void TemplateForm::focusImage()
{
    if (!widget())
        return;
    if (auto *field = widget()->findChild<QLineEdit *>(u"image"_s)) {
        field->setFocus();
        field->selectAll();
    }
}

void TemplateForm::showProblems(const QList<DecodeError> &problems)
{
    for (QLabel *label : std::as_const(m_problemLabels))
        label->hide();
    for (const DecodeError &problem : problems) {
        if (QLabel *label = m_problemLabels.value(problem.pointer); label && label->isHidden()) {
            label->setText(printable(problem.problem.left(1).toUpper() + problem.problem.mid(1) + u'.'));
            label->show();
        }
    }
}

void TemplateForm::rebuild()
{
    const int place = verticalScrollBar()->value();
    if (QWidget *old = takeWidget())
        old->deleteLater();
    m_pointers.clear();
    m_problemLabels.clear();
    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    addRow(form, Tr::tr("Replicas"), {makeField(u"/spec/replicas"_s, Tr::tr("Replicas"), Value::NumberOrText)});
    for (const QString &container : containerPointers(m_workload)) {
        const bool isInit = container.contains("/initContainers/"_L1);
        const QString name = valueAt(m_workload, container)["name"_L1].toString();
        const QString title = isInit ? Tr::tr("Init container %1").arg(name) : Tr::tr("Container %1").arg(name);
        QLabel *heading = plainLabel(title, page);
        QFont bold = heading->font();
        bold.setBold(true);
        heading->setFont(bold);
        heading->setContentsMargins(0, 8, 0, 0);
        form->addRow(heading);
        addRow(form, Tr::tr("Image"), {makeField(container + u"/image"_s, Tr::tr("Image"), Value::Text)});
        addEnvironment(form, container);
        addResources(form, container);
        if (!isInit) {
            addProbe(form, container + u"/readinessProbe"_s, Tr::tr("Readiness"));
            addProbe(form, container + u"/livenessProbe"_s, Tr::tr("Liveness"));
        }
    }
    setWidget(page);
    verticalScrollBar()->setValue(place);
}

void TemplateForm::change(const QString &pointer, const QJsonValue &value)
{
    m_workload = withValueAt(m_workload, pointer, value);
    emit edited();
}

void TemplateForm::restructure(const QString &pointer, const QJsonValue &value)
{
    m_workload = withValueAt(m_workload, pointer, value);
    rebuild();
    emit edited();
}

QLineEdit *TemplateForm::makeField(const QString &pointer, const QString &title, Value type)
{
    auto *field = new QLineEdit(valueAt(m_workload, pointer).toVariant().toString());
    field->setObjectName(pointer.startsWith("/spec/template/"_L1) ? pointer.section(u'/', 6)
                                                                  : pointer.section(u'/', -1));
    field->setAccessibleName(title);
    field->setPlaceholderText(title);
    field->setToolTip(title);
    field->setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 4);
    field->setCursorPosition(0);
    m_pointers.insert(field, pointer);
    connect(field, &QLineEdit::textChanged, this, [this, pointer, type](const QString &typed) {
        const QString text = pointer.endsWith("/value"_L1) ? typed : typed.trimmed();
        bool isNumber = false;
        const int number = text.toInt(&isNumber);
        if (text.isEmpty())
            change(pointer, QJsonValue::Undefined);
        else if (isNumber && type == Value::NumberOrText)
            change(pointer, number);
        else
            change(pointer, text);
    });
    return field;
}

void TemplateForm::addRow(QFormLayout *form, const QString &title, const QList<QWidget *> &widgets)
{
    QLabel *problem = plainLabel({}, form->parentWidget());
    QPalette colours = problem->palette();
    colours.setColor(QPalette::WindowText, colourFor(Status::Error));
    problem->setPalette(colours);
    problem->setObjectName(u"problem"_s);
    problem->setWordWrap(true);
    problem->hide();
    auto *line = new QHBoxLayout;
    for (QWidget *widget : widgets) {
        line->addWidget(widget, m_pointers.contains(widget) ? 1 : 0);
        if (m_pointers.contains(widget))
            m_problemLabels.insert(m_pointers[widget], problem);
    }
    auto *lines = new QVBoxLayout;
    lines->addLayout(line);
    lines->addWidget(problem);
    form->addRow(title, lines);
}

void TemplateForm::addEnvironment(QFormLayout *form, const QString &container)
{
    const QString list = container + u"/env"_s;
    const QJsonArray variables = valueAt(m_workload, list).toArray();
    for (qsizetype at = 0; at < variables.size(); ++at) {
        const QString variable = list + u'/' + QString::number(at);
        const QString text = variables[at]["value"_L1].toString();
        QLineEdit *value = makeField(variable + u"/value"_s, Tr::tr("Value"), Value::Text);
        value->setEchoMode(m_revealsValues ? QLineEdit::Normal : QLineEdit::Password);
        // One line of text could not hold these, so they are edited as YAML.
        value->setEnabled(!variables[at]["valueFrom"_L1].isObject() && !text.contains(u'\n')
                          && text.size() < value->maxLength());
        if (const QJsonValue source = variables[at]["valueFrom"_L1]; source.isObject())
            value->setPlaceholderText(printable(Tr::tr("from %1").arg(source.toObject().keys().value(0))));
        QPushButton *remove = formButton(Tr::tr("Remove"), u"removeVariable"_s);
        connect(remove, &QPushButton::clicked, this, [this, list, at] {
            QJsonArray rest = valueAt(m_workload, list).toArray();
            rest.removeAt(at);
            restructure(list, rest.isEmpty() ? QJsonValue::Undefined : QJsonValue(rest));
        });
        addRow(form, at == 0 ? Tr::tr("Environment") : QString(),
               {makeField(variable + u"/name"_s, Tr::tr("Name"), Value::Text), value, remove});
    }
    QPushButton *add = formButton(Tr::tr("Add a variable"), u"addVariable"_s);
    connect(add, &QPushButton::clicked, this,
            [this, list] { restructure(list, valueAt(m_workload, list).toArray() << QJsonObject()); });
    addRow(form, variables.isEmpty() ? Tr::tr("Environment") : QString(), {add});
}

void TemplateForm::addResources(QFormLayout *form, const QString &container)
{
    const auto addResource = [&](const QString &title, const QString &name) {
        addRow(form, title,
               {plainLabel(Tr::tr("request"), nullptr),
                makeField(container + u"/resources/requests/"_s + name, Tr::tr("%1 request").arg(title), Value::Text),
                plainLabel(Tr::tr("limit"), nullptr),
                makeField(container + u"/resources/limits/"_s + name, Tr::tr("%1 limit").arg(title), Value::Text)});
    };
    addResource(Tr::tr("CPU"), u"cpu"_s);
    addResource(Tr::tr("Memory"), u"memory"_s);
}

void TemplateForm::addProbe(QFormLayout *form, const QString &probe, const QString &title)
{
    const QJsonObject fields = valueAt(m_workload, probe).toObject();
    auto *kind = new QComboBox;
    kind->setObjectName(probe.section(u'/', -1));
    kind->setAccessibleName(title);
    kind->addItem(Tr::tr("No probe"), QString());
    QString handler;
    for (const auto &[key, label] : {std::pair{u"httpGet"_s, u"HTTP"_s},
                                     {u"tcpSocket"_s, u"TCP"_s},
                                     {u"grpc"_s, u"gRPC"_s},
                                     {u"exec"_s, Tr::tr("A command (see YAML)")}}) {
        if (key != "exec"_L1 || fields.contains(key))
            kind->addItem(label, key);
        if (fields.contains(key))
            handler = key;
    }
    kind->setCurrentIndex(kind->findData(handler));
    connect(kind, &QComboBox::currentIndexChanged, this, [this, kind, probe, handler] {
        QJsonObject changed = valueAt(m_workload, probe).toObject();
        const QJsonValue port = changed.take(handler)["port"_L1];
        const QString chosen = kind->currentData().toString();
        changed.insert(chosen, withValueAt({}, u"/port"_s, port));
        restructure(probe, chosen.isEmpty() ? QJsonValue::Undefined : QJsonValue(changed));
    });
    QList<QWidget *> target{kind};
    if (handler == "httpGet"_L1)
        target << makeField(probe + u"/httpGet/path"_s, Tr::tr("Path"), Value::Text);
    if (!handler.isEmpty() && handler != "exec"_L1)
        target << plainLabel(Tr::tr("port"), nullptr)
               << makeField(probe + u'/' + handler + u"/port"_s, Tr::tr("Port"), Value::NumberOrText);
    addRow(form, title, target);
    if (handler.isEmpty())
        return;
    QList<QWidget *> timing;
    for (const auto &[key, label, meaning] :
         {std::tuple{u"/initialDelaySeconds"_s, Tr::tr("delay"), Tr::tr("Seconds before the first check")},
          {u"/periodSeconds"_s, Tr::tr("every"), Tr::tr("Seconds between checks")},
          {u"/timeoutSeconds"_s, Tr::tr("timeout"), Tr::tr("Seconds that a check may take")},
          {u"/failureThreshold"_s, Tr::tr("fails"), Tr::tr("Consecutive failures before the probe fails")}}) {
        QLineEdit *field = makeField(probe + key, meaning, Value::NumberOrText);
        field->setPlaceholderText({});
        timing << plainLabel(label, nullptr) << field;
    }
    addRow(form, {}, timing);
}

} // namespace gatehouse
