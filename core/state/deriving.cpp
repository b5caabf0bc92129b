#include "core/state/deriving.hpp"

#include <cmath>
#include <utility>

#include "core/learning/coding.hpp"
#include "core/learning/selection.hpp"
#include "core/learning/simulation.hpp"
#include "core/state/appraising.hpp"
#include "core/state/consulting.hpp"
#include "core/study/suggestions.hpp"

namespace bayeside {
namespace {

using DeriveKind = action::Derive::Kind;

constexpr unsigned ownCandidate = 1U << std::to_underlying(Structure::own);

void open(State& state, const action::Derive& request) {
  const Appraisal appraisal = appraisalOf(state);
  const Validation* validation = appraisal.validation;
  if (!validation || appraisal.isOutdated || request.prediction >= validation->predictions.size()) return;
  const Prediction& prediction = validation->predictions[request.prediction];
  const bool isPatient = request.kind == DeriveKind::openPatient;
  const Predictor& predictor = isPatient ? validation->predictors[prediction.predictor] : validation->rule;
  const bool isOwn = predictor.structure == Structure::own;
  Consultation consultation = consultationOn(predictor.model.network);
  consultation.diagnosis = {predictor.node, predictor.sickStates.front()};
  consultation.illustrative = appraisal.isSimulated();
  consultation.hasLearntArcs = !isOwn || state.document.consultation.hasLearntArcs;
  if (isPatient) consultation.findings = validation->findingsOf(prediction);
  if (!consultation.findings.empty()) consultation.patientRow = appraisal.judged->table().fileRowOf(prediction.patient);
  const bool replaces = !isOwn && isUsersOwn(state.document.consultation);
  openNetwork(state, std::move(consultation));
  if (replaces) state.notice = {say(Str::networkReplaced)};
  // In the same step of undo: the network that was a candidate is no longer there.
  if (!isOwn) state.document.study.derivation.protocol.candidates &= ~ownCandidate;
}

// Takes the diagnosis of a network for that of the study, if the cohort has it.
void pickDiagnosis(Study& study, const Cohort& cohort, const Variable& variable, std::size_t state) {
  const auto column = columnFor(variable, cohort.table());
  if (!column || !canBeReference(cohort.profile(*column))) return;
  pickReference(study.picks, cohort, *column);
  const auto& levels = cohort.profile(*column).levels();
  const std::string key = levelKey(variable.states[state], '.');
  if (!std::ranges::contains(levels, key, &Level::key)) return;
  for (const Level& level : levels) setStatus(study.picks, level, level.key == key ? Status::sick : Status::well);
}

void showDerivation(State& state, Study study) {
  study.source = StudySource::file;
  study.derivation.isOn = true;
  state.example = nullptr;
  state.notice.reset();
  editDocument(state, [&](Document& document) {
    document.study = std::move(study);
    document.view = View::data;
  });
}

void useExample(State& state) {
  Study study = state.document.study;
  study.usesExample = true;
  study.derivation = {};
  pickDiagnosis(study, *exampleCohort(), exampleNetwork()[0], 0);
  showDerivation(state, std::move(study));
}

void learnChances(State& state) {
  const Consultation& consultation = state.document.consultation;
  Study study = state.document.study;
  study.derivation.protocol.candidates = ownCandidate;
  if (const auto& cohort = state.patients())
    pickDiagnosis(study, *cohort, (*consultation.network)[consultation.diagnosis.node], consultation.diagnosis.state);
  showDerivation(state, std::move(study));
}

void simulate(State& state) {
  const Consultation& consultation = state.document.consultation;
  const auto [node, sickState] = consultation.diagnosis;
  auto table = simulatePatients(*consultation.network,
                                {std::round(std::pow(10, static_cast<double>(state.browsing.simulatedSize))),
                                 state.browsing.simulatesGaps ? 0.1 : 0, ++state.simulations, node});
  if (!table) {
    state.notice = {table.error().message, true, simulationNoticeSource};
    return;
  }
  state.cohort = cohortOf(say(Str::simulatedCohortName), std::move(*table));
  state.secondCohort.reset();
  Study study = state.document.study;
  study.usesExample = false;
  study.derivation = {};
  pickDiagnosis(study, *state.cohort, (*consultation.network)[node], sickState);
  showDerivation(state, std::move(study));
}

} // namespace

bool isLocked(const State& state, DeriveKind kind) {
  return kind > DeriveKind::resumeWork && (state.embed.locksAnything() || state.exercise);
}

void derive(State& state, const action::Derive& request) {
  switch (request.kind) {
  case DeriveKind::stopWork: state.deriver->cancel(); break;
  case DeriveKind::resumeWork: state.deriver->resume(); break;
  case DeriveKind::openNetwork:
  case DeriveKind::openPatient: open(state, request); break;
  case DeriveKind::useExample: useExample(state); break;
  case DeriveKind::learnChances: learnChances(state); break;
  case DeriveKind::simulate: simulate(state); break;
  }
}

void followDerivation(State& state) {
  const Study& study = state.document.study;
  const auto& cohort = state.patients();
  if (!study.derives() || !cohort) {
    // The outcome is kept for a return to it, but never a file that has been closed.
    if (state.deriver->task().cohort != cohort) state.deriver->follow({});
    return;
  }
  if (state.document.view != View::data) return;
  Trial trial{
      {study.picks.reference, study.picks.sick, study.picks.well}, study.derivation.recipe, study.derivation.protocol};
  trial.recipe.findings = chosenFindings(study, *cohort);
  if (trial.protocol.tries(Structure::own)) {
    trial.own = state.document.consultation.network;
    trial.hasLearntArcs = state.document.consultation.hasLearntArcs;
  }
  state.deriver->follow(
      {cohort, trial.protocol.scheme == Scheme::secondFile ? state.secondCohort : nullptr, std::move(trial)});
}

} // namespace bayeside
