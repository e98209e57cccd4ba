#pragma once

#include "Decoder.h"

#include <QHash>
#include <QJsonObject>
#include <QJsonValue>
#include <QList>
#include <QMap>
#include <QScrollArea>
#include <QString>
#include <QWidget>

class QFormLayout;
class QLabel;
class QLineEdit;

namespace gatehouse {

/// The everyday edits of a workload: replicas, images, environment, resources and probes. Each field writes to its
/// own place in the object and only when it is edited, so everything else stays as it was.
class TemplateForm : public QScrollArea
{
    Q_OBJECT

public:
    explicit TemplateForm(QWidget *parent);

    void setWorkload(const QJsonObject &workload, bool revealsValues);
    [[nodiscard]] const QJsonObject &workload() const { return m_workload; }
    /// Of the first container, since a new image is the commonest edit.
    void focusImage();
    /// Puts each problem under its field.
    void showProblems(const QList<DecodeError> &problems);

signals:
    void edited();

private:
    enum class Value { Text, NumberOrText };

    void rebuild();
    void change(const QString &pointer, const QJsonValue &value);
    /// A change after which the form has other fields.
    void restructure(const QString &pointer, const QJsonValue &value);
    QLineEdit *makeField(const QString &pointer, const QString &title, Value type);
    /// A row of widgets, and under it the place for the problems of the fields among them.
    void addRow(QFormLayout *form, const QString &title, const QList<QWidget *> &widgets);
    void addEnvironment(QFormLayout *form, const QString &container);
    void addResources(QFormLayout *form, const QString &container);
    void addProbe(QFormLayout *form, const QString &probe, const QString &title);

    QJsonObject m_workload;
    bool m_revealsValues = false;
    QHash<const QWidget *, QString> m_pointers;
    QMap<QString, QLabel *> m_problemLabels;
};

} // namespace gatehouse
