#pragma once

#include "Settings.h"

#include <QEvent>
#include <QKeyEvent>
#include <QMimeData>
#include <QObject>
#include <QPlainTextEdit>
#include <QResizeEvent>
#include <QStringList>
#include <QWidget>

class QCompleter;

namespace gatehouse {

/// An editor for manifests, with line numbers, and completion of annotations.
class YamlEditor : public QPlainTextEdit
{
    Q_OBJECT

public:
    YamlEditor(const ControllerSettings &settings, QWidget *parent);

    /// Counted from 1. 0 takes the mark away.
    void markFaultyLine(int line);
    /// Unlike setPlainText(), this can be undone.
    void replaceText(const QString &text);

signals:
    void filesDropped(const QStringList &paths);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void insertFromMimeData(const QMimeData *source) override;

private:
    [[nodiscard]] QString wordBeforeCursor() const;
    void offerCompletions(bool isAskedFor);
    void placeNumbers();
    void paintNumbers();

    QCompleter *m_completer;
    QWidget *m_numbers;
};

/// The local files among what is dragged or pasted.
QStringList filesIn(const QMimeData *data);

} // namespace gatehouse
