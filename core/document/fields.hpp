#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "core/base/strings.hpp"
#include "core/diagnosis/scenario.hpp"
#include "core/probability/reading.hpp"

// Every value that a user can give, declared once for the page, links and scenario files.
namespace bayeside {

enum class Field : std::uint8_t {
  prior,
  population,
  sensitivity,
  specificity,
  falseNegativeRate,
  falsePositiveRate,
  lrPositive,
  lrNegative,
  lr,
  tp,
  fn,
  fp,
  tn,
  condition,
  testName,
  // Work-up.
  cost,
  bandName,
  bandSick,
  bandWell,
  bandRatio,
  covarianceSick,
  covarianceWell,
  jointSick,
  jointWell,
  testThreshold,
  treatThreshold,
  benefit,
  harm,
  testHarm,
  // The pre-test workbench.
  rangeLow,
  rangeHigh,
  alternatives,
  classSick,
  classTotal,
  reason,
  adjustment,
  stake,
  against,
  estimates,
  agreed,
  // Data.
  studyTp,
  studyFp,
  studyFn,
  studyTn,
  studyName,
  sickMean,
  sickSpread,
  wellMean,
  wellSpread,
  simulatedPatients,
  simulationSeed,
  cutoff,
  secondCutoff,
  lowRisk,
  // The row is a place among the recipe's bandings.
  cutPoints,
  missCost,
  scale,
  studyResult,
  // Network. The row is a node, and the column a state, an entry of its table or one of its causes.
  nodeName,
  stateName,
  rootChance,
  chance,
  strength,
  // Differential.
  diseaseName,
  diseasePrior,
  diseaseThreshold,
  findingName,
  given,
  otherGiven,
  cellPositive,
  cellNegative,
};

enum class FieldKind : std::uint8_t {
  probability,
  ratio,
  count,
  groupSize,
  population,
  amount,
  covariance,
  // Any number, of either sign.
  score,
  // Within the bounds that its FieldSpec gives.
  setting,
  name,
  lines
};

// What a link can lock, in the order of its words.
enum class Lock : std::uint8_t { prior, test, result, population, names, thresholds };

// The lists to which a user adds.
enum class List : std::uint8_t { none, tests, bands, adjustments, diseases, findings, cutoffs };

struct Bounds {
  double lowest = 0;
  double highest = 0;
  bool isWhole = false;
};

struct FieldSpec {
  FieldKind kind;
  std::string_view jsonKey;
  // Also the start of its element's id.
  std::string_view linkKey;
  Str label;
  Str gloss;
  Lock lock;
  // The lists in which a Slot's row and column count.
  List rows = List::none;
  List columns = List::none;
  // The group whose rate or count this is.
  Groups group = Groups::none;
  Bounds bounds{};
};

// A field in its place, such as the third test's sensitivity.
struct Slot {
  Slot(Field which = Field::prior, std::size_t inRow = 0, std::size_t inColumn = 0) // NOLINT(*-explicit-*)
      : field(which), row(inRow), column(inColumn) {}

  Field field;
  std::size_t row;
  std::size_t column;

  bool operator==(const Slot&) const = default;
};

constexpr bool isInWorkup(Field field) { return field >= Field::cost && field < Field::rangeLow; }
constexpr bool isInWorkbench(Field field) { return field >= Field::rangeLow && field < Field::studyTp; }
constexpr bool isInStudy(Field field) { return field >= Field::studyTp && field < Field::nodeName; }
constexpr bool isInNetwork(Field field) { return field >= Field::nodeName && field < Field::diseaseName; }
constexpr bool isStudyCount(Field field) { return field >= Field::studyTp && field <= Field::studyTn; }
constexpr bool isInDifferential(Field field) { return field >= Field::diseaseName; }
constexpr bool mayBeBlank(Field field) {
  return field == Field::cost || field == Field::agreed || isInDifferential(field);
}
bool holdsText(Field field);

const FieldSpec& specOf(Field field);

// In the order of Performance's alternatives.
enum class Form : std::uint8_t { accuracy, errorRates, ratios, singleRatio, counts, bands, bandRatios };
// Those with a fixed set of fields.
inline constexpr std::array allForms{Form::accuracy, Form::errorRates, Form::ratios, Form::singleRatio, Form::counts};
inline constexpr double largestStudyCount = 1e12;
inline constexpr std::size_t longestName = 1000;
// For bands, diseases, findings and reasons, of which there are many.
inline constexpr std::size_t longestListedName = 100;
inline constexpr std::size_t longestLines = 50'000;
inline constexpr double largestAmount = 1e15;

Form formOf(const Performance& performance);
std::optional<Form> formWith(Field field);
std::span<const Field> fieldsOf(Form form);

Expected<double> checkBounds(double value, Bounds bounds);
Expected<double> checkNumber(Field field, double value);
Expected<double> readNumber(Field field, std::string_view typed, BareNumber bare);
Expected<std::string> readName(std::string_view typed, Field field = Field::testName);

// From checked values in the order of fieldsOf(form).
Expected<Performance> makePerformance(Form form, std::span<const double> values);

// A field of the test in any form, as given or as it follows from what was given. Nothing where it does not follow.
std::optional<double> valueOf(const Test& test, Field field);

// A number as its field shows it.
std::string fieldText(Field field, double value);

} // namespace bayeside
