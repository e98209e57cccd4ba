#pragma once

#include "Directive.h"
#include "Object.h"
#include "Option.h"

#include <QList>
#include <QString>
#include <QTextBrowser>
#include <QWidget>

namespace gatehouse {

/// NGINX configuration, highlighted. Each directive that an annotation or ConfigMap key has set links to it.
class ConfigView : public QTextBrowser
{
    Q_OBJECT

public:
    explicit ConfigView(QWidget *parent = nullptr);

    /// With no lines, it shows the text. The reader keeps their place while the subject stays the same.
    void showLines(const QString &subject, const QList<ConfigLine> &lines, const QString &otherwise);

signals:
    void originChosen(const gatehouse::ObjectRef &object, const QString &key);

private:
    QList<Option> m_origins;
    QString m_subject;
    QString m_html;
};

} // namespace gatehouse
