#include "core/explain/reasoning.hpp"

#include "core/network/inference.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {

std::optional<std::string> Reasoning::whyNoBeliefs() const {
  if (!reasoner->hasCurrentBeliefs()) return say(reasoner->isWorking() ? Str::stillWorking : Str::workStopped);
  if (reasoner->beliefs()) return std::nullopt;
  if (const auto& error = reasoner->error()) return error->message;
  return say(Str::summaryValue, {conflictError(network(), reasoner->conflict()).message,
                                 say(reasoner->conflict().size() == 1 ? Str::withdrawIt : Str::withdrawOne)});
}

std::optional<std::string> Reasoning::whyNoInsight() const {
  if (consultation->findingAt(consultation->diagnosis.node) != nowhere) return say(Str::diagnosisObserved);
  if (reasoner->insight()) return std::nullopt;
  if (!reasoner->hasCurrentInsight()) return say(reasoner->isWorking() ? Str::stillWorking : Str::workStopped);
  const auto& error = reasoner->error();
  return error ? error->message : say(Str::needsAnAnswer);
}

Answer answerOf(const Reasoning& reasoning) {
  const Consultation& consultation = *reasoning.consultation;
  const std::size_t count = consultation.findings.size();
  const Str caption =
      count == 0 ? Str::networkCaptionBefore : (count == 1 ? Str::networkCaptionOne : Str::networkCaption);
  Answer answer{.number = say(Str::noAnswer),
                .caption = say(caption, {conditionName(reasoning.network(), consultation.diagnosis), countText(count)}),
                .sentence = {},
                .cautions = {},
                .terms = {}};
  if (!fitsInRecentWork(reasoning.network())) answer.cautions.push_back(say(Str::tooLargeToKeep));
  if (consultation.illustrative) answer.notes.push_back({madeUpNote(consultation)});
  if (consultation.patientRow > 0)
    answer.notes.push_back(compose(Str::patientNote, {countText(consultation.patientRow)}));
  if (consultation.hasLearntArcs) answer.notes.push_back(compose(Str::notACause));
  if (const auto reason = reasoning.whyNoBeliefs()) {
    answer.sentence = {*reason};
    answer.isKnown = false;
    return answer;
  }
  const Probability chance = reasoning.reasoner->beliefs()->of(consultation.diagnosis);
  answer.number = percentText(chance);
  const Beliefs* earlier = reasoning.reasoner->earlier();
  const std::string before = earlier ? percentText(earlier->of(consultation.diagnosis)) : "";
  if (count == 0) answer.sentence = compose(Str::tapAState);
  else if (earlier)
    answer.sentence = compose(before == answer.number ? Str::unmoved : Str::movedFrom, {strong(before)});
  else answer.sentence = compose(Str::patientsLikeThis, {strong(frequencyText(chance))});
  return answer;
}

std::string stateChanceText(const std::string& state, const std::string& chance) {
  // “40 to 64 37%” would read as one number.
  const bool endsInDigit = state.find_last_of("0123456789") == state.size() - 1;
  return say(endsInDigit ? Str::errorAt : Str::summaryValue, {state, chance});
}

} // namespace bayeside
