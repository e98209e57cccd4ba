#pragma once

#include "Reader.h"
#include "State.h"

#include <QDateTime>
#include <QList>
#include <QString>

#include <functional>
#include <optional>

namespace gatehouse::test {

/// A cluster at one moment.
struct Moment {
    State state;
    Clock clock{QDateTime::currentDateTimeUtc()};
};

/// One change to a cluster. It follows from its seed alone, so a list of them still makes sense with some left out.
class RandomEdit
{
public:
    explicit RandomEdit(quint32 seed);

    void applyTo(Moment &moment) const { m_apply(moment); }
    [[nodiscard]] const QString &description() const { return m_description; }

private:
    std::function<void(Moment &)> m_apply;
    QString m_description;
};

/// A controller with many flags on, and a few objects that the edits' own collide with.
Moment startOfEdits();

/// Checks a property for seeded lists of edits, the same ones on every run. An empty string is a pass. A failure is
/// shrunk to a short list, which is printed and returned. Nothing is returned where it holds.
std::optional<QList<RandomEdit>> editsThatBreak(const std::function<QString(const QList<RandomEdit> &)> &counterexample,
                                                int count);

} // namespace gatehouse::test
