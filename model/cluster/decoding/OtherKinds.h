#pragma once

#include "Decoder.h"

// What is known of the kinds that Gatehouse does not read.
namespace gatehouse {

enum class Bearing {
    None,         ///< It cannot change what a request gets.
    OnItsOwnPods, ///< It gives the pods of its namespace their rights or limits, so it may stop a controller there.
    Unknown,
};

Bearing bearingOf(const TypeMeta &type);

} // namespace gatehouse
