#include "core/base/strings.hpp"

#include <algorithm>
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

void addToLine(std::string& line, const std::string& part) {
  line = line.empty() ? part : say(Str::listed, {line, part});
}

std::string listText(const std::vector<std::string>& items, std::size_t most) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  const std::size_t before = std::min(items.size(), most) - 1;
  std::string text = items.front();
  for (std::size_t index = 1; index < before; ++index) text = say(Str::listComma, {text, items[index]});
  return say(Str::listAnd,
             {text, items.size() > most ? say(Str::listRest, {std::to_string(items.size() - before)}) : items.back()});
}

} // namespace bayeside
