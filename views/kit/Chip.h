#pragma once

#include "Preferences.h"
#include "Status.h"

#include <QLabel>

class QPainter;

namespace gatehouse {

enum class ChipFill { Washed, Solid };

/// What a chip takes beyond its text.
inline constexpr int chipPadding = 12;

/// A few words on a rounded ground in the status's colour, at the left of the room. They are cut to fit.
void paintChip(QPainter &painter, const QRect &room, const QString &text, Status status, ChipFill fill);

/// The role that stands for the colour which the user has given a context.
Status colourRoleOf(const ContextProfile &profile);

/// The word that the user has given a context, in its colour. It hides where there is none.
class ContextWord : public QLabel
{
public:
    explicit ContextWord(QWidget *parent);

    void setWord(const QString &word, const ContextProfile &profile);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Status m_role = Status::Error;
};

} // namespace gatehouse
