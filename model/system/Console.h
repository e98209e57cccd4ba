#pragma once

#include <functional>

class QObject;

namespace gatehouse {

// What a program needs of its terminal, and of the signals that end it.

enum class Stream { Input, Output, Errors };

bool isTerminal(Stream stream);

/// Whether this process may read its terminal, and so may let a child ask a question there.
bool isInForeground();

/// From now on, Ctrl-C or a request to terminate calls this on the owner's thread in place of ending the program. The
/// second signal of a kind is not caught, so an impatient user is never stuck. A process calls it once.
void catchInterrupts(QObject *owner, const std::function<void()> &handler);

} // namespace gatehouse
