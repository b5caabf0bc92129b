#include "core/state/address.hpp"

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/unicode.hpp"

namespace bayeside {

namespace {

bool isLearningKey(const Parameter& parameter) {
  constexpr auto keys =
      std::to_array<std::string_view>({"example", "lesson", "seed", "count", "kinds", "wording", "own"});
  return std::ranges::contains(keys, asciiLowerCase(parameter.key)) ||
         (asciiLowerCase(parameter.key) == "view" && asciiLowerCase(parameter.value) == "practice");
}

template <typename T> const T* takeNamed(LinkReader& reader, const char* key, const T* (*named)(std::string_view)) {
  const auto parameter = reader.take(key);
  const T* found = parameter ? named(asciiLowerCase(parameter->value)) : nullptr;
  if (parameter && !found)
    reader.fail(
        at(key, {.message = say(Str::noneOfThatName, {shortened(parameter->value, longestNameShown)})}).error());
  return found;
}

} // namespace

Expected<Address> readAddress(const std::vector<Parameter>& parameters) {
  std::vector<Parameter> learning;
  std::vector<Parameter> rest;
  for (const Parameter& parameter : parameters) (isLearningKey(parameter) ? learning : rest).push_back(parameter);
  LinkReader reader(learning);
  const Example* example = takeNamed(reader, "example", exampleNamed);
  auto content = readLink(rest, example ? example->document : openingDocument());
  if (!content) return std::unexpected(content.error());
  const bool beginsSet = reader.has("seed");
  Address address{std::move(*content), example,   takeNamed(reader, "lesson", lessonNamed),
                  readSet(reader),     beginsSet, reader.take("view").has_value()};
  return reader.finish().and_then([&] { return beginsSet ? checkSet(address.set) : Expected<void>{}; }).transform([&] {
    return std::move(address);
  });
}

std::vector<Parameter> writeAddress(const State& state, bool forSharing) {
  std::vector<Parameter> link;
  const auto append = [&](const std::vector<Parameter>& more) { link.insert(link.end(), more.begin(), more.end()); };
  const auto& exercise = state.exercise;
  if (exercise && exercise->lesson) link = {{"lesson", exercise->lesson->id}};
  else if (exercise) link = {{"view", "practice"}};
  else if (state.example && state.example->document == state.document) link = {{"example", state.example->id}};
  // Without an address, a reload opens the recent work, which can hold a larger network.
  else if (forSharing || state.embed != Embed{} || fitsInLink(*state.document.consultation.network))
    link = writeLink(state.document);
  if (exercise && !exercise->lesson) append(writeSet(exercise->set));
  else if (!forSharing && !state.desk.set.own.empty()) link.push_back({"own", ownQuestionsJson(state.desk.set.own)});
  append(writeEmbed(forSharing ? state.sharing : state.embed));
  return link;
}

} // namespace bayeside
