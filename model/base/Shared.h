#pragma once

#include "Ptr.h"

#include <memory>
#include <utility>

namespace gatehouse {

/// A value that never changes again. Unlike a Ptr, it is equal to any other that holds the same content.
template <typename T>
class Shared : public Ptr<T>
{
public:
    Shared() = default;
    explicit Shared(Ptr<T> value) : Ptr<T>(std::move(value)) {}

    bool operator==(const Shared &other) const
    {
        return this->get() == other.get() || (*this && other && **this == *other);
    }
};

template <typename T>
Shared<T> share(T value)
{
    return Shared<T>(std::make_shared<const T>(std::move(value)));
}

} // namespace gatehouse
