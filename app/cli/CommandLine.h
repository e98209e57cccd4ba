#pragma once

#include "Phrase.h"
#include "Result.h"
#include "Session.h"

#include <QMap>
#include <QStringList>

#include <chrono>

namespace gatehouse {

class Invocation;

struct Flag {
    QStringList names; ///< The first is the one that it is asked for by.
    QString value;     ///< What its value is called. Empty for a switch.
    Phrase help;
};

struct Command {
    QString name; ///< Empty for the window.
    QString operands;
    Phrase summary;
    QString example;
    QList<Flag> flags;
    void (*run)(Invocation &);
};

const QList<Command> &commands();
/// The flags that every command takes: where the state comes from, and how the controller runs.
const QList<Flag> &commonFlags();
const QList<Flag> &controllerFlags();
QString helpFor(const Command &command);

/// The arguments, understood. Flags may stand before or after the command, as with kubectl.
class CommandLine
{
public:
    [[nodiscard]] static Result<CommandLine> parse(QStringList words);

    [[nodiscard]] const Command &command() const { return *m_command; }
    [[nodiscard]] const QStringList &operands() const { return m_operands; }
    [[nodiscard]] bool opensWindow() const;
    [[nodiscard]] bool has(QStringView flag) const { return m_values.contains(flag.toString()); }
    [[nodiscard]] QStringList values(QStringView flag) const { return m_values.value(flag.toString()); }
    /// The last one given.
    [[nodiscard]] QString value(QStringView flag) const { return has(flag) ? values(flag).last() : QString(); }
    /// One of the choices, or the empty string where the flag is absent.
    [[nodiscard]] Result<QString> choice(QStringView flag, const QStringList &choices) const;
    /// "1m30s", "500ms", "30d".
    [[nodiscard]] Result<std::chrono::milliseconds> duration(QStringView flag,
                                                             std::chrono::milliseconds fallback) const;
    [[nodiscard]] Result<SessionOptions> sessionOptions() const;

private:
    [[nodiscard]] Result<void> takeFlag(QStringList &words, const QList<Flag> &known);

    const Command *m_command = nullptr;
    QStringList m_operands;
    QMap<QString, QStringList> m_values;
};

} // namespace gatehouse
