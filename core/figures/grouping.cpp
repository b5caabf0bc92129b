#include "core/figures/grouping.hpp"

#include <algorithm>

#include "core/explain/working.hpp"
#include "core/figures/figure.hpp"
#include "core/figures/paragraph.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {

Box denominatorFrame(const Rect& around, double radius) {
  constexpr double distance = 3.5;
  return {around.inset(-distance), radius + distance, Ink::none, Ink::text, 1.5};
}

double drawFractionKey(Drawing& drawing, const Case& subject, const Rect& room, TreeNumbers numbers, Align align) {
  Rect rest = room;
  const double sumHeight = drawParagraph(drawing, answerFraction(subject, numbers), rest, {{15}, Ink::text, align});
  // A result that cannot occur has no sum, and the ring round a lit cell above still needs its room.
  rest.cutTop(std::max(sumHeight, frameMargin));
  const RichText key = compose(Str::framed, {resultWord(subject.observed().groups)});
  rest.cutTop(drawParagraph(drawing, key, rest, {{12}, Ink::muted, align}));
  return rest.y - room.y;
}

std::string peopleTextWithin(double width, const Case& subject, Groups groups) {
  constexpr double million = 1e6;
  std::string text = subject.peopleText(groups);
  const auto& table = subject.frequencies();
  if (!table || subject.isConcealed() || table->people().of(groups) < million ||
      textWidth(text, {10, Weight::strong}) <= width)
    return text;
  return say(Str::aboutMillions, {numberText(table->people().of(groups) / million, 3)});
}

std::string partId(std::string_view prefix, Groups groups) {
  return std::string(prefix) + std::to_string(std::to_underlying(groups));
}

} // namespace bayeside
