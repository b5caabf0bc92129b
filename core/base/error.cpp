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

std::string placeIn(std::string_view list, std::size_t index) {
  return std::string(list) + "[" + std::to_string(index) + "]";
}

std::unexpected<Error> at(std::string_view place, const Error& error) {
  std::string message = say(Str::errorAt, {place, error.message});
  const std::size_t placeLength = message.size() - error.message.size() + error.placeLength;
  return std::unexpected(Error{error.code, std::move(message), placeLength});
}

} // namespace bayeside
