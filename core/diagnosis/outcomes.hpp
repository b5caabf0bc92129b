#pragma once

#include <array>
#include <cstdint>
#include <utility>

namespace bayeside {

// For a test with bands, the place of a band.
enum class Result : std::uint8_t { positive, negative };

inline constexpr std::array bothResults{Result::positive, Result::negative};

// A set of the four groups into which disease and result divide people.
enum class Groups : std::uint8_t {
  none = 0,
  tp = 1,
  fp = 2,
  fn = 4,
  tn = 8,
  sick = tp | fn,
  well = fp | tn,
  positive = tp | fp,
  negative = fn | tn,
  everyone = sick | well,
};

inline constexpr std::array fourGroups{Groups::tp, Groups::fp, Groups::fn, Groups::tn};

constexpr Groups operator&(Groups a, Groups b) {
  return static_cast<Groups>(std::to_underlying(a) & std::to_underlying(b));
}

constexpr bool overlap(Groups a, Groups b) { return (a & b) != Groups::none; }
constexpr bool includes(Groups whole, Groups part) { return (whole & part) == part; }
constexpr Groups without(Groups whole, Groups part) {
  return static_cast<Groups>(std::to_underlying(whole) & ~std::to_underlying(part));
}
constexpr Groups groupsWith(Result result) { return result == Result::positive ? Groups::positive : Groups::negative; }

// A share or a number of people for each group.
struct Outcomes {
  double tp = 0;
  double fp = 0;
  double fn = 0;
  double tn = 0;

  constexpr double of(Groups groups) const {
    const auto part = [&](Groups group, double amount) { return overlap(groups, group) ? amount : 0; };
    return part(Groups::tp, tp) + part(Groups::fp, fp) + part(Groups::fn, fn) + part(Groups::tn, tn);
  }

  bool operator==(const Outcomes&) const = default;
};

} // namespace bayeside
