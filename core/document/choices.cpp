#include "core/document/choices.hpp"

#include <algorithm>

#include "core/base/unicode.hpp"

namespace bayeside {

Expected<std::size_t> indexOf(std::string_view word, Words words) {
  // Bands are named by users, and two names may differ only in case.
  auto found = std::ranges::find(words, trimmed(word));
  if (found == words.end()) found = std::ranges::find(words, asciiLowerCase(trimmed(word)), asciiLowerCase);
  if (found != words.end()) return static_cast<std::size_t>(found - words.begin());
  std::string allowed;
  for (const std::string_view each : words) allowed.append(allowed.empty() ? "" : ", ").append(each);
  return invalid(say(Str::oneOf, {allowed}));
}

} // namespace bayeside
