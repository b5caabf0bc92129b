#include "core/base/strings.hpp"

#include <array>
#include <cassert>
#include <utility>

namespace bayeside {

std::string_view patternOf(Str id) {
  static constexpr auto catalogue = std::to_array<const char*>({
#define STRING(id, text) text,
#include "core/base/strings.en.inc"
#undef STRING
  });
  return catalogue[std::to_underlying(id)];
}

std::string say(Str id, std::initializer_list<std::string_view> arguments) {
  std::string text;
  walkPattern(
      id, [&](std::string_view literal) { text += literal; },
      [&](std::size_t index) {
        assert(index < arguments.size() && "Pass an argument for each placeholder of the string");
        text += arguments.begin()[index];
      });
  return text;
}

} // namespace bayeside
