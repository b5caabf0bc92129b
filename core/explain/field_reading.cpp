#include "core/explain/field_reading.hpp"

#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

std::optional<Str> phraseFor(Field field) {
  switch (field) {
  case Field::prior: return Str::priorReading;
  case Field::sensitivity: return Str::truePositiveReading;
  case Field::specificity: return Str::trueNegativeReading;
  case Field::falseNegativeRate: return Str::falseNegativeReading;
  case Field::falsePositiveRate: return Str::falsePositiveReading;
  case Field::lrPositive: return Str::lrPositiveReading;
  case Field::lrNegative: return Str::lrNegativeReading;
  case Field::lr: return Str::ratioReading;
  case Field::tp: return Str::truePositiveCountReading;
  case Field::fn: return Str::falseNegativeCountReading;
  case Field::fp: return Str::falsePositiveCountReading;
  case Field::tn: return Str::trueNegativeCountReading;
  case Field::population: return Str::populationReading;
  case Field::testThreshold: return Str::testThresholdReading;
  case Field::treatThreshold: return Str::treatThresholdReading;
  case Field::missCost: return Str::missCostReading;
  default: return std::nullopt;
  }
}

} // namespace

RichText readingOf(Field field, double value, const std::string& condition) {
  const bool isProbability = specOf(field).kind == FieldKind::probability;
  const auto phrase = phraseFor(field);
  if (!phrase) return {};
  RichText reading = compose(
      *phrase, {strong(fieldText(field, value)), isProbability ? frequencyText(Probability(value)) : "", condition});
  // Papers give 0.99 for 99%, and no test in use is as poor as 0.99%.
  if ((field == Field::sensitivity || field == Field::specificity) && value >= 0.001 && value <= 0.01)
    for (const Span& span : compose(Str::didYouMean, {strong(say(Str::percent, {numberText(10'000 * value, 6)}))}))
      reading.push_back(span);
  return reading;
}

} // namespace bayeside
