#include "GuideForm.h"

#include "Banner.h"
#include "FileChooser.h"
#include "Tokens.h"
#include "Wording.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QVBoxLayout>

namespace gatehouse {

GuideForm::GuideForm(const Session &session, Guide guide, StringMap presets, QWidget *parent)
    : QWidget(parent), m_session(session), m_guide(std::move(guide)), m_answers(std::move(presets)),
      m_form(new QFormLayout)
{
    m_form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    m_form->setVerticalSpacing(space::small);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, space::medium, 0);
    column->addWidget(headingLabel(m_guide.title, TextStyle::Title, this));
    column->addLayout(m_form);
    column->addStretch();
    askFrom(0);
}

ChangeSource GuideForm::change() const
{
    StringMap answers;
    for (const GuideField &field : m_fields)
        answers.insert(field.name, field.value);
    return guidedChange(m_session, m_guide, answers);
}

void GuideForm::focusOpenQuestion()
{
    const auto open = std::ranges::find_if(m_fields, [](const GuideField &field) {
        return field.type != GuideField::Type::Remark && field.value.isEmpty();
    });
    m_widgets.at(open == m_fields.end() ? 0 : open - m_fields.begin())->setFocus();
}

void GuideForm::takeAnswer(qsizetype place, const QString &answer)
{
    const GuideField &answered = m_fields.at(place);
    m_answers.insert(answered.name, answer);
    const bool isChoice = answered.type == GuideField::Type::Choice || answered.type == GuideField::Type::Suggestion;
    for (const GuideField &later : isChoice ? m_fields.mid(place + 1) : QList<GuideField>()) {
        if (later.followsEarlier)
            m_answers.remove(later.name);
    }
    askFrom(place + 1);
    emit edited();
}

void GuideForm::askFrom(qsizetype place)
{
    Interview interview(m_answers);
    m_guide.interview(*m_session.analysis(), interview);
    const QList<GuideField> &asked = interview.fields();
    // The cluster may have changed meanwhile, and the rows above stay as the user sees them.
    for (qsizetype at = 0; at < place; ++at) {
        if (at < asked.size() && asked[at].name == m_fields[at].name)
            m_fields[at].value = asked[at].value;
    }
    while (m_fields.size() > place) {
        m_fields.removeLast();
        m_widgets.removeLast();
        m_form->removeRow(m_form->rowCount() - 1);
    }
    for (const GuideField &field : asked.mid(place)) {
        QWidget *widget = makeField(field, m_fields.size());
        if (field.type == GuideField::Type::Remark)
            m_form->addRow(widget);
        else if (field.type == GuideField::Type::File)
            m_form->addRow(plainLabel(field.label, this),
                           withBrowseButton(static_cast<QLineEdit *>(widget),
                                            Tr::tr("PEM files (*.pem *.crt *.key);;All files (*)")));
        else
            m_form->addRow(plainLabel(field.label, this), widget);
        m_fields.append(field);
        m_widgets.append(widget);
    }
    // A new widget would show only later, and come last of the whole dialog.
    QWidget *previous = nullptr;
    const QList<QWidget *> widgets = findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    for (QWidget *widget : widgets) {
        widget->show();
        if ((widget->focusPolicy() & Qt::TabFocus) == 0)
            continue;
        if (previous)
            setTabOrder(previous, widget);
        previous = widget;
    }
}

QWidget *GuideForm::makeField(const GuideField &field, qsizetype place)
{
    const auto take = [this, place](const QString &answer) { takeAnswer(place, answer); };
    if (field.type == GuideField::Type::Remark) {
        auto *remark = new Banner(Banner::Shape::Wrapping, this);
        remark->setObjectName(u"remark"_s);
        remark->say(Status::Note, field.label);
        return remark;
    }
    QWidget *widget = nullptr;
    if (field.type == GuideField::Type::Text || field.type == GuideField::Type::File) {
        auto *line = new QLineEdit(field.value, this);
        line->setPlaceholderText(field.hint);
        connect(line, &QLineEdit::textChanged, this, take);
        widget = line;
    } else {
        auto *box = new QComboBox(this);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->addItems(field.choices);
        if (field.type == GuideField::Type::Suggestion) {
            box->setEditable(true);
            box->setInsertPolicy(QComboBox::NoInsert);
            box->lineEdit()->setPlaceholderText(field.hint);
            box->completer()->setCompletionMode(QCompleter::PopupCompletion);
            box->completer()->setFilterMode(Qt::MatchContains);
            // A list with nothing left to choose would only swallow Enter.
            connect(
                box->lineEdit(), &QLineEdit::textEdited, box,
                [box] {
                    if (box->completer()->completionCount() == 1 && box->findText(box->currentText()) >= 0)
                        box->completer()->popup()->hide();
                },
                Qt::QueuedConnection);
        }
        box->setCurrentIndex(box->findText(field.value));
        box->setEditText(field.value);
        if (box->isEditable()) {
            connect(box, &QComboBox::currentTextChanged, this, take);
        } else {
            box->setItemText(box->findText({}), Tr::tr("Not set"));
            connect(box, &QComboBox::currentIndexChanged, this,
                    [take, choices = field.choices](int index) { take(choices.value(index)); });
        }
        widget = box;
    }
    widget->setObjectName(field.name);
    widget->setAccessibleName(field.label);
    return widget;
}

} // namespace gatehouse
