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
};

enum class FieldKind : std::uint8_t { probability, ratio, count, population, name };

struct FieldSpec {
  FieldKind kind;
  std::string_view jsonKey;
  std::string_view linkKey;
  Str label;
  Str gloss;
  // The group whose rate or count this is.
  Groups group = Groups::none;
};

const FieldSpec& specOf(Field field);

// In the order of Performance's alternatives.
enum class Form : std::uint8_t { accuracy, errorRates, ratios, singleRatio, counts };

inline constexpr std::array allForms{Form::accuracy, Form::errorRates, Form::ratios, Form::singleRatio, Form::counts};
inline constexpr double largestStudyCount = 1e12;
inline constexpr std::size_t longestName = 1000;

Form formOf(const Performance& performance);
std::optional<Form> formWith(Field field);
std::span<const Field> fieldsOf(Form form);

Expected<double> checkNumber(Field field, double value);
Expected<double> readNumber(Field field, std::string_view typed, BareNumber bare);
Expected<std::string> readName(std::string_view typed);

// From checked values in the order of fieldsOf(form).
Expected<Performance> makePerformance(Form form, std::span<const double> values);

// A field of the test in any form, as given or as it follows from what was given. Nothing where it does not follow.
std::optional<double> valueOf(const Test& test, Field field);

// The result that a single ratio stands for once the other is asked for.
Result resultImpliedBy(LikelihoodRatio ratio);

// A number as its field shows it.
std::string fieldText(Field field, double value);

} // namespace bayeside
