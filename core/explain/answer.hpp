#pragma once

#include "core/explain/case.hpp"

namespace bayeside {

// A quantity beside the answer.
struct Term {
  Str label;
  Str gloss;
  std::string value;
  // The people that it is about.
  Groups groups = Groups::none;
};

struct Answer {
  // "7.5%", or a phrase when the result cannot occur.
  std::string number;
  // "chance of the disease after a positive result".
  std::string caption;
  RichText sentence;
  // What could mislead: a test no better than chance, an empty cell in a study.
  std::vector<std::string> cautions;
  std::vector<Term> terms;
  // What else there is to say, such as an interval.
  std::vector<RichText> notes{};
  // Otherwise the number is a phrase or a question mark.
  bool isKnown = true;
  // Whose chance the number is, which decides its colour.
  Groups about = Groups::sick;
};

// `namesCrowd` says how many people the sentence imagines, where they could be taken for a study's.
Answer answerOf(const Case& subject, bool namesCrowd = false);

// "Pre-test probability 1% · Sensitivity 80% · Specificity 90%".
std::string inputsText(const Case& subject);

// The pinned answer, with the inputs that gave it.
RichText pinnedSummary(const Case& pinned);

// When rounding empties a group: the smallest power of ten people in which it empties none.
std::optional<double> populationToOffer(const Case& subject);

// "Sensitivity 80% · Specificity 90%".
std::string performanceText(const Test& test);
// Names the tests whose figures are optimistic. Empty if none is.
std::string optimismIn(const Scenario& scenario);
RichText intervalNote(const Interval& interval);

} // namespace bayeside
