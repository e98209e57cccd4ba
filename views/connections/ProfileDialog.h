#pragma once

#include "Preferences.h"
#include "Session.h"

#include <QColor>
#include <QDialog>
#include <QPalette>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace gatehouse {

class Banner;

/// What is remembered for the window's context: its namespaces, its word and colour, and "always audit".
class ProfileDialog : public QDialog
{
    Q_OBJECT

public:
    ProfileDialog(Session &session, QWidget *parent);

    void accept() override;

private:
    Session &m_session;
    QLineEdit *m_namespaces;
    QLineEdit *m_word;
    QComboBox *m_colour;
    QCheckBox *m_audit;
    Banner *m_message;
};

} // namespace gatehouse
