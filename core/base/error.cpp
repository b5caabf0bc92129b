#include "core/base/error.hpp"

#include <array>
#include <utility>

#include "core/base/strings.hpp"

namespace bayeside {

std::string_view nameOf(ErrorCode code) {
  constexpr std::array names{"invalid-input", "impossible-evidence", "unsupported", "too-large"};
  return names[std::to_underlying(code)];
}

std::unexpected<Error> failure(ErrorCode code, std::string message) {
  return std::unexpected(Error{code, std::move(message)});
}

std::unexpected<Error> invalid(std::string message) { return failure(ErrorCode::invalidInput, std::move(message)); }

std::unexpected<Error> at(std::string_view place, const Error& error) {
  return failure(error.code, say(Str::errorAt, {place, error.message}));
}

} // namespace bayeside
