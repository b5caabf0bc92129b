#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace bayeside {

enum class Str : std::uint16_t {
#define STRING(id, text) id,
#include "core/base/strings.en.inc"
#undef STRING
};

std::string_view patternOf(Str id);

// Calls `literal` with each stretch of a string's own text, and `argument` with the number of each {0} to {9}.
void walkPattern(Str id, const auto& literal, const auto& argument) {
  std::string_view rest = patternOf(id);
  for (auto brace = rest.find('{'); brace != std::string_view::npos; brace = rest.find('{')) {
    literal(rest.substr(0, brace));
    argument(static_cast<std::size_t>(rest[brace + 1] - '0'));
    rest.remove_prefix(brace + 3);
  }
  literal(rest);
}

std::string say(Str id, std::initializer_list<std::string_view> arguments = {});

// "A · B": adds a part to a line, which may be empty.
void addToLine(std::string& line, const std::string& part);

// "A, B and C". Past a few, the rest are only counted.
std::string listText(const std::vector<std::string>& items, std::size_t most = 4);

} // namespace bayeside
