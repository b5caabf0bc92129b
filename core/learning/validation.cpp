#include "core/learning/validation.hpp"

#include <algorithm>
#include <cmath>

#include "core/learning/coding.hpp"
#include "core/learning/fitting.hpp"
#include "core/learning/overlap.hpp"
#include "core/learning/roster.hpp"
#include "core/probability/ladder.hpp"
#include "core/study/suggestions.hpp"

namespace bayeside {
namespace {

using Risks = std::vector<double>;

// The choice among candidates has three folds, of which one is enough for so many patients.
constexpr std::size_t choiceFolds = 3;
constexpr std::size_t enoughForOneFold = 3000;

double usualCutoffFor(ByStatus counts) {
  const double fifthOfOdds = counts.sick / (counts.sick + (5 * counts.well));
  return roundestBetween(0.65 * fifthOfOdds, std::min(1.15 * fifthOfOdds, 1.0));
}

Job<Scores> scoresOf(const Roster& roster, const PatientList& patients, const Risks& risks) {
  Scores scores;
  for (std::size_t index = 0; index < patients.size(); ++index)
    if (roster.diagnosis->codes[patients[index]] != noCode)
      (roster.isSick(patients[index]) ? scores.sick : scores.well).push_back(risks[index]);
  for (auto* group : {&scores.sick, &scores.well}) {
    sortScores(*group);
    co_yield 0;
  }
  co_return scores;
}

// Its jobs keep the first error, and give harmless values after it.
class Validator {
public:
  Validator(const PatientTable& table, const PatientTable* second, Trial trial)
      : trial_(std::move(trial)), store_(table), secondStore_(second ? *second : table), hasSecond_(second != nullptr) {
    for (std::size_t index = 0; index < structureCount; ++index)
      if (const auto structure = static_cast<Structure>(index); trial_.protocol.tries(structure))
        structures_.push_back(structure);
  }

  double progress() const { return std::min(1.0, done_ / total_); }

  Job<Expected<Validation>> run() {
    if (structures_.empty()) co_return invalid(say(Str::noCandidates));
    if (trial_.protocol.scheme == Scheme::secondFile && !hasSecond_) co_return invalid(say(Str::needsSecondFile));
    if (trial_.hasLearntArcs && !hasSecond_) co_return invalid(say(Str::ownWasLearnt));
    if (hasSecond_ &&
        std::ranges::equal(store_.table().columns, secondStore_.table().columns, {}, &Column::blocks, &Column::blocks))
      co_return inSecond<Validation>(invalid(say(Str::sameFileTwice)));
    if (co_await prepare() && co_await hasOtherPatients()) co_await validateAll();
    if (error_) co_return std::unexpected(std::move(*error_));
    co_return std::move(result_);
  }

private:
  template <typename T> bool take(Expected<T> outcome, T& value) {
    if (outcome) value = std::move(*outcome);
    else if (!error_) error_ = std::move(outcome.error());
    return outcome.has_value();
  }

  template <typename T> Expected<T> inSecond(Expected<T> outcome) const {
    if (!outcome) outcome.error().message = say(Str::inSecondFile, {outcome.error().message});
    return outcome;
  }

  Job<bool> prepare() {
    if (!take(co_await rosterOf(store_, trial_.picks, fewestOfEachKind), roster_)) co_return false;
    judged_ = roster_;
    if (hasSecond_ && !take(inSecond(co_await rosterOf(secondStore_, trial_.picks, 1)), judged_)) co_return false;
    if (structures_.front() != Structure::own &&
        !take(co_await gatherMaterial(store_, roster_.diagnosis, trial_.recipe), material_))
      co_return false;
    result_.notes = material_.notes;
    result_.usualCutoff = usualCutoffFor(roster_.counts);
    if (hasSecond_) noteUnknownDiagnoses();
    co_return !trial_.protocol.tries(Structure::own) || co_await prepareOwn();
  }

  Job<bool> hasOtherPatients() {
    if (!hasSecond_) co_return true;
    auto apart = inSecond(co_await checkOtherPatients(store_, secondStore_));
    if (!apart) error_ = std::move(apart.error());
    co_return apart.has_value();
  }

  void noteUnknownDiagnoses() {
    for (const Level& level : judged_.reference->levels)
      if (!std::ranges::contains(roster_.reference->levels, level.key, &Level::key))
        result_.notes.push_back(
            say(Str::inSecondFile, {say(Str::diagnosisUnseen, {trial_.picks.reference, level.name})}));
  }

  Job<bool> prepareOwn() {
    const Network& network = *trial_.own;
    own_ = {{network, {}}, Structure::own};
    Features& features = own_.model.features;
    if (!take(co_await featuresFor(network, store_), features)) co_return false;
    own_.node = placeOf(features, roster_.reference->name);
    if (own_.node == nowhere)
      co_return take<Features>(invalid(say(Str::networkNeedsDiagnosis, {roster_.reference->name})), features);
    const bool hasTwoStates = network[own_.node].states.size() == 2;
    if (hasTwoStates) features[own_.node] = roster_.diagnosis;
    if (auto fits = co_await checkMatch(network, features, store_.table(), roster_.patients); !fits)
      co_return take<Features>(std::unexpected(std::move(fits.error())), features);
    const Feature& diagnosis = *features[own_.node];
    const std::vector<Code> states = statesOfLevels(network[own_.node], diagnosis);
    own_.sickStates.clear();
    for (std::size_t level = 0; level < states.size(); ++level)
      if (hasTwoStates ? level == 0 : statusOf(trial_.picks, diagnosis.levels[level]) == Status::sick)
        own_.sickStates.push_back(states[level]);
    co_return true;
  }

  Job<Predictor> learn(Structure structure, const PatientList& patients, double starts) {
    Predictor predictor = structure == Structure::own ? own_ : Predictor{{}, structure};
    Model& model = predictor.model;
    if (error_) co_return predictor;
    if (structure == Structure::own) {
      const Records records = co_await recordsOf(model.network, model.features, patients);
      auto fit = co_await fitTables(model.network, records, trial_.recipe.smoothing);
      take(fit.transform([](Fit& found) { return std::move(found.network); }), model.network);
    } else {
      take(co_await derive(material_, structure, patients, starts), model);
    }
    ++done_;
    co_return predictor;
  }

  Job<Risks> predict(const Predictor& predictor, const PatientList& patients) {
    Risks risks(patients.size());
    if (error_) co_return risks;
    const auto& [network, features] = predictor.model;
    const Records records = co_await recordsOf(network, features, patients);
    take(co_await risksOf(network, records, predictor.node, predictor.sickStates), risks);
    co_return risks;
  }

  std::size_t foldsToChoose() const {
    if (structures_.size() == 1) return 0;
    return roster_.patients.size() < enoughForOneFold ? choiceFolds : 1;
  }

  // The place of the best candidate, and of equals the simplest.
  Job<std::size_t> choose(const PatientList& patients) {
    const Dealer dealer(roster_, patients, trial_.recipe.seed);
    std::vector<double> errors(structures_.size());
    for (std::size_t fold = 0; fold < foldsToChoose(); ++fold) {
      const auto start = static_cast<double>(fold);
      const Division division = dealer.divide(start / choiceFolds, (start + 1) / choiceFolds);
      for (std::size_t index = 0; index < structures_.size(); ++index) {
        const Predictor predictor =
            co_await learn(structures_[index], division.derivation, std::ceil(trial_.recipe.starts / 5));
        const Risks risks = co_await predict(predictor, division.validation);
        for (std::size_t next = 0; const std::uint32_t patient : division.validation) {
          const double gap = risks[next++] - (roster_.isSick(patient) ? 1 : 0);
          errors[index] += gap * gap;
        }
      }
    }
    std::size_t best = 0;
    for (std::size_t index = 1; index < errors.size(); ++index)
      if (errors[index] < errors[best] * (1 - 1e-9)) best = index;
    co_return best;
  }

  // Gives the predictor the columns of the validation patients, and notes what it cannot read in them.
  Job<bool> turnToValidation(Predictor& predictor, const PatientList& patients) {
    auto& [network, features] = predictor.model;
    if (error_ ||
        (hasSecond_ && !take(inSecond(co_await featuresFor(network, secondStore_, predictor.node)), features)))
      co_return false;
    features[predictor.node] = nullptr;
    for (std::size_t node = 0; node < network.size(); ++node) {
      const auto& feature = features[node];
      if (!feature || (!hasSecond_ && needsBands(feature->profile)) || std::ranges::contains(noted_, feature->name))
        continue;
      if (auto stray = strayIn(network[node], *feature, secondStore_.table(), patients, Str::valueIsUnseen)) {
        noted_.push_back(feature->name);
        result_.notes.push_back(hasSecond_ ? say(Str::inSecondFile, {*stray}) : std::move(*stray));
      }
    }
    co_return true;
  }

  // Learns from some patients and predicts the others. The final network is also tried on its own patients.
  Job<bool> runDivision(const Division& division, bool isFinal) {
    const std::size_t chosen = co_await choose(division.derivation);
    for (std::size_t index = 0; index < structures_.size() && !error_; ++index) {
      Predictor predictor = co_await learn(structures_[index], division.derivation, trial_.recipe.starts);
      if (isFinal) {
        const Risks own = co_await predict(predictor, division.derivation);
        apparent_.push_back(meritOf(co_await scoresOf(roster_, division.derivation, own)));
        if (index == chosen) result_.rule = predictor;
        result_.derivationCount = division.derivation.size();
      }
      if (division.validation.empty() || !co_await turnToValidation(predictor, division.validation)) continue;
      const Risks risks = co_await predict(predictor, division.validation);
      for (std::size_t next = 0; const std::uint32_t patient : division.validation) {
        risks_[index][patient] = risks[next++];
        if (index == chosen) choices_[patient] = static_cast<std::uint16_t>(result_.predictors.size());
      }
      if (index == chosen) result_.predictors.push_back(std::move(predictor));
    }
    co_return true;
  }

  Job<bool> validateAll() {
    const Protocol& protocol = trial_.protocol;
    const auto folds = static_cast<std::size_t>(protocol.scheme == Scheme::crossValidation ? protocol.folds : 0);
    total_ = static_cast<double>((folds + 1) * structures_.size() * (1 + foldsToChoose()));
    risks_.assign(structures_.size(), Risks(secondStore_.table().rowCount));
    choices_.resize(secondStore_.table().rowCount);
    const Dealer dealer(roster_, roster_.patients, trial_.recipe.seed);
    for (std::size_t fold = 0; fold < folds && !error_; ++fold) {
      const auto start = static_cast<double>(fold);
      const Division division = dealer.divide(start / protocol.folds, (start + 1) / protocol.folds);
      co_await runDivision(division, false);
    }
    Division last = dealer.divide(0, protocol.scheme == Scheme::holdOut ? protocol.heldOut : 0);
    if (hasSecond_) last.validation = judged_.known;
    co_await runDivision(last, true);
    co_return !error_ && co_await summarise(folds > 0 ? judged_.known : last.validation);
  }

  Job<bool> summarise(const PatientList& patients) {
    Risks risks(patients.size());
    for (std::size_t index = 0; index < structures_.size(); ++index) {
      for (std::size_t next = 0; const std::uint32_t patient : patients) risks[next++] = risks_[index][patient];
      const Scores scores = co_await scoresOf(judged_, patients, risks);
      result_.candidates.push_back({structures_[index], meritOf(scores), std::move(apparent_[index])});
    }
    for (std::size_t next = 0; const std::uint32_t patient : patients) {
      const Structure chosen = result_.predictors[choices_[patient]].structure;
      risks[next] =
          risks_[static_cast<std::size_t>(std::ranges::find(structures_, chosen) - structures_.begin())][patient];
      result_.predictions.push_back({patient, choices_[patient], judged_.isSick(patient), risks[next++]});
    }
    const auto scores = std::make_shared<const Scores>(co_await scoresOf(judged_, patients, risks));
    result_.merit = meritOf(*scores);
    result_.marker = std::make_shared<const Marker>(scores, Direction::higher, true);
    co_return true;
  }

  Trial trial_;
  FeatureStore store_;
  // Without a second file it has the first table.
  FeatureStore secondStore_;
  bool hasSecond_;
  std::vector<Structure> structures_;
  // Of the derivation patients' table, and of the validation patients'.
  Roster roster_;
  Roster judged_;
  Material material_;
  Predictor own_;

  // For each patient of the latter: each candidate's risk, and the place of the predictor that the rule chose.
  std::vector<Risks> risks_;
  std::vector<std::uint16_t> choices_;
  std::vector<Merit> apparent_;
  std::vector<std::string> noted_;
  Validation result_;
  std::optional<Error> error_;
  double done_ = 0;
  double total_ = 1;
};

} // namespace

std::vector<Observation> Validation::findingsOf(const Prediction& prediction) const {
  const auto& [network, features] = predictors[prediction.predictor].model;
  std::vector<Observation> findings;
  for (std::size_t node = 0; node < network.size(); ++node)
    if (const Code state = features[node] ? codesOf(network[node], *features[node], {prediction.patient})[0] : noCode;
        state != noCode)
      findings.push_back({node, state});
  return findings;
}

Job<Expected<Validation>> validate(const PatientTable& table, const PatientTable* second, Trial trial) {
  Validator validator(table, second, std::move(trial));
  Job<Expected<Validation>> job = validator.run();
  while (job.advance()) co_yield validator.progress();
  co_return job.finish();
}

} // namespace bayeside
