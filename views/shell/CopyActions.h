#pragma once

#include "Callback.h"
#include "Explanation.h"
#include "Object.h"
#include "Session.h"

#include <QObject>
#include <QString>

class QAction;
class QMenu;

namespace gatehouse {

/// Copies what is selected, in one of several forms.
class CopyActions : public QObject
{
    Q_OBJECT

public:
    CopyActions(Session &session, QMenu *menu, QObject *parent);

    void setSelection(const Explanation &selection);

signals:
    void told(const QString &line);

private:
    [[nodiscard]] QString url() const;
    void copy(const Result<QString> &text);

    Session &m_session;
    Explanation m_selection;
    QAction *m_name = nullptr;
    QAction *m_url = nullptr;
    QAction *m_yaml = nullptr;
    QAction *m_markdown = nullptr;
    QAction *m_kubectl = nullptr;
};

/// An object's YAML with secret values masked, from wherever the session's state comes.
void readMaskedYaml(const Session &session, const ObjectRef &ref, QObject *owner, const Callback<QString> &done);

} // namespace gatehouse
