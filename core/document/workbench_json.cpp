#include "core/document/json_object.hpp"

namespace bayeside {
namespace {

void forEachWorkbenchNumber(auto& workbench, const auto& visit) {
  visit(Field::alternatives, workbench.alternatives);
  visit(Field::classSick, workbench.counts.sick);
  visit(Field::classTotal, workbench.counts.total);
  visit(Field::stake, workbench.stake);
  visit(Field::against, workbench.against);
}

} // namespace

Workbench readWorkbench(JsonObject& object) {
  Workbench workbench{.estimates = object.text(Field::estimates), .agreed = object.numberIfAny(Field::agreed)};
  forEachWorkbenchChoice(workbench, [&]<typename T>(const char* key, Words words, T& value) {
    if (const auto index = object.choice(key, words)) value = static_cast<T>(*index);
  });
  forEachWorkbenchNumber(workbench,
                         [&](Field field, double& value) { value = object.numberIfAny(field).value_or(value); });
  for (JsonObject& move : object.objects("adjustments", mostAdjustments)) {
    workbench.adjustments.push_back({move.text(Field::reason), {move.number(Field::adjustment)}});
    move.finish();
  }
  object.finish();
  return workbench;
}

Json workbenchJson(const Workbench& workbench) {
  Json json = Json::object();
  forEachWorkbenchChoice(
      workbench, [&](const char* key, Words words, auto value) { json[key] = words[std::to_underlying(value)]; });
  forEachWorkbenchNumber(workbench, [&](Field field, double value) { put(json, field, value); });
  for (const Adjustment& adjustment : workbench.adjustments) {
    Json& move = json["adjustments"].emplace_back(Json::object());
    put(move, Field::reason, adjustment.reason);
    put(move, Field::adjustment, adjustment.ratio.value);
  }
  put(json, Field::estimates, workbench.estimates);
  put(json, Field::agreed, workbench.agreed);
  return json;
}

} // namespace bayeside
