#pragma once

#include "Banner.h"
#include "Session.h"
#include "Settings.h"

#include <QDialog>
#include <QMap>
#include <QString>
#include <QWidget>

class QComboBox;

namespace gatehouse {

/// Overrides what was discovered about the controller, and remembers that for the context.
class SettingsDialog : public QDialog
{
    Q_OBJECT

public:
    SettingsDialog(Session &session, QWidget *parent);

    void accept() override;

private:
    [[nodiscard]] QComboBox *makeField(const SettingSpec &spec, const ControllerSettings &unsaved);

    Session &m_session;
    QMap<QString, QComboBox *> m_fields;
    Banner *m_message;
};

} // namespace gatehouse
