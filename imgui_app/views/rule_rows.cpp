// What comes of learning a network.

#include <algorithm>

#include "core/figures/study_figures.hpp"
#include "core/probability/wording.hpp"
#include "core/state/deriving.hpp"
#include "imgui_app/views/derivation_parts.hpp"
#include "imgui_app/views/network_parts.hpp"
#include "imgui_app/views/pager.hpp"
#include "imgui_app/views/screen_parts.hpp"

namespace bayeside {
namespace {

constexpr std::size_t patientsAtATime = 5;
constexpr const char* onlyMissedId = "only-missed";

void networkRows(Ui& ui, const State& state, const Appraisal& appraisal, Rect& room) {
  const Predictor& rule = appraisal.validation->rule;
  const Network& network = rule.model.network;
  std::size_t arcs = 0;
  std::vector<std::string> neighbours;
  for (std::size_t node = 0; node < network.size(); ++node) {
    arcs += network[node].parents.size();
    if (std::ranges::contains(network[node].parents, rule.node) ||
        std::ranges::contains(network[rule.node].parents, node))
      neighbours.push_back(nodeName(network, node));
  }
  RichText summary = compose(Str::learntSummary,
                             {strong(say(nameOf(rule.structure))), countText(appraisal.validation->derivationCount),
                              countText(network.size()), countText(arcs)});
  summary.emplace_back(
      " " + say(Str::learntNeighbours,
                {nodeName(network, rule.node), neighbours.empty() ? say(Str::none) : listText(neighbours, 8)}));
  room.cutTop(text(ui, "learnt-summary", summary, room, {{14}, appraisal.isOutdated ? Ink::muted : Ink::text}) + 6);
  if (rule.structure != Structure::own) remark(ui, "not-a-cause", compose(Str::notACause), room);
  if (!opensOtherViews(state)) return;
  Button open = deriveButton(state, "open-learnt", Str::openLearnt, {Deriving::openNetwork}, "tab-network");
  open.gloss = say(Str::openLearntGloss);
  open.disabled = appraisal.isOutdated;
  buttonRow(ui, state, {open}, room);
  room.cutTop(6);
}

void searchRow(Ui& ui, const State& state, Rect& room) {
  Rect row = room.cutTop(touchSize);
  nameInput(
      ui, row.cutRight(100),
      {.id = "sought-row", .name = say(Str::goToRow), .value = state.browsing.soughtRow, .detail = say(Str::goToRow)},
      [](std::string typed, const State& current) {
        return browsing(current, [&](Browsing& next) {
          next.soughtRow = std::move(typed);
          next.firstPatient = 0;
        });
      });
  checkboxes(ui, row,
             {onlyMissedId,
              Str::onlyMissed,
              {Str::onlyMissed},
              state.browsing.isToggled(onlyMissedId) ? 1U : 0U,
              [](std::size_t, const State& current) {
                return browsing(current, [](Browsing& next) {
                  next.toggle(onlyMissedId);
                  next.firstPatient = 0;
                });
              }});
  room.cutTop(4);
}

} // namespace

Button deriveButton(const State& state, std::string id, Str label, action::Derive request, std::string focusNext) {
  const bool replaces = request.kind == Deriving::openNetwork || request.kind == Deriving::openPatient;
  return {.id = std::move(id),
          .label = say(label),
          .action = request,
          .disabled = isLocked(state, request.kind),
          .focusNext = std::move(focusNext),
          .look = Look::outlined,
          .command = replaces ? keepingNetwork(state) : Command::none};
}

void derivationProgress(Ui& ui, const Scene& scene, Rect& room) {
  const State& state = scene.state;
  const Deriver& deriver = *state.deriver;
  if (deriver.isWorking() ? !deriver.isTakingLong() : deriver.isCurrent()) return;
  workCard(ui, scene, room, [&](Rect& inner) {
    if (deriver.isWorking())
      progressRows(ui, state, say(Str::deriving), deriver.progress(), action::Derive{Deriving::stopWork}, "resume-work",
                   inner);
    else {
      inner.cutTop(text(ui, "work-stopped", compose(Str::workStopped), inner, labelStyle) + 4);
      buttonRow(ui, state, {deriveButton(state, "resume-work", Str::resumeWork, {Deriving::resumeWork}, "cancel")},
                inner);
    }
  });
}

void lowRiskRows(Ui& ui, const Scene& scene, const Appraisal& appraisal, Rect& room) {
  field(ui, scene, Field::lowRisk, room);
  if (const Cutoffs& cutoffs = appraisal.study->derivation.lowRisk; !cutoffs.values.empty())
    checkboxes(ui, room,
               studySwitch("prespecified", Str::prespecified, cutoffs.prespecified, scene.state,
                           [](Study& study) -> bool& { return study.derivation.lowRisk.prespecified; }));
  else remark(ui, "usual-cutoff", compose(Str::usualCutoff), room);
  field(ui, scene, Field::condition, room, say(Str::conditionExample));
}

void learntRows(Ui& ui, const Scene& scene, const Appraisal& appraisal, Rect& room) {
  if (appraisal.validation) networkRows(ui, scene.state, appraisal, room);
  arcRuleRows(ui, scene.state, room);
  if (const Derivation& derivation = appraisal.study->derivation;
      appraisal.validation && appraisal.validation->rule.structure != Structure::search &&
      derivation.protocol.tries(Structure::search) && !derivation.recipe.arcs.empty())
    room.cutTop(text(ui, "arc-rules-unused", compose(Str::arcRulesUnused), room.moved({0, 4}), {{13}, Ink::alarm}) + 8);
}

void predictionRows(Ui& ui, const Scene& scene, const Appraisal& appraisal, Rect& room) {
  const State& state = scene.state;
  const auto& tally = appraisal.finding.tally;
  if (!tally) return;
  const auto& all = appraisal.validation->predictions;
  const auto rowOf = [&](const Prediction& prediction) {
    return appraisal.judged->table().fileRowOf(prediction.patient);
  };
  const double sought = readCount(state.browsing.soughtRow).value_or(0);
  const auto start = static_cast<std::size_t>(
      std::ranges::partition_point(all,
                                   [&](const Prediction& each) { return static_cast<double>(rowOf(each)) < sought; }) -
      all.begin());
  const bool onlyMissed = state.browsing.isToggled(onlyMissedId);
  std::vector<std::size_t> missed;
  for (std::size_t index = start; onlyMissed && index < all.size(); ++index)
    if (all[index].isSick && !tally->rule.holds(all[index].risk)) missed.push_back(index);

  if (opensOtherViews(state)) remark(ui, "patients-advice", compose(Str::patientsAdvice), room);
  searchRow(ui, state, room);
  const Stretch shown = pager(ui, state, "patients",
                              {&Browsing::firstPatient, onlyMissed ? missed.size() : all.size() - start,
                               Str::patientsShown, Str::earlierPatients, Str::laterPatients},
                              patientsAtATime, room);
  if (shown.end == 0) remark(ui, "no-patients", compose(Str::noSuchPatients), room);
  for (std::size_t place = shown.first; place < shown.end; ++place) {
    const std::size_t index = onlyMissed ? missed[place] : start + place;
    const Prediction& prediction = all[index];
    const std::string detail =
        say(Str::listed, {scene.subject.nameOf(prediction.isSick ? Groups::sick : Groups::well),
                          say(tally->rule.holds(prediction.risk) ? Str::calledOtherRisk : Str::calledLowRisk)});
    Button row = deriveButton(state, "patient-" + std::to_string(place - shown.first), Str::none,
                              {Deriving::openPatient, index}, "tab-network");
    row.label = say(Str::patientRow, {countText(rowOf(prediction)), percentText(Probability(prediction.risk))});
    row.name = say(Str::listed, {row.label, detail});
    row.disabled = appraisal.isOutdated || !opensOtherViews(state);
    listRow(ui, std::move(row), detail, room);
  }
  Button download = commandButton("download-predictions", Str::downloadPredictions, Command::downloadPredictions);
  download.disabled = appraisal.isOutdated;
  buttonRow(ui, state, {download}, room);
}

} // namespace bayeside
