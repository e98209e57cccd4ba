#pragma once

#include "Callback.h"

#include <functional>

namespace gatehouse {

/// Runs an asynchronous step for each index from `first` up to `count`, one after the other, until one fails.
inline void inTurn(qsizetype count, const std::function<void(qsizetype, const Callback<void> &)> &step,
                   const Callback<void> &done, qsizetype first = 0)
{
    if (first == count) {
        done({});
        return;
    }
    step(first, [=](const Result<void> &outcome) {
        if (outcome)
            inTurn(count, step, done, first + 1);
        else
            done(outcome);
    });
}

} // namespace gatehouse
