#include "core/state/learning.hpp"

#include <cstdint>
#include <string>

#include "core/base/unicode.hpp"
#include "core/probability/reading.hpp"

namespace bayeside {

Expected<PracticeSet> setOn(const Desk& desk) {
  const auto seed = readWhole(desk.seed, largestSeed);
  const auto count = readWhole(desk.count, mostSeededQuestions);
  if (!seed) return at(say(Str::seed), seed.error());
  if (!count) return at(say(Str::questionCount), count.error());
  PracticeSet set = desk.set;
  set.seed = static_cast<std::uint32_t>(*seed);
  set.count = *count;
  return checkSet(set).transform([&] { return set; });
}

Expected<Verdict> verdictOn(const Question& question, const Reply& reply) {
  if (question.numbers.empty()) {
    if (!reply.choice) return invalid(say(Str::chooseFirst));
    return Verdict{reply.choice == question.rightChoice};
  }
  Verdict verdict{true};
  for (std::size_t index = 0; index < question.numbers.size(); ++index) {
    const Asked& asked = question.numbers[index];
    const std::string& typed = reply.numbers[index];
    const auto value = asked.isCount ? readNumber(Field::tp, typed, BareNumber::percent)
                                     : readProbability(typed).transform(&Probability::value);
    if (!value) return at(asked.label, value.error());
    // Marking it wrong would punish the notation.
    if (!asked.isCount && bareNumberIn(typed) && !isRight(asked, *value) && isRight(asked, 100 * *value))
      return invalid(say(Str::meantAsProportion, {trimmed(typed)}));
    verdict.values.push_back(*value);
    verdict.right = verdict.right && isRight(asked, *value);
    if (const Slip* slip = slipBehind(asked, *value))
      verdict.feedback.push_back(asked.isCount ? say(Str::errorAt, {asked.label, say(slip->feedback)})
                                               : say(slip->feedback));
  }
  return verdict;
}

} // namespace bayeside
