#include <algorithm>
#include <cmath>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include "core/figures/arcs.hpp"
#include "core/figures/icon_array.hpp"
#include "core/figures/svg.hpp"
#include "tests/support/examples.hpp"
#include "tests/support/legibility.hpp"

using namespace bayeside;
using namespace bayeside::testing;
using Catch::Matchers::WithinAbs;

namespace {

template <typename Shape> std::vector<Shape> shapesFor(const Figure& figure, Groups groups) {
  std::vector<Shape> shapes;
  for (const Mark& mark : figure.drawing.marks)
    if (const auto* shape = std::get_if<Shape>(&mark.shape); shape && mark.groups == groups) shapes.push_back(*shape);
  return shapes;
}

// The number in the area that stands for these people.
std::string numberIn(const Figure& figure, Groups groups) {
  const Rect area = std::ranges::find(figure.parts, groups, &Part::groups)->rect;
  std::string number;
  for (const Label& label : shapesFor<Label>(figure, groups))
    if (area.contains(label.bounds()) && label.font.weight == Weight::strong)
      number += (number.empty() ? "" : " ") + label.text;
  return number;
}

Scenario everydayScenario(Examples& examples) {
  const auto share = [&] { return examples.uniform(0.001, 0.999); };
  return scenarioOf(share(), accuracy(share(), share()), examples.oneOf({Result::positive, Result::negative}),
                    examples.oneOf({100.0, 2500.0, 10'000.0, 1e6}));
}

} // namespace

TEST_CASE("No label overlaps anything or leaves its box, at any size or value") {
  const auto kind = GENERATE(FigureKind::tree, FigureKind::frequencies, FigureKind::nomogram, FigureKind::curve);
  Examples examples(7);
  for (int run = 0; run < 1500; ++run) {
    const Document document = examples.document();
    const double narrowest = kind == FigureKind::nomogram ? narrowestNomogram : narrowestFigure;
    const double width = examples.oneIn(4) ? narrowest : examples.uniform(narrowest, examples.oneOf({500.0, 1600.0}));
    const Size room{width, examples.uniform(100, 900)};
    const Case pinned(document.pinned.value_or(document.scenario));
    const Figure figure = drawFigure(kind, Case(document.scenario),
                                     {.room = room,
                                      .display = document.display,
                                      .pinned = document.pinned ? &pinned : nullptr,
                                      .zoomed = examples.oneIn(8),
                                      .pixelRatio = examples.oneOf({1.0, 1.25, 2.0, 3.0})});
    CAPTURE(figureName(kind), describe(document), room.width, room.height);
    REQUIRE(legibilityFault(figure.drawing, figure.size) == "");
  }
}

TEST_CASE("The tree, the table, the icons and the nomogram agree") {
  Examples examples(8);
  for (int run = 0; run < 300; ++run) {
    const Case subject(everydayScenario(examples));
    const FigureOptions options{.room = {700, 500},
                                .display = {.tree = examples.oneOf({Split::byDisease, Split::byResult})}};
    const Figure tree = drawFigure(FigureKind::tree, subject, options);
    const Figure table = drawFigure(FigureKind::frequencies, subject, options);
    const Frequencies& frequencies = subject.frequencies().value();
    double icons = 0;
    for (const Groups group : fourGroups) {
      REQUIRE(numberIn(tree, group) == subject.peopleText(group));
      REQUIRE(numberIn(table, group) == subject.peopleText(group));
      for (const Icons& block : shapesFor<Icons>(table, group)) {
        icons += block.count;
        if (frequencies.population() <= mostIcons) REQUIRE(block.count == frequencies.people().of(group));
      }
    }
    REQUIRE(icons == std::min(frequencies.population(), mostIcons));

    // Read the answer off the nomogram with a ruler: the post-test scale mirrors the pre-test one.
    const Figure nomogram = drawFigure(FigureKind::nomogram, subject, options);
    const Groups withResult = subject.observed().groups;
    const Handle& scale = nomogram.handles.front();
    const double decades =
        (scale.yOfOne - shapesFor<Line>(nomogram, withResult).at(0).points.at(2).y) / scale.pixelsPerDecade;
    const Outcomes& expected = frequencies.expected();
    REQUIRE_THAT(
        decades,
        WithinAbs(std::log10(expected.of(withResult & Groups::sick) / expected.of(withResult & Groups::well)), 1e-9));
  }
}

TEST_CASE("The nomogram's three points are collinear, however far its scales must extend") {
  Examples examples(9);
  for (int run = 0; run < 1000; ++run) {
    const Case subject(examples.scenario());
    const Figure figure =
        drawFigure(FigureKind::nomogram, subject, {.room = {examples.uniform(220, 900), examples.uniform(300, 900)}});
    for (const Branch& branch : subject.branches()) {
      const auto& posterior = branch.posterior;
      if (!posterior || posterior->isCertain() || std::abs(posterior->log10Odds()) > 300) continue;
      const auto lines = shapesFor<Line>(figure, branch.groups);
      const auto points = std::ranges::find(lines, 3U, [](const Line& line) { return line.points.size(); })->points;
      REQUIRE_THAT(points[1].x, WithinAbs((points[0].x + points[2].x) / 2, 1e-9));
      REQUIRE_THAT(points[1].y, WithinAbs((points[0].y + points[2].y) / 2, 1e-6));
    }
  }
}

TEST_CASE("An infinite ratio is shown as such, and a pinned case has its own line") {
  const Case pinned(scenarioOf(0.001, accuracy(0.99, 0.99)));
  const Figure figure = drawFigure(FigureKind::nomogram, Case(scenarioOf(0.2, accuracy(0.6, 1))),
                                   {.room = {300, 500}, .pinned = &pinned});
  for (const char* text : {"∞", "100%", "9.0%", "pinned"}) CHECK(hasLabel(figure.drawing, text));
}

TEST_CASE("With a single ratio the tree and the table ask for the other, and the nomogram works") {
  const Case subject(scenarioOf(0.35, SingleRatio{{21}}));
  CHECK(drawFigure(FigureKind::tree, subject, {.room = {500, 300}}).description.contains("other ratio"));
  CHECK(drawFigure(FigureKind::frequencies, subject, {.room = {500, 300}}).description.contains("other ratio"));
  CHECK(hasLabel(drawFigure(FigureKind::nomogram, subject, {.room = {300, 500}}).drawing, "92%"));
}

TEST_CASE("The backward tree branches on the predictive values, and its leaves are the same path probabilities") {
  const Display display{.tree = Split::byResult, .treeNumbers = TreeNumbers::probabilities};
  const Figure tree = drawFigure(FigureKind::tree, Case(scenarioOf(0.01, accuracy(0.9, 0.9))),
                                 {.room = {700, 300}, .display = display});
  for (const char* text : {"10.8%", "89.2%", "8.3%", "91.7%", "0.11%", "99.89%"}) CHECK(hasLabel(tree.drawing, text));
  CHECK(numberIn(tree, Groups::tp) == "0.9%");
  CHECK(numberIn(tree, Groups::tn) == "89.1%");
}

TEST_CASE("Above 10,000 people the figure says what an icon stands for, and zooming makes the icons people") {
  const Case subject(scenarioOf(0.01, accuracy(0.8, 0.9), Result::positive, 1e6));
  const Figure figure = drawFigure(FigureKind::frequencies, subject, {.room = {700, 400}, .zoomed = true});
  CHECK(figure.description.contains("Each icon is 100 people."));
  CHECK(shapesFor<Icons>(figure, Groups::fn).at(0).shape == IconShape::person);
}

TEST_CASE("A name stays text in SVG") {
  Scenario scenario = scenarioOf(0.01, accuracy(0.8, 0.9));
  scenario.condition = "<script>&\x01</script>";
  const std::string svg = svgOf(scenario, FigureKind::tree).value();
  CHECK(svg.contains("&lt;script&gt;&amp; &lt;/script&gt;"));
  CHECK_FALSE(svg.contains("<script"));
}

TEST_CASE("An arc along the top row bows down into the picture, whichever way it points") {
  const std::vector<Rect> cards{{0, 0, 100, 40}, {150, 0, 100, 40}, {300, 0, 100, 40}, {150, 300, 100, 40}};
  for (const std::size_t from : {0U, 2U}) {
    Drawing drawing;
    drawArc(drawing, cards[from], cards[2 - from], cards, {});
    const auto& points = std::get<Line>(drawing.marks.back().shape).points;
    CHECK(points[points.size() / 2].y > 40);
  }
}
