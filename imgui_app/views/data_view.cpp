#include "imgui_app/views/data_view.hpp"

#include <algorithm>
#include <cmath>

#include "imgui_app/views/derivation_parts.hpp"
#include "imgui_app/views/screen_parts.hpp"
#include "imgui_app/views/study_rows.hpp"
#include "imgui_app/views/view_parts.hpp"

namespace bayeside {
namespace {

constexpr double plotHeight = 390;

class DataView {
public:
  DataView(Ui& ui, const Scene& scene, const Appraisal& appraisal)
      : ui_(ui), scene_(scene), state_(scene.state), study_(scene.state.document.study), appraisal_(appraisal),
        gap_(gapFor(scene.window.width)), cohort_(appraisal.cohort) {}

  double layOut(const Rect& room) {
    if (cohort_ && study_.derives()) return layOutDerivation(room);
    Rect rest = room;
    Rect panel = rest.cutLeft(room.width >= narrowestWithSidePanel ? sidePanelWidth : 0);
    if (panel.width > 0) {
      rest.cutLeft(gap_);
      answer(rest);
      for (const auto part : {&DataView::study, &DataView::cutoff, &DataView::patient, &DataView::second})
        (this->*part)(panel);
      plots(FigureKind::roc, rest);
      figure(FigureKind::study, rest);
    } else if (room.width >= narrowestWithFiguresAbreast) {
      answer(rest);
      plots(FigureKind::roc, rest);
      figure(FigureKind::study, rest);
      twoColumns(
          scene_, rest, [&](Rect& column) { study(column); },
          [&](Rect& column) {
            for (const auto part : {&DataView::cutoff, &DataView::patient, &DataView::second}) (this->*part)(column);
          });
    } else {
      answer(rest);
      study(rest);
      plots(FigureKind::roc, rest);
      cutoff(rest);
      figure(FigureKind::study, rest);
      patient(rest);
      second(rest);
    }
    figure(FigureKind::joint, rest);
    if (cohort_ && !hasUrgentPreview()) columnsCard(ui_, scene_, *cohort_, rest);
    figure(FigureKind::forest, rest);
    figure(FigureKind::significance, rest);
    return std::max(panel.y, rest.y) - gap_ - room.y;
  }

private:
  double layOutDerivation(const Rect& room) {
    Rect rest = room;
    const bool hasPanel = room.width >= narrowestWithSidePanel;
    Rect beside = rest.cutLeft(hasPanel ? sidePanelWidth : 0);
    rest.cutLeft(hasPanel ? gap_ : 0);
    Rect& panel = hasPanel ? beside : rest;
    const auto part = [&](const char* id, Str title, auto rows, Rect& column) {
      titledCard(ui_, scene_, id, title, column, [&](Rect& inner) { rows(ui_, scene_, appraisal_, inner); });
    };
    derivationProgress(ui_, scene_, rest);
    answer(rest);
    study(panel);
    plots(FigureKind::lowRisk, rest);
    if (appraisal_.validation) part("low-risk-cutoff", Str::lowRiskCard, lowRiskRows, panel);
    figure(FigureKind::candidates, rest);
    part("findings", Str::findingsCard, findingsRows, panel);
    part("validation", Str::validationCard, validationRows, panel);
    twoColumns(
        scene_, rest, [&](Rect& column) { part("learnt", Str::learntCard, learntRows, column); },
        [&](Rect& column) {
          if (appraisal_.validation && !scene_.exhibit.isConcealed())
            part("predictions", Str::patientsCard, predictionRows, column);
        });
    if (!hasUrgentPreview()) columnsCard(ui_, scene_, *cohort_, rest);
    return std::max(panel.y, rest.y) - gap_ - room.y;
  }

  bool hasUrgentPreview() const {
    return cohort_ != nullptr && (cohort_->table().hasUndecoded || state_.browsing.encoding > 0);
  }

  void answer(Rect& room) {
    answerAndWorking(ui_, scene_, room);
    if (hasUrgentPreview()) columnsCard(ui_, scene_, *cohort_, room);
  }

  void figure(FigureKind kind, Rect& room, double height = 0) {
    // The table is its own editor. While the answer is hidden, a card would only say so again.
    const bool isEditor = kind == FigureKind::study && study_.source == StudySource::table;
    if (!isEditor && !whyEmpty(kind, scene_.exhibit)) card(ui_, scene_, kind, room, height);
  }

  void plots(FigureKind beside, Rect& room) {
    const bool showsBoth = state_.embed.shows(FigureKind::scores) && state_.embed.shows(beside);
    if (room.width < narrowestWithFiguresAbreast || !showsBoth) {
      figure(FigureKind::scores, room, plotHeight - 40);
      figure(beside, room, plotHeight + (beside == FigureKind::roc ? 60 : 0));
      return;
    }
    Rect left = room;
    Rect right = left.cutRight(std::round(std::max(304.0, room.width * 0.4)));
    left.cutRight(gap_);
    figure(FigureKind::scores, left, plotHeight);
    figure(beside, right, plotHeight);
    room.cutTop(std::max(left.y, right.y) - room.y);
  }

  void study(Rect& room) {
    titledCard(ui_, scene_, "source", Str::study, room, [&](Rect& inner) {
      inner.cutTop(-8);
      segments(ui_, inner.cutTop(touchSize),
               studyChoice("source", Str::study, {Str::sourceTable, Str::sourceFile, Str::sourceCurves},
                           std::to_underlying(study_.source), state_, [](Study& study, std::size_t index) {
                             study.source = static_cast<StudySource>(index);
                             study.result = {};
                           }));
      inner.cutTop(4);
      if (study_.source == StudySource::file) fileRows(ui_, scene_, appraisal_, inner);
      else if (study_.source == StudySource::curves) curveRows(inner);
      else countsEditor(ui_, scene_, inner);
      if (study_.source == StudySource::table && !appraisal_.test())
        inner.cutTop(
            text(ui_, "counts-obstacle", {appraisal_.finding.obstacle}, inner, {{14}, Ink::alarm}, Role::alert) + 6);
    });
  }

  void curveRows(Rect& room) {
    remark(ui_, "curves-advice", compose(Str::curvesAdvice), room);
    std::vector<Button> buttons{
        {.id = "simulate",
         .label = say(study_.isSimulated() ? Str::simulateAgain : Str::simulate),
         .action = withStudy(state_,
                             [](Study& study) {
                               study.curves.seed =
                                   std::fmod(study.curves.seed, specOf(Field::simulationSeed).bounds.highest) + 1;
                             }),
         .look = Look::outlined,
         .command = Command::refresh}};
    if (study_.isSimulated())
      buttons.push_back({.id = "back-to-curves",
                         .label = say(Str::backToCurves),
                         .action = withStudy(state_, [](Study& study) { study.curves.seed = 0; }),
                         .focusNext = "simulate",
                         .look = Look::outlined});
    if (!state_.embed.locks(Lock::test)) buttonRow(ui_, state_, buttons, room);
    room.cutTop(8);
    if (study_.isSimulated()) field(ui_, scene_, Field::simulatedPatients, room);
    for (const Field each : {Field::sickMean, Field::sickSpread, Field::wellMean, Field::wellSpread})
      field(ui_, scene_, each, room);
  }

  void cutoff(Rect& room) {
    if (const auto& tally = appraisal_.finding.tally; tally && tally->marker)
      titledCard(ui_, scene_, "cutting", Str::cutoff, room,
                 [&](Rect& inner) { cutoffRows(ui_, scene_, appraisal_, *tally, inner); });
  }

  void second(Rect& room) {
    if (cohort_ && appraisal_.finding.tally && cohort_->table().columns.size() > 2)
      titledCard(ui_, scene_, "second", Str::dependence, room,
                 [&](Rect& inner) { secondFindingRows(ui_, scene_, appraisal_, inner); });
  }

  void patient(Rect& room) {
    titledCard(ui_, scene_, "patient", Str::yourPatient, room, [&](Rect& inner) {
      field(ui_, scene_, Field::prior, inner);
      if (const Test* test = appraisal_.test()) {
        const bool hasBands = std::holds_alternative<Bands>(test->performance);
        const Choice choice = studyChoice(
            hasBands ? "study-band" : "study-result", Str::theResult, resultNames(*test),
            std::to_underlying(test->result.value_or(Result{})), state_,
            [](Study& study, std::size_t index) { study.result = static_cast<Result>(index); }, Lock::result);
        Rect row = inner.cutTop(touchSize);
        heading(ui_, "result-heading", Str::theResult, row.cutLeft(84), labelStyle);
        if (hasBands) select(ui_, row, choice, Str::bandSeenGloss);
        else segments(ui_, row, choice);
        inner.cutTop(6);
      }
      field(ui_, scene_, Field::condition, inner, say(Str::conditionExample));
    });
  }

  Ui& ui_;
  const Scene& scene_;
  const State& state_;
  const Study& study_;
  const Appraisal& appraisal_;
  double gap_;
  const Cohort* cohort_;
};

} // namespace

double dataView(Ui& ui, const Scene& scene, const Rect& room) {
  const auto& appraisal = scene.exhibit.appraisal;
  return appraisal ? DataView(ui, scene, *appraisal).layOut(room) : 0;
}

} // namespace bayeside
