#include "core/lessons/catalogue.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/unicode.hpp"
#include "core/document/choices.hpp"
#include "core/document/json_object.hpp"

namespace bayeside {

namespace {

constexpr std::size_t mostItems = 1000;

Document stateIn(JsonObject& object) {
  auto state = object.object("state");
  if (!state) object.fail("state", say(Str::missing));
  return state ? readDocument(*state) : openingDocument();
}

std::vector<Example> readExamples(JsonObject& all) {
  std::vector<Example> examples;
  for (JsonObject& group : all.objects("items", mostItems)) {
    const std::string idea = group.prose("idea");
    for (JsonObject& one : group.objects("examples", mostItems)) {
      examples.push_back({one.prose("id"), idea, one.prose("title"), one.prose("vignette"), one.prose("notice"),
                          one.prose("source"), one.choice("illustrative", switchWords) == 1U, stateIn(one)});
      one.finish();
    }
    group.finish();
  }
  return examples;
}

Question readStep(JsonObject& object) {
  Question step{.text = object.prose("ask"),
                .document = stateIn(object),
                .choices = object.proseList("choices", 6),
                .explanation = object.prose("then")};
  if (const Json* right = object.find("right"); right && right->is_number_unsigned())
    step.rightChoice = right->get<std::size_t>();
  if (!step.choices.empty()) {
    if (step.rightChoice >= step.choices.size())
      object.fail("right", say(Str::numberWithin, {"0", std::to_string(step.choices.size() - 1)}));
  } else if (auto asked = posteriorToAsk(step.document.scenario)) {
    step.numbers.push_back(std::move(*asked));
  } else {
    object.fail("state", asked.error());
  }
  object.finish();
  return step;
}

std::vector<Lesson> readLessons(JsonObject& all) {
  std::vector<Lesson> lessons;
  for (JsonObject& one : all.objects("items", mostItems)) {
    Lesson& lesson = lessons.emplace_back(one.prose("id"), one.prose("title"));
    for (JsonObject& step : one.objects("steps", mostItems)) lesson.steps.push_back(readStep(step));
    if (lesson.steps.empty()) one.fail("steps", say(Str::oneItemNeeded));
    one.finish();
  }
  return lessons;
}

Expected<std::vector<Example>> parseExamples() {
  constexpr std::string_view text =
#include "data/examples.inc"
      ;
  return readJson(text, "examples", readExamples);
}

Expected<std::vector<Lesson>> parseLessons() {
  constexpr std::string_view text =
#include "data/guided.inc"
      ;
  return readJson(text, "guided", readLessons);
}

template <typename T> const T* named(const std::vector<T>& all, std::string_view id) {
  const auto found = std::ranges::find(all, id, &T::id);
  return found == all.end() ? nullptr : &*found;
}

} // namespace

const std::vector<Example>& allExamples() {
  static const auto examples = parseExamples().value_or(std::vector<Example>{});
  return examples;
}

const std::vector<Lesson>& allLessons() {
  static const auto lessons = parseLessons().value_or(std::vector<Lesson>{});
  return lessons;
}

std::optional<Error> catalogueFault() {
  if (const auto examples = parseExamples(); !examples) return examples.error();
  if (const auto lessons = parseLessons(); !lessons) return lessons.error();
  return std::nullopt;
}

const Example* exampleNamed(std::string_view id) { return named(allExamples(), id); }
const Lesson* lessonNamed(std::string_view id) { return named(allLessons(), id); }

bool matches(const Example& example, std::string_view search) {
  std::string text;
  for (const std::string* part : {&example.idea, &example.title, &example.vignette, &example.notice, &example.source,
                                  &example.document.scenario.condition})
    text.append(asciiLowerCase(*part)).append(" ");
  return std::ranges::all_of(splitAtAny(search, " "),
                             [&](std::string_view word) { return text.contains(asciiLowerCase(word)); });
}

} // namespace bayeside
