#include "core/network/files/spelling.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/base/unicode.hpp"

namespace bayeside {
namespace {

bool isLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool isDigit(char c) { return c >= '0' && c <= '9'; }

std::string respelt(std::string name, bool allowsWholeNumbers) {
  static const auto keywords = splitAtAny("network variable probability property type discrete default table net node "
                                          "potential data class continuous decision utility function instance",
                                          " ");
  if (allowsWholeNumbers && name.size() < 9 && (name == "0" || name.front() != '0') &&
      std::ranges::all_of(name, isDigit))
    return name;
  std::ranges::replace_if(name, [](char c) { return !isLetter(c) && !isDigit(c); }, '_');
  return isLetter(name.front()) && !std::ranges::contains(keywords, name) ? name : "x" + name;
}

} // namespace

std::vector<std::string> asIdentifiers(const std::vector<std::string>& names, bool allowsWholeNumbers) {
  std::vector<std::string> identifiers;
  identifiers.reserve(names.size());
  for (const std::string& name : names) identifiers.push_back(respelt(name, allowsWholeNumbers));
  if (identifiers == names) return identifiers;
  std::unordered_map<std::string, std::size_t> taken;
  for (const std::string& name : names) taken.emplace(name, 0);
  for (std::size_t index = 0; index < names.size(); ++index) {
    std::string& identifier = identifiers[index];
    if (identifier == names[index]) continue;
    // Names in another alphabet all come to the same underscores.
    identifier.resize(std::min<std::size_t>(identifier.size(), 100));
    while (!taken.emplace(identifier, index).second) identifier += "_" + std::to_string(index + 1);
  }
  return identifiers;
}

} // namespace bayeside
