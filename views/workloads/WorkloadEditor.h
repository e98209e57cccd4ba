#pragma once

#include "Decoder.h"
#include "Object.h"
#include "Result.h"

#include <QJsonObject>
#include <QList>
#include <QWidget>

#include <optional>

class QCheckBox;
class QPlainTextEdit;
class QTabWidget;
class QTreeWidget;

namespace gatehouse {

class TemplateForm;

/// One workload as a form, as a tree of every field, and as YAML. An edit in one shows in the others.
/// Environment values are hidden in all three until they are revealed.
class WorkloadEditor : public QWidget
{
    Q_OBJECT

public:
    enum class Use { Edit, Read };

    explicit WorkloadEditor(QWidget *parent);

    void setWorkload(const QJsonObject &stored, Use use);
    /// By container.
    [[nodiscard]] Result<void> setImages(const StringMap &images);
    void setReplicas(int replicas);
    /// Hides the environment's values for good.
    void forbidRevealing();
    /// What has been edited, or its first problem. In YAML, the cursor goes to that.
    [[nodiscard]] Result<QJsonObject> wanted();

signals:
    void edited();

private:
    [[nodiscard]] Result<QJsonObject> readYamlTab() const;
    [[nodiscard]] QList<DecodeError> problems() const;
    /// Fills the tab that is on show. YAML that cannot be read keeps its tab, because it would be lost.
    void showTab();

    QTabWidget *m_tabs;
    TemplateForm *m_form;
    QTreeWidget *m_tree;
    QPlainTextEdit *m_yaml;
    QCheckBox *m_reveal;
    QJsonObject m_stored;
    QJsonObject m_workload;
    QJsonObject m_behindYaml; ///< Where the values that the YAML hides come from.
    std::optional<Error> m_yamlError;
};

} // namespace gatehouse
