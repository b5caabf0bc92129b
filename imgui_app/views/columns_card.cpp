#include <algorithm>
#include <cmath>

#include "core/base/unicode.hpp"
#include "core/probability/wording.hpp"
#include "imgui_app/views/screen_parts.hpp"
#include "imgui_app/views/study_rows.hpp"

namespace bayeside {
namespace {

constexpr std::size_t columnsAtFirst = 16;
constexpr std::size_t mostColumnsShown = 300;
constexpr double narrowestEntry = 300;
constexpr double entryGap = 24;
constexpr const char* moreId = "more-columns";

// Labels of the WHATWG Encoding Standard, in the order of Str::encodingNames.
constexpr std::array encodings{"utf-8",        "windows-1252", "macintosh",    "windows-1250", "windows-1251",
                               "windows-1253", "windows-1254", "windows-1255", "windows-1256", "shift_jis",
                               "gb18030",      "big5",         "euc-kr",       "utf-16le"};

std::string typeOf(const Profile& profile) {
  using enum CellValue::Kind;
  const auto& levels = profile.levels();
  if (profile.count(number) + profile.count(word) == 0) return say(Str::typeEmpty);
  if (isReadAsLevels(profile, ReadAs::numbers)) {
    std::vector<std::string> names;
    names.reserve(levels.size());
    for (const Level& level : levels) names.push_back(shortened(level.name, 14));
    return say(Str::typeCategories, {listText(names, 3)});
  }
  if (profile.holdsNumbers())
    return say(profile.count(word) > 0 ? Str::typeNumbersAndWords : Str::typeNumbers,
               {countText(profile.count(word)), fieldNumber(profile.lowest()), fieldNumber(profile.highest())});
  return levels.size() == 1 ? say(Str::typeOneValue, {shortened(levels.front().name, 20)}) : say(Str::typeText);
}

void entry(Ui& ui, const Cohort& cohort, std::size_t column, const Rect& rect) {
  const Profile& profile = cohort.profile(column);
  const std::string& name = cohort.table().columns[column].name;
  const std::size_t gaps = profile.count(CellValue::Kind::missing);
  const std::string missing = say(gaps > 0 ? Str::missingCount : Str::noneMissing, {countText(gaps)});
  const std::string type = typeOf(profile);
  const bool isDoubtful =
      !isReadAsLevels(profile, ReadAs::numbers) && profile.holdsNumbers() && profile.count(CellValue::Kind::word) > 0;
  ui.drawing.add(Line{{{rect.x, rect.y}, {rect.right(), rect.y}}, Ink::border});
  Rect room = rect.inset(0, 4);
  Rect upper = room.cutTop(19);
  const Font font{13, gaps > 0 ? Weight::strong : Weight::regular};
  ui.drawing.add(fittedLabel(missing, upper.cutRight(textWidth(missing, font) + 10),
                             {font, gaps > 0 ? Ink::text : Ink::muted, Align::right}));
  ui.drawing.add(fittedLabel(ellipsised(name, {14, Weight::strong}, upper.width), upper, {{14, Weight::strong}}));
  ui.drawing.add(fittedLabel(type, room, {{13}, isDoubtful ? Ink::alarm : Ink::muted}));
  ui.add({.id = "column-" + std::to_string(column),
          .rect = rect,
          .name = say(Str::errorAt, {name, say(Str::listed, {type, missing})})});
}

void encodingRows(Ui& ui, const State& state, const Cohort& cohort, Rect& room) {
  if (cohort.table().hasUndecoded)
    room.cutTop(text(ui, "undecoded", compose(Str::undecoded), room, {{14}, Ink::alarm}, Role::alert) + 4);
  std::vector<Wording> names;
  for (const std::string_view name : splitAtAny(patternOf(Str::encodingNames), "|"))
    names.emplace_back(std::string(name));
  Rect rows = room;
  rows.width = std::min(room.width, 340.0);
  selectRow(ui,
            {"encoding", Str::encoding, std::move(names), state.browsing.encoding,
             [](std::size_t index, const State& current) {
               return browsing(current, [&](Browsing& next) { next.encoding = index; });
             }},
            Str::encoding, Str::encodingGloss, rows);
  buttonRow(ui, state,
            {commandButton("read-again", Str::readAgain, Command::rereadPatients, encodings[state.browsing.encoding])},
            rows);
  room.cutTop(rows.y + 6 - room.y);
}

void entries(Ui& ui, const State& state, const Cohort& cohort, Rect& room) {
  const std::size_t all = cohort.table().columns.size();
  const bool showsMore = state.browsing.isToggled(moreId);
  const std::size_t shown = std::min(all, showsMore ? mostColumnsShown : columnsAtFirst);
  const double across = std::max(1.0, std::floor((room.width + entryGap) / (narrowestEntry + entryGap)));
  Rect row{};
  for (std::size_t column = 0; column < shown; ++column) {
    if (column % static_cast<std::size_t>(across) == 0) row = room.cutTop(touchSize);
    entry(ui, cohort, column, row.cutLeft(((room.width + entryGap) / across) - entryGap));
    row.cutLeft(entryGap);
  }
  room.cutTop(4);
  if (shown < all) remark(ui, "columns-not-shown", compose(Str::columnsNotShown, {countText(all - shown)}), room);
  if (all > columnsAtFirst)
    buttonRow(ui, state,
              {{.id = moreId,
                .label = say(showsMore ? Str::showFewerColumns : Str::showMoreColumns),
                .action = browsing(state, [](Browsing& next) { next.toggle(moreId); }),
                .look = Look::outlined}},
              room);
}

} // namespace

void columnsCard(Ui& ui, const Scene& scene, const Cohort& cohort, Rect& room) {
  titledCard(ui, scene, "columns", Str::columnsTitle, room, [&](Rect& inner) {
    // Most encodings take any bytes without complaint, so the choice stays until the letters look right.
    if (cohort.table().hasUndecoded || scene.state.browsing.encoding > 0) encodingRows(ui, scene.state, cohort, inner);
    if (const std::size_t notes = cohort.table().notes; notes > 0)
      remark(ui, "notes-skipped", compose(Str::notesSkipped, {countText(notes)}), inner);
    entries(ui, scene.state, cohort, inner);
  });
}

} // namespace bayeside
