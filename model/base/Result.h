#pragma once

#include "Tr.h"

#include <QString>

#include <tl/expected.hpp>

#include <utility>

namespace gatehouse {

struct Error {
    enum Code {
        BadInput,     ///< A file, flag or request that cannot be understood.
        Unreachable,  ///< No answer, or a broken one. A write may or may not have happened.
        Unauthorized, ///< HTTP 401.
        Forbidden,    ///< HTTP 403.
        NotFound,
        Conflict, ///< HTTP 409.
        Expired,  ///< HTTP 410.
        Invalid,  ///< HTTP 400 or 422: the API server understood and said no.
        Refused,  ///< Gatehouse itself said no, and sent nothing.
    };

    Code code = BadInput;
    QString message; ///< Whole sentences, for the user.

    bool operator==(const Error &) const = default;
};

template <typename T>
using Result = tl::expected<T, Error>;

[[nodiscard]] inline tl::unexpected<Error> failure(Error::Code code, QString message)
{
    return tl::unexpected(Error{code, std::move(message)});
}

/// Hands the error of one Result on as that of another.
template <typename T>
[[nodiscard]] tl::unexpected<Error> failure(const Result<T> &result)
{
    return tl::unexpected(result.error());
}

} // namespace gatehouse
