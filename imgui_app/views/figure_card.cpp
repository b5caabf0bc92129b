#include "imgui_app/views/figure_card.hpp"

#include <algorithm>

#include "core/explain/answer.hpp"
#include "core/probability/wording.hpp"
#include "imgui_app/ui/buttons.hpp"
#include "imgui_app/ui/field_widgets.hpp"
#include "imgui_app/ui/widgets.hpp"
#include "imgui_app/views/figure_view.hpp"
#include "imgui_app/views/grid_editor.hpp"
#include "imgui_app/views/network_parts.hpp"
#include "imgui_app/views/screen_parts.hpp"
#include "imgui_app/views/study_rows.hpp"

namespace bayeside {
namespace {

constexpr Font titleFont{15, Weight::strong};
constexpr double controlGap = 8;
constexpr double bottomPadding = 8;
constexpr double narrowestWithLessonBeside = 760;
constexpr double lessonWidth = 300;

class FigureCard {
public:
  FigureCard(Ui& ui, const Scene& scene, FigureKind kind)
      : ui_(ui), scene_(scene), state_(scene.state), kind_(kind), id_(figureName(kind)) {}

  double layOut(const Rect& room) {
    ui_.openCard(figureCardId(kind_), titleOf(kind_), Role::group);
    Rect rest = room.inset(cardPadding, 2);
    rest.height -= bottomPadding - 2;
    titleAndControls(rest);
    if (kind_ == FigureKind::significance) scaleRow(rest);

    const bool lessonBeside = kind_ == FigureKind::curve && rest.width >= narrowestWithLessonBeside;
    const Rect aside = lessonBeside ? rest.cutRight(lessonWidth) : Rect{};
    if (lessonBeside) rest.cutRight(24);
    const std::optional<Button> footer = offer();
    const bool hasRings = isOfOneTest() && kind_ == FigureKind::nomogram &&
                          formOf(scene_.subject.test().performance) < Form::bands &&
                          !(state_.embed.locks(Lock::prior) && state_.embed.locks(Lock::test));
    const double hintHeight = hasRings ? 20 : 0;
    const double footerHeight = hintHeight + (scene_.exhibit.appraisal ? 4 : 0) +
                                (footer ? touchSize - bottomPadding : 0) + (state_.enlarged ? touchSize : 0) +
                                (kind_ == FigureKind::graph ? graphToolsHeight : 0) +
                                (kind_ == FigureKind::candidates ? touchSize : 0);
    // A request for more stands in the middle, with its button right under it.
    if (isOfOneTest() && showsGroups(kind_) && !scene_.subject.frequencies())
      rest = rest.inset(0, std::max(0.0, (rest.height / 2) - 50));
    if (kind_ == FigureKind::table && !state_.enlarged) gridEditor(ui_, state_, rest);
    else
      rest.cutTop(
          figureView(ui_, scene_, kind_, {rest.x, rest.y, rest.width, std::max(0.0, rest.height - footerHeight)}));

    if (hasRings)
      text(ui_, "drag-hint", compose(Str::dragHint), rest.cutTop(hintHeight).inset(0, 4),
           {{12}, Ink::muted, Align::centre});
    if (lessonBeside) text(ui_, "curve-lesson", compose(Str::curveLesson), aside.inset(0, 26), {{15}, Ink::muted});
    else if (kind_ == FigureKind::curve)
      rest.cutTop(text(ui_, "curve-lesson", compose(Str::curveLesson), rest.inset(0, 6), {{13}, Ink::muted}) + 10);
    rowsUnderFigure(rest);
    if (footer) {
      const Rect row = rest.cutTop(touchSize - bottomPadding);
      button(ui_, {row.centre().x - (widthOf(*footer) / 2), row.y, widthOf(*footer), touchSize}, *footer);
    }

    if (state_.enlarged) {
      rest.cutTop(footer ? bottomPadding : 0);
      buttonRow(ui_, state_, downloadButtons(scene_, kind_), rest);
    }

    const double height = std::max(room.height, rest.y + bottomPadding + (isOfOneTest() ? 0 : 4) - room.y);
    ui_.closeCard({room.x, room.y, room.width, height});
    return height;
  }

private:
  bool isOfOneTest() const { return scene_.exhibit.view == View::test; }

  std::vector<Choice> choices() const {
    if (!isOfOneTest() || !scene_.subject.frequencies() || !showsGroups(kind_)) return {};
    if (kind_ == FigureKind::frequencies)
      return {displayChoice("icon-order", Str::iconOrder, {Str::byDisease, Str::byResult}, state_, &Display::icons)};
    return {displayChoice("tree-order", Str::treeOrder, {Str::diseaseFirst, Str::resultFirst}, state_, &Display::tree),
            displayChoice("tree-numbers", Str::treeNumbers, {Str::counts, Str::probabilities}, state_,
                          &Display::treeNumbers)};
  }

  void rowsUnderFigure(Rect& room) {
    if (kind_ == FigureKind::forest) methodRows(room);
    if (kind_ == FigureKind::candidates)
      checkboxes(ui_, room,
                 studySwitch("apparent", Str::showApparent, state_.document.study.derivation.showsApparent, state_,
                             [](Study& study) -> bool& { return study.derivation.showsApparent; }));
    if (kind_ == FigureKind::graph) graphTools(ui_, scene_, room);
    if (kind_ > FigureKind::graph && opensOneTest(state_) && !whyEmpty(kind_, scene_.exhibit))
      room.cutTop(text(ui_, id_ + "-hint", compose(Str::clueHint), room, {{12}, Ink::muted}));
  }

  void scaleRow(Rect& room) {
    Rect rows = room;
    rows.width = std::min(room.width, 420.0);
    field(ui_, scene_, Field::scale, rows);
    room.cutTop(rows.y - room.y);
  }

  void methodRows(Rect& room) {
    remark(ui_, "methods", compose(Str::intervalMethods), room);
    const Methods& methods = state_.document.study.methods;
    twoColumns(
        scene_, room,
        [&](Rect& column) {
          selectRow(ui_,
                    studyChoice("share-method", Str::shareMethod, {Str::methodExact, Str::methodWilson},
                                std::to_underlying(methods.shares), state_,
                                [](Study& study, std::size_t index) {
                                  study.methods.shares = static_cast<ShareMethod>(index);
                                }),
                    Str::shareMethod, Str::shareMethodGloss, column);
        },
        [&](Rect& column) {
          selectRow(ui_,
                    studyChoice("ratio-method", Str::ratioMethod,
                                {Str::methodAutomatic, Str::methodSimel, Str::methodKoopman},
                                std::to_underlying(methods.ratios), state_,
                                [](Study& study, std::size_t index) {
                                  study.methods.ratios = static_cast<RatioMethod>(index);
                                }),
                    Str::ratioMethod, Str::ratioMethodGloss, column);
        });
  }

  // Closing and enlarging share an id, so that the focus stays on the button and the page scrolls to it.
  Button sizeButton() const {
    const std::string id = id_ + "-size";
    if (state_.enlarged)
      return {
          .id = id, .label = say(Str::close), .action = action::Enlarge{}, .symbol = Symbol::close, .focusNext = id};
    return {.id = id,
            .label = say(Str::enlarge, {say(titleOf(kind_))}),
            .action = action::Enlarge{kind_},
            .symbol = Symbol::enlarge,
            .focusNext = id};
  }

  // The controls stand beside the title as far as they fit, and on rows of their own after that.
  void titleAndControls(Rect& room) {
    Rect row = room.cutTop(touchSize);
    const Rect corner = row.cutRight(touchSize - 10);
    const bool zooms = isOfOneTest() && kind_ == FigureKind::frequencies && scene_.subject.frequencies() &&
                       !scene_.subject.isConcealed();
    const Rect zoomRect = row.cutRight(zooms ? touchSize : 0);
    const double titleWidth = std::min(row.width, textWidth(say(titleOf(kind_)), titleFont) + 1);
    heading(ui_, id_ + "-title", titleOf(kind_), row.cutLeft(titleWidth), {titleFont},
            glossOf(kind_, scene_.exhibit.view));

    const std::vector<Choice> all = choices();
    double needed = 0;
    for (const Choice& choice : all) needed += widthOf(choice) + controlGap;
    const bool beside = needed <= row.width;
    const bool shareRow = needed - controlGap <= room.width;
    if (beside) row.cutLeft(row.width - needed + controlGap);
    else if (shareRow) row = room.cutTop(touchSize);
    for (const Choice& choice : all) {
      if (!beside && !shareRow) row = room.cutTop(touchSize);
      segments(ui_, beside || (shareRow && all.size() > 1) ? row.cutLeft(widthOf(choice)) : row, choice);
      row.cutLeft(controlGap);
    }
    if (zooms) button(ui_, zoomRect, zoomButton());
    button(ui_, {corner.x, corner.y, touchSize, touchSize}, sizeButton());
    room.cutTop(2);
  }

  Button zoomButton() const {
    const std::string label = say(state_.zoomed ? Str::zoomOut : Str::zoomIn);
    return {.id = "zoom",
            .label = label,
            .action = action::Enlarge{kind_, !state_.zoomed},
            .symbol = state_.zoomed ? Symbol::zoomOut : Symbol::zoomIn,
            .gloss = label,
            .focusNext = "zoom"};
  }

  // What the figure needs in order to show everyone.
  std::optional<Button> offer() const {
    if (!isOfOneTest() || formOf(scene_.subject.test().performance) >= Form::bands) return std::nullopt;
    if (showsGroups(kind_) && !scene_.subject.frequencies())
      return state_.embed.locks(Lock::test) ? std::nullopt : std::optional(askForMore());
    const auto population = kind_ == FigureKind::frequencies ? populationToOffer(scene_.subject) : std::nullopt;
    if (!population || state_.embed.locks(Lock::population)) return std::nullopt;
    return Button{.id = "use-population",
                  .label = say(Str::usePopulation, {countText(*population)}),
                  .action = action::Set{Field::population, *population},
                  .gloss = say(Str::emptiedGroup),
                  .focusNext = id_ + "-size"};
  }

  Button askForMore() const {
    const bool single = scene_.subject.isSingleRatio();
    Display display = state_.document.display;
    display.form = single ? Form::ratios : Form::accuracy;
    const Field missing = storedValue(state_.document, Field::lrPositive) ? Field::lrNegative : Field::lrPositive;
    return {.id = id_ + "-ask",
            .label = say(single ? Str::enterOtherRatio : Str::enterAccuracy),
            .action = action::SetDisplay{display},
            .focusNext = fieldId(single ? missing : Field::sensitivity)};
  }

  Ui& ui_;
  const Scene& scene_;
  const State& state_;
  FigureKind kind_;
  std::string id_;
};

} // namespace

std::string figureCardId(FigureKind kind) { return std::string(figureName(kind)) + "-card"; }

double figureCard(Ui& ui, const Scene& scene, FigureKind kind, const Rect& room) {
  return FigureCard(ui, scene, kind).layOut(room);
}

} // namespace bayeside
