#pragma once

#include "Explanation.h"
#include "Object.h"

#include <QString>
#include <QTextBrowser>
#include <QWidget>

namespace gatehouse {

/// Shows an Explanation, and keeps the reader's place when it is shown again.
class SidePane : public QTextBrowser
{
    Q_OBJECT

public:
    explicit SidePane(QWidget *parent = nullptr);

    void explain(const Explanation &explanation);

signals:
    void linkFollowed(const gatehouse::ObjectRef &ref);

protected:
    void changeEvent(QEvent *event) override;

private:
    Explanation m_shown;
    QString m_html;
};

} // namespace gatehouse
