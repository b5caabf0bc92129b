#include "core/lessons/progress.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "core/document/json_object.hpp"

namespace bayeside {

namespace {

constexpr std::size_t mostMarks = 10;

Progress readProgress(JsonObject& object) {
  object.version();
  Progress progress;
  for (std::size_t kind = 0; kind < kindWords.size(); ++kind)
    if (object.find(kindWords[kind])) progress.marks[kind] = object.prose(kindWords[kind]).substr(0, mostMarks);
  object.finish();
  return progress;
}

} // namespace

void Progress::record(QuestionKind kind, bool right) {
  std::string& latest = marks[std::to_underlying(kind)];
  latest.push_back(right ? '1' : '0');
  if (latest.size() > mostMarks) latest.erase(0, 1);
}

std::size_t Progress::rightIn(std::size_t kind) const {
  return static_cast<std::size_t>(std::ranges::count(marks[kind], '1'));
}

std::string progressJson(const Progress& progress) {
  Json json;
  json["version"] = formatVersion;
  for (std::size_t kind = 0; kind < kindWords.size(); ++kind)
    if (!progress.marks[kind].empty()) json[kindWords[kind]] = progress.marks[kind];
  return json.dump();
}

Expected<Progress> readProgressJson(std::string_view text) { return readJson(text, "progress", readProgress); }

} // namespace bayeside
