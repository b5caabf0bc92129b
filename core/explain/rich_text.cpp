#include "core/explain/rich_text.hpp"

#include <cassert>

namespace bayeside {

Span strong(std::string text, Groups groups) {
  Span span(std::move(text));
  span.strong = true;
  span.groups = groups;
  return span;
}

RichText compose(Str id, std::initializer_list<Span> arguments) {
  RichText text;
  const auto append = [&](Span span) {
    if (!span.strong && !text.empty() && !text.back().strong) text.back().text += span.text;
    else if (!span.text.empty()) text.push_back(std::move(span));
  };
  walkPattern(
      id, [&](std::string_view literal) { append(std::string(literal)); },
      [&](std::size_t index) {
        assert(index < arguments.size() && "Pass an argument for each placeholder of the string");
        append(arguments.begin()[index]);
      });
  return text;
}

std::string plainText(const RichText& text) {
  std::string plain;
  for (const Span& span : text) plain += span.text;
  return plain;
}

} // namespace bayeside
