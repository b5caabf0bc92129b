#include "core/lessons/practice_set.hpp"

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/unicode.hpp"
#include "core/document/json_object.hpp"
#include "core/probability/wording.hpp"
#include <bit>

namespace bayeside {

namespace {

std::vector<OwnQuestion> readOwn(JsonObject& all) {
  std::vector<OwnQuestion> own;
  for (JsonObject& one : all.objects("questions", mostOwnQuestions)) {
    auto scenario = one.object("scenario");
    if (!scenario) one.fail("scenario", say(Str::missing));
    const auto checked =
        checkOwnQuestion(one.prose("vignette"), scenario ? readPageScenario(*scenario) : openingDocument().scenario);
    if (checked) own.push_back(*checked);
    else one.fail("", checked.error());
    one.finish();
  }
  all.finish();
  return own;
}

} // namespace

std::optional<QuestionKind> PracticeSet::kindAt(std::size_t index) const {
  if (index < own.size()) return std::nullopt;
  unsigned rest = kinds;
  for (std::size_t skipped = (index - own.size()) % static_cast<std::size_t>(std::popcount(kinds)); skipped > 0;
       --skipped)
    rest &= rest - 1;
  return static_cast<QuestionKind>(std::countr_zero(rest));
}

Question PracticeSet::question(std::size_t index) const {
  // Larger than any count, so that the sets of neighbouring seeds share no question.
  constexpr std::uint32_t stride = 100'003;
  if (const auto kind = kindAt(index))
    return seededQuestion((seed * stride) + static_cast<std::uint32_t>(index - own.size()), *kind, phrasing);
  return *ownQuestion(own[index].vignette, own[index].scenario);
}

Expected<std::size_t> readWhole(std::string_view typed, double largest) {
  const auto value = readCount(typed);
  if (value && *value >= 0 && *value <= largest && *value == std::floor(*value))
    return static_cast<std::size_t>(*value);
  return invalid(say(Str::wholeNumberExpected, {"0", countText(largest)}));
}

Expected<OwnQuestion> checkOwnQuestion(std::string_view vignette, const Scenario& scenario) {
  const std::string text = printableTable(vignette);
  if (characterCount(text) > longestVignette)
    return failure(ErrorCode::tooLarge,
                   say(Str::errorAt, {say(Str::vignette), say(Str::textTooLong, {countText(longestVignette)})}));
  return ownQuestion(text, scenario).transform([&](const Question& /*question*/) {
    return OwnQuestion{text, scenario};
  });
}

Expected<void> checkSet(const PracticeSet& set) {
  if (set.size() == 0) return invalid(say(Str::setIsEmpty));
  if (set.count > 0 && set.kinds == 0) return invalid(say(Str::setNeedsKinds));
  return {};
}

PracticeSet readSet(LinkReader& reader) {
  PracticeSet set;
  const auto whole = [&](const char* key, double largest, std::size_t otherwise) {
    const auto parameter = reader.take(key);
    const auto value = parameter ? readWhole(parameter->value, largest) : otherwise;
    if (!value) reader.fail(at(key, value.error()).error());
    return value.value_or(otherwise);
  };
  set.seed = static_cast<std::uint32_t>(whole("seed", largestSeed, set.seed));
  set.count = whole("count", mostSeededQuestions, set.count);
  set.kinds = reader.several("kinds", kindWords).value_or(set.kinds);
  set.phrasing = static_cast<Phrasing>(reader.choice("wording", phrasingWords).value_or(0));
  if (const auto parameter = reader.take("own")) {
    if (auto own = readJson(parameter->value, "own", readOwn)) set.own = std::move(*own);
    else reader.fail(own.error());
  }
  return set;
}

std::string ownQuestionsJson(const std::vector<OwnQuestion>& own) {
  Json json;
  for (const OwnQuestion& one : own) {
    Json& entry = json["questions"].emplace_back();
    entry["vignette"] = one.vignette;
    entry["scenario"] = scenarioJson(one.scenario);
  }
  return json.dump();
}

std::vector<Parameter> writeSet(const PracticeSet& set) {
  std::vector<Parameter> link{{"seed", std::to_string(set.seed)}, {"count", std::to_string(set.count)}};
  std::string kinds;
  for (std::size_t kind = 0; kind < kindWords.size(); ++kind)
    if (((set.kinds >> kind) & 1U) != 0) kinds.append(kinds.empty() ? "" : ",").append(kindWords[kind]);
  // Named even if all, since a later release may have more.
  link.push_back({"kinds", kinds.empty() ? "none" : kinds});
  if (set.phrasing != Phrasing::probabilities)
    link.push_back({"wording", std::string(phrasingWords[std::to_underlying(set.phrasing)])});
  if (!set.own.empty()) link.push_back({"own", ownQuestionsJson(set.own)});
  return link;
}

} // namespace bayeside
