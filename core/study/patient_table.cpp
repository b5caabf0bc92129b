#include "core/study/patient_table.hpp"

#include <algorithm>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/study/cell_values.hpp"

namespace bayeside {

std::size_t PatientTable::fileRowOf(std::size_t patient) const {
  const auto after = std::ranges::upper_bound(offsets, patient, {}, &Offset::from);
  return patient + 1 + (after == offsets.begin() ? 0 : std::prev(after)->rows);
}

Expected<std::size_t> PatientTable::columnNamed(std::string_view name) const {
  const std::string key = caseless(name);
  std::vector<std::string> names;
  for (const Column& column : columns) {
    if (caseless(column.name) == key) return names.size();
    names.push_back(say(Str::quoted, {column.name}));
  }
  constexpr std::size_t mostListed = 20;
  return invalid(say(Str::noSuchColumn, {shortened(name, longestColumnName), listText(names, mostListed)}));
}

} // namespace bayeside
