#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include "imgui_app/app.hpp"
#include "imgui_app/paint/painter.hpp"
#include "tests/support/examples.hpp"

using namespace bayeside;
using namespace bayeside::testing;

namespace {

// scripts/build writes these.
std::array<std::string, 2> fontFiles() {
  return {fileText("build/fonts/regular.ttf"), fileText("build/fonts/strong.ttf")};
}

} // namespace

TEST_CASE("The core's glyph widths are those of the bundled font") {
  const Painter painter(fontFiles());
  int covered = 0;
  for (const Weight weight : {Weight::regular, Weight::strong}) {
    // 1,000 units to the em.
    ImFontBaked& font = *ImGui::GetIO().Fonts->Fonts[std::to_underlying(weight)]->GetFontBaked(130);
    for (char32_t character = U' '; character < 0x2300; ++character) {
      const auto code = static_cast<ImWchar>(character);
      if (!ImGui::GetIO().Fonts->Fonts[0]->IsGlyphInFont(code)) continue;
      CAPTURE(code);
      REQUIRE_THAT(font.GetCharAdvance(code), Catch::Matchers::WithinAbs(100 * advanceOf(character, weight), 0.01));
      ++covered;
    }
  }
  CHECK(covered > 1000);
}

TEST_CASE("The font has every character of the catalogue") {
  std::string catalogue = fileText("core/base/strings.en.inc");
  std::erase(catalogue, '\n');
  REQUIRE(catalogue.contains("≈"));
  CHECK(fontCovers(catalogue));
}

TEST_CASE("10,000 icons take a few dozen quads") {
  Painter painter(fontFiles());
  Drawing drawing;
  drawing.add(Icons{.origin = {0, 0}, .pitch = 2.5, .columns = 120, .count = 10'000});
  const int vertices =
      painter.paint(drawing, {.scale = 2, .width = 800, .height = 800}, Palette::light()).TotalVtxCount;
  CHECK(vertices > 0);
  CHECK(vertices < 4 * 60);
}

TEST_CASE("Any page can be painted, at any density") {
  Painter painter(fontFiles());
  Examples examples(12);
  for (int run = 0; run < 25; ++run) {
    App app;
    app.dispatch(action::OpenLink{writeLink(examples.document())});
    const double scale = examples.oneOf({1.0, 1.25, 2.0});
    const Frame& frame = app.layOut({.window = {1180, 820}, .pixelRatio = scale}, 0);
    REQUIRE(painter.paint(frame.ui.drawing, {.scale = scale, .width = 2400, .height = 4000}, Palette::dark())
                .TotalVtxCount > 2000);
  }
}
