#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <string_view>

namespace bayeside {

enum class ErrorCode : std::uint8_t { invalidInput, impossibleEvidence, unsupported, tooLarge };

struct Error {
  ErrorCode code = ErrorCode::invalidInput;
  std::string message;
  // How much of the message says where, such as "tests[1]: ".
  std::size_t placeLength = 0;

  // For the page, whose reader sees no file.
  std::string withoutPlace() const { return message.substr(placeLength); }
  bool operator==(const Error&) const = default;
};

template <typename T> using Expected = std::expected<T, Error>;

// The code as the JavaScript library spells it.
std::string_view nameOf(ErrorCode code);

std::unexpected<Error> failure(ErrorCode code, std::string message);
std::unexpected<Error> invalid(std::string message);

// "tests[1]".
std::string placeIn(std::string_view list, std::size_t index);

// Readers know what is wrong with a value; only their callers know where it stood.
std::unexpected<Error> at(std::string_view place, const Error& error);

} // namespace bayeside
