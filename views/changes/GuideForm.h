#pragma once

#include "Guide.h"

#include <QWidget>

class QFormLayout;

namespace gatehouse {

/// The questions of a guided change. Those after an answer are asked anew when it changes.
class GuideForm : public QWidget
{
    Q_OBJECT

public:
    GuideForm(const Session &session, Guide guide, StringMap presets, QWidget *parent);

    /// The change for the answers as they stand.
    [[nodiscard]] ChangeSource change() const;
    /// The first field that has no answer yet, or else the first.
    void focusOpenQuestion();

signals:
    void edited();

private:
    void takeAnswer(qsizetype place, const QString &answer);
    void askFrom(qsizetype place);
    [[nodiscard]] QWidget *makeField(const GuideField &field, qsizetype place);

    const Session &m_session;
    Guide m_guide;
    StringMap m_answers; ///< Only those that were given.
    QList<GuideField> m_fields;
    QList<QWidget *> m_widgets; ///< One for each field.
    QFormLayout *m_form;
};

} // namespace gatehouse
