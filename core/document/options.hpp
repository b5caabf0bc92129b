#pragma once

#include "core/document/document.hpp"

namespace bayeside {

// What a user picks from a few, as against what is typed into a Field.
enum class Option : std::uint8_t {
  view,
  // Of the test in `row`. An index past its results means "not done".
  result,
  // 0 for counts or shares, 1 for ratios.
  bands,
  // See tieIndex().
  tie,
  standIn,
  // Whether its figures are labelled optimistic.
  optimistic,
  // In the order of Scenario::thresholds.
  thresholds,
  // Whether the prior has a range.
  range,
  reading,
  source,
  age,
  sex,
  symptom,
  // Takes the workbench's figure as the prior.
  usePretest,
  // Of the finding in `row`. 2 means "not known".
  presence,
  coexist,
  clearDifferential,
};

// Nothing for an option that no link can lock.
std::optional<Lock> lockOf(Option option);

// 0 stands for no tie.
std::size_t tieIndex(Tie::Kind kind, std::size_t other);

void choose(Document& document, Option option, std::size_t row, std::size_t index);

} // namespace bayeside
