#pragma once

#include "core/diagnosis/scenario.hpp"

namespace bayeside {

inline constexpr std::size_t mostDiseases = 100;
inline constexpr std::size_t mostFindings = 300;

// A blank is never read as a number.
using Cell = std::optional<double>;

struct Disease {
  std::string name{};
  Cell prior = std::nullopt;
  // From this probability up, it is treated.
  Cell threshold = std::nullopt;

  bool operator==(const Disease&) const = default;
};

// What a finding's cells can hold: P(present | disease) for rivals, and both ratios for diseases that can coexist.
enum class Layer : std::uint8_t { given, lrPositive, lrNegative };

struct Finding {
  std::string name{};
  // Positive means present.
  std::optional<Result> result = std::nullopt;
  // Each has a cell for every disease, or is empty while all are blank.
  std::array<std::vector<Cell>, 3> layers{};
  // P(present | something else).
  Cell other = std::nullopt;

  Cell cell(Layer layer, std::size_t disease) const {
    const auto& cells = layers[std::to_underlying(layer)];
    return cells.empty() ? std::nullopt : cells[disease];
  }
  bool operator==(const Finding&) const = default;
};

struct Differential {
  std::vector<Disease> diseases{};
  std::vector<Finding> findings{};
  // Otherwise they are rivals, of which the patient has exactly one.
  bool coexist = false;
  // The figures were made up for teaching.
  bool illustrative = false;

  void setCell(std::size_t finding, Layer layer, std::size_t disease, Cell value);
  bool operator==(const Differential&) const = default;
};

// The place after the last disease is "something else".
std::string diseaseName(const Differential& differential, std::size_t disease);
std::string findingName(const Differential& differential, std::size_t finding);

// Uncut, unlike those, which are for sentences.
std::string fullDiseaseName(const Differential& differential, std::size_t disease);
std::string fullFindingName(const Differential& differential, std::size_t finding);

// What rivals' priors leave for something else. Negative if they pass 100%.
double priorLeft(const Differential& differential);

} // namespace bayeside
