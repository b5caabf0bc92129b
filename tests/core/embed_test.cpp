#include <catch2/catch_test_macros.hpp>

#include "core/exports/exports.hpp"
#include "core/state/action.hpp"
#include "core/state/presenting.hpp"
#include "tests/support/examples.hpp"

using namespace bayeside;
using namespace bayeside::testing;

namespace {

State opened(std::vector<Parameter> link) {
  State state;
  apply(state, action::OpenLink{std::move(link), true});
  REQUIRE(state.linkError.value_or("") == "");
  return state;
}

std::string docsRow(EmbedOption option) {
  const EmbedSpec& spec = specOf(option);
  std::string words = spec.kind == EmbedSpec::Kind::text ? "Any text" : "";
  for (const std::string_view word : spec.words) words.append(words.empty() ? "`" : ", `").append(word).append("`");
  if (spec.kind == EmbedSpec::Kind::several) words = "`all`, `none`, or a list of " + words;
  const std::string standard = textOf({}, option);
  return "| `" + std::string(spec.key) + "` | " + say(spec.gloss) + " | " + words + " | " +
         (standard.empty() ? "None" : "`" + standard + "`") + " |\n";
}

} // namespace

TEST_CASE("Embed options survive a link") {
  Examples examples(21);
  for (int run = 0; run < 300; ++run) {
    const Embed embed = examples.embed();
    REQUIRE(readLink(writeLink(openingDocument(), embed)).value().embed == embed);
  }
}

TEST_CASE("A wrong embed option names itself and what is allowed") {
  CHECK(readLink({{"figures", "tree,pie"}}).error().message ==
        "figures=tree,pie: This must be one of: tree, frequencies, nomogram, curve, track, value, strategy, pairs, "
        "ranking, effects, next, table, scores, roc, study, joint, forest, significance, low-risk, candidates, "
        "network, influence, leads.");
}

// When this fails, paste the table that it prints into the manual.
TEST_CASE("The teachers' manual has the table of embed options") {
  std::string table;
  for (const EmbedOption option : allEmbedOptions) table += docsRow(option);
  INFO(table);
  const bool documented = fileText("docs/teachers.md").contains(table);
  CHECK(documented);
}

TEST_CASE("A locked input cannot be typed, dragged or undone") {
  State state;
  apply(state, action::Set{Field::sensitivity, 0.5});
  apply(state, action::OpenLink{{{"lock", "test,result"}}});
  for (const Action& action :
       std::initializer_list<Action>{action::Type{Field::sensitivity, "10"}, action::Slide{Field::lrPositive, 3},
                                     action::Choose{Option::result, 1}, action::Undo{}})
    apply(state, action);
  CHECK(state.document == openingDocument());
  apply(state, action::Set{Field::prior, 0.3});
  CHECK(state.document.scenario.prior.value() == 0.3);
}

TEST_CASE("A hidden answer is in no download or handout until it is asked for") {
  // 2,100 sick and 7,900 well give 1,533 true and 1,106 false positives, so 58%.
  State state = opened({{"prior", "0.21"}, {"sens", "0.73"}, {"spec", "0.86"}, {"answer", "hidden"}});
  const auto everything = [&] {
    return exportHandout(state) + exportCsv(state, FigureKind::frequencies) + summaryOf(state);
  };
  const auto giveaways = {"1,533", ",1533", "1,106", "2,639", "58%", "2,100", "7,900"};
  for (const char* giveaway : giveaways) CHECK_FALSE(everything().contains(giveaway));
  apply(state, action::Reveal{});
  for (const char* giveaway : giveaways) CHECK(everything().contains(giveaway));
}

TEST_CASE("The table leaves as CSV with plain numbers, and a name stays text") {
  const State state = opened({{"condition", "=1+1, \"x\""}});
  CHECK(exportCsv(state, FigureKind::frequencies) ==
        "Result,\"With =1+1, \"\"x\"\"\",\"Without =1+1, \"\"x\"\"\",All\r\n"
        "Positive,80,990,1070\r\nNegative,20,8910,8930\r\nAll,100,9900,10000\r\n");
}

TEST_CASE("A name or title stays text in the handout") {
  const std::string handout = exportHandout(opened({{"condition", "<img src=x>"}, {"title", "<script>"}}));
  CHECK(handout.contains("&lt;script&gt;"));
  CHECK_FALSE(handout.contains("<img"));
  CHECK_FALSE(handout.contains("<script"));
}

TEST_CASE("A presentation reveals the tree by level, and skips what the link or the test lacks") {
  CHECK(slidesOf({}).size() == 6);
  CHECK(slidesOf({})[1].treeLevels == 2);
  CHECK(slidesOf(opened({{"lr", "4"}})).size() == 2);
  State state = opened({{"figures", "curve"}});
  apply(state, action::Show{Screen::present});
  apply(state, action::Advance{1});
  CHECK(slidesOf(state)[state.slide].figure == FigureKind::curve);
}
