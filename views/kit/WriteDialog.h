#pragma once

#include "Banner.h"
#include "Explanation.h"
#include "Result.h"
#include "Session.h"
#include "SidePane.h"
#include "Status.h"

#include <QDialog>
#include <QKeyEvent>
#include <QObject>
#include <QPushButton>
#include <QString>
#include <QWidget>

#include <memory>
#include <optional>

class QDialogButtonBox;
class QLineEdit;
class QPlainTextEdit;

class QHBoxLayout;

namespace gatehouse {

/// The one dialog that every write goes through: the context, then the effect on traffic, then the
/// diff, with Cancel as the default. Whatever is edited must be previewed again before it can be written. Enter in a
/// field previews; it writes only after the context's name.
class WriteDialog : public QDialog
{
    Q_OBJECT

protected:
    struct Review {
        Explanation effect;
        QString diff;
        bool writesAnything = false;
        bool isRisky = false; ///< The context's name must be typed.
        QString action;       ///< What the button says. Empty: what it said at first.
        bool deletes = false;
    };

    WriteDialog(Session &session, const QString &commitLabel, QWidget *parent);

    void keyPressEvent(QKeyEvent *event) override;

    virtual void preview() = 0;
    virtual void commit() = 0;
    /// Why what is under review may not be written.
    [[nodiscard]] virtual Result<void> checkCommit() const { return m_session.checkWritable(); }

    [[nodiscard]] Session &session() const { return m_session; }
    /// At the left of the buttons. A button box would show a hidden one again whenever the theme changes.
    QPushButton *addSideButton(const QString &name, const QString &label);
    void setInput(QWidget *input);
    void narrowInput();
    /// Owns the preview under way, and cancels the one before it.
    QObject *beginPreview();
    void showReview(const Review &review);
    /// An effect that nothing can be written on.
    void showSketch(const Explanation &effect);
    void dropReview();
    /// This is the consent to a disruption.
    [[nodiscard]] bool isContextNameTyped() const;
    /// While it writes, nothing can be edited.
    void setWriting(bool isWriting);
    [[nodiscard]] bool isWriting() const { return m_isWriting; }
    void say(Status status, const QString &text) { m_message->say(status, text); }
    /// With an empty one, the button cannot be pressed.
    void setCloseLabel(const QString &label);

private:
    void updateCommitButton();

    Session &m_session;
    QWidget *m_inputArea;
    SidePane *m_effect;
    QPlainTextEdit *m_diff;
    Banner *m_message;
    QWidget *m_confirmation;
    QLineEdit *m_typedName;
    QHBoxLayout *m_sideButtons;
    QDialogButtonBox *m_buttons;
    QPushButton *m_previewButton;
    QPushButton *m_commitButton;
    std::unique_ptr<QObject> m_pending;
    std::optional<Review> m_review;
    bool m_isWriting = false;
};

} // namespace gatehouse
