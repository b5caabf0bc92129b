#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "core/base/strings.hpp"
#include "core/diagnosis/outcomes.hpp"

namespace bayeside {

struct Span {
  // Implicit, so that plain arguments need no wrapping.
  Span(std::string content = {}) : text(std::move(content)) {} // NOLINT(*-explicit-*)

  std::string text;
  bool strong = false;
  // The people that a number counts. They decide its colour and what lights it.
  Groups groups = Groups::none;
};

using RichText = std::vector<Span>;

Span strong(std::string text, Groups groups = Groups::none);

// As say(), keeping each argument's emphasis.
RichText compose(Str id, std::initializer_list<Span> arguments = {});

std::string plainText(const RichText& text);

} // namespace bayeside
