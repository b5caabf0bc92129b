#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// How a network is to be learnt from a file and judged. Columns go by name, and it has no place for a patient's row.
namespace bayeside {

inline constexpr std::size_t mostLearntColumns = 200;
inline constexpr std::size_t mostArcRules = 1000;
inline constexpr double mostSmoothing = 1e6;
inline constexpr double largestLearningSeed = 4'294'967'295;

enum class Structure : std::uint8_t {
  naive,
  // Tree-augmented naive Bayes.
  tree,
  search,
  // That of a network that the user has.
  own
};
inline constexpr std::size_t structureCount = 4;

struct Banding {
  std::string column;
  // In ascending order. Each begins a band.
  std::vector<double> cuts;
  bool operator==(const Banding&) const = default;
};

struct ArcRule {
  std::string from;
  std::string to;
  // Or else forbidden.
  bool isRequired = true;
  bool operator==(const ArcRule&) const = default;
};

struct Recipe {
  // Nothing stands for every column that suits.
  std::optional<std::vector<std::string>> findings = std::nullopt;
  std::vector<Banding> bandings{};
  // For the search.
  std::vector<ArcRule> arcs{};
  // The patients imagined in each row of a table, spread evenly over its states.
  double smoothing = 1;
  double seed = 1;
  // How often the search sets out.
  double starts = 20;
  bool operator==(const Recipe&) const = default;
};

enum class Scheme : std::uint8_t { crossValidation, holdOut, secondFile };

struct Protocol {
  // A bit for each Structure.
  unsigned candidates = 0b0111;
  Scheme scheme = Scheme::crossValidation;
  double folds = 5;
  double heldOut = 0.3;

  bool tries(Structure structure) const { return ((candidates >> static_cast<unsigned>(structure)) & 1U) != 0; }
  bool operator==(const Protocol&) const = default;
};

} // namespace bayeside
