#pragma once

#include "Analysis.h"

#include <QDialog>

#include <memory>

class QComboBox;

namespace gatehouse {

class Banner;
class SidePane;
struct Preview;

/// What another release would do with the objects as they were when it opened. It writes nothing.
class UpgradeDialog : public QDialog
{
    Q_OBJECT

public:
    UpgradeDialog(Ptr<Analysis> analysis, QWidget *parent);

private:
    void judge();
    void present(const Preview &preview);

    Ptr<Analysis> m_analysis;
    QComboBox *m_target;
    Banner *m_verdict;
    SidePane *m_effect;
    std::unique_ptr<QObject> m_pending;
};

} // namespace gatehouse
