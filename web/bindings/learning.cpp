// The library's calls that join networks and patients. Each puts what it makes into its last argument.

#include <emscripten/bind.h>

#include "core/document/choices.hpp"
#include "core/document/requests_json.hpp"
#include "core/learning/validation.hpp"
#include "core/study/suggestions.hpp"
#include "web/bindings/network.hpp"
#include "web/bindings/outcome.hpp"
#include "web/bindings/study.hpp"

namespace bayeside {
namespace {

using emscripten::val;

val made(HeldNetwork& held, Network network, const std::vector<std::string>& notes) {
  val result = val::object();
  result.set("names", held.hold(std::move(network)));
  result.set("notes", val::array(notes));
  return result;
}

val learnInto(const Patients& patients, const std::string& json, HeldNetwork& held) {
  return outcome(readLearningRequest(json)
                     .and_then([&](const LearningRequest& request) { return learnNetwork(patients.table(), request); })
                     .transform([&](Learnt learnt) { return made(held, std::move(learnt.network), learnt.notes); }));
}

val fitInto(const HeldNetwork& outline, const Patients& patients, const std::string& json, HeldNetwork& held) {
  return outcome(
      readSmoothing(json)
          .and_then([&](double smoothing) { return fitNetwork(outline.network(), patients.table(), smoothing); })
          .transform([&](Fit found) {
            val result = made(held, std::move(found.network), {});
            result.set("logLikelihood", found.logLikelihood);
            return result;
          }));
}

val bic(const HeldNetwork& held, const Patients& patients) {
  return outcome(bicOf(held.network(), patients.table()).transform([](double score) { return val(score); }));
}

val simulateInto(const HeldNetwork& held, const std::string& json, Patients& patients) {
  return outcome(
      readSimulation(json)
          .and_then([&](const Simulation& simulation) { return simulatePatients(held.network(), simulation); })
          .transform([&](PatientTable table) { return patients.hold(std::move(table)); }));
}

val wordFor(Structure structure) { return val(std::string(structureWords[std::to_underlying(structure)])); }

val meritToJs(const Merit& merit) {
  val result = val::object();
  result.set("auc", toJs(merit.area));
  result.set("brier", merit.brier);
  const val groups = val::array();
  for (const auto& [meanRisk, sick] : merit.calibration) {
    val group = val::object();
    group.set("risk", meanRisk);
    group.set("sick", sick.part);
    group.set("patients", sick.whole);
    groups.call<void>("push", group);
  }
  result.set("calibration", groups);
  return result;
}

val lowRiskToJs(const Marker& marker, double cutoff) {
  const Outcomes counts = marker.outcomes(cutoff);
  val result = val::object();
  result.set("cutoff", cutoff);
  const auto set = [&](const char* key, const Measure& measure) {
    result.set(key, measure ? toJs(*measure) : val::null());
  };
  set("share", shareOf(counts, Groups::negative, Groups::everyone, {}));
  set("free", shareOf(counts, Groups::tn, Groups::negative, {}));
  val table = val::object();
  for (const auto& [key, count] : {std::pair{"tp", counts.tp}, {"fp", counts.fp}, {"fn", counts.fn}, {"tn", counts.tn}})
    table.set(key, count);
  result.set("counts", table);
  return result;
}

val validationToJs(Validation validation, std::optional<double> lowRisk, HeldNetwork& held) {
  val result = meritToJs(validation.merit);
  result.set("made", made(held, std::move(validation.rule.model.network), validation.notes));
  result.set("structure", wordFor(validation.rule.structure));
  result.set("lowRisk", lowRiskToJs(*validation.marker, lowRisk.value_or(validation.usualCutoff)));
  const val candidates = val::array();
  for (const Candidate& candidate : validation.candidates) {
    val entry = meritToJs(candidate.validated);
    entry.set("structure", wordFor(candidate.structure));
    entry.set("apparent", meritToJs(candidate.apparent));
    candidates.call<void>("push", entry);
  }
  result.set("candidates", candidates);
  std::vector<double> rows;
  std::vector<double> risks;
  for (const Prediction& prediction : validation.predictions) {
    rows.push_back(prediction.patient);
    risks.push_back(prediction.risk);
  }
  for (const auto& [key, list] : {std::pair{"patients", &rows}, {"risks", &risks}})
    result.set(key, val::global("Float64Array").new_(emscripten::typed_memory_view(list->size(), list->data())));
  return result;
}

Expected<Picks> picksFor(const PatientTable& table, const RocRequest& request) {
  const auto index = table.columnNamed(request.truth);
  if (!index) return at("truth", index.error());
  const Column& column = table.columns[*index];
  const Profile profile = profileOf(column);
  return statusesOf(table, column, profile, request).transform([&](const std::vector<Status>& statuses) {
    Picks picks{column.name};
    for (std::size_t level = 0; level < statuses.size(); ++level)
      setStatus(picks, profile.levels()[level], statuses[level]);
    return picks;
  });
}

// `second` and `own` may be null.
val validateOn(const Patients& patients, const Patients* second, const HeldNetwork* own, const std::string& json,
               HeldNetwork& held) {
  return outcome(readValidationRequest(json).and_then([&](const ValidationRequest& request) {
    return picksFor(patients.table(), request.truth).and_then([&](Picks picks) -> Expected<val> {
      Trial trial{std::move(picks), request.recipe, request.protocol, own ? own->network() : Network{}};
      if (trial.protocol.tries(Structure::own) && !own) return at("network", {.message = say(Str::missing)});
      if (trial.protocol.scheme == Scheme::secondFile && !second) return at("second", {.message = say(Str::missing)});
      const bool usesSecond = trial.protocol.scheme == Scheme::secondFile;
      return validate(patients.table(), usesSecond ? &second->table() : nullptr, std::move(trial))
          .finish()
          .transform(
              [&](Validation validation) { return validationToJs(std::move(validation), request.lowRisk, held); });
    });
  }));
}

} // namespace

EMSCRIPTEN_BINDINGS(learning) {
  emscripten::function("learnNetwork", learnInto);
  emscripten::function("fitNetwork", fitInto);
  emscripten::function("bic", bic);
  emscripten::function("simulate", simulateInto);
  emscripten::function("validateNetwork", validateOn, emscripten::allow_raw_pointers());
}

} // namespace bayeside
