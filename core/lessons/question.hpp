#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/document/document.hpp"

namespace bayeside {

// A wrong answer that a known line of thought leads to.
struct Slip {
  std::string_view name;
  double value = 0;
  Str feedback;
};

// One number to give: a probability, or a count of people.
struct Asked {
  std::string label;
  bool isCount = false;
  double answer = 0;
  double tolerance = 0;
  // None is within the tolerance of the answer.
  std::vector<Slip> slips{};
};

// It asks for numbers, or for one of its choices.
struct Question {
  std::string text;
  // What the views show once the student has answered.
  Document document;
  std::vector<Asked> numbers{};
  std::vector<std::string> choices{};
  std::size_t rightChoice = 0;
  std::vector<std::string> hints{};
  std::string explanation{};
};

// Half a unit of the second significant figure at least, so that an answer rounded to two is right.
double toleranceFor(double probability);

// The probability after a scenario's results, with every slip that applies, however near the answer it is.
Expected<Asked> posteriorWithAllSlips(const Scenario& scenario);
Expected<Asked> posteriorToAsk(const Scenario& scenario);

// The scenario in the view that suits it, with its working shown.
Document documentFor(const Scenario& scenario);

// Asks for the probability after the scenario's results.
Expected<Question> posteriorQuestion(std::string text, const Scenario& scenario);

// A teacher's question: the vignette, and then the figures.
Expected<Question> ownQuestion(const std::string& vignette, const Scenario& scenario);

// The slip that best explains a wrong value, if any does.
const Slip* slipBehind(const Asked& asked, double value);
bool isRight(const Asked& asked, double value);
std::string valueText(const Asked& asked, double value);

// "8.3%", "Treat", or each count with its name.
std::string answerText(const Question& question);

// The working, a step to a line, and any explanation.
std::vector<std::string> workedLines(const Question& question);

} // namespace bayeside
