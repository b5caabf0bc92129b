// The library's calls on counts and patient files.

#include "web/bindings/study.hpp"

#include <emscripten/bind.h>

#include "core/document/requests_json.hpp"
#include "core/study/fisher.hpp"
#include "web/bindings/outcome.hpp"

namespace bayeside {

using emscripten::val;

val toJs(const Estimate& estimate) {
  constexpr std::array methods{"exact", "wilson", "log", "score", "log", "score", "logit", "newcombe", "delong"};
  val result = val::object();
  result.set("value", estimate.value);
  result.set("low", estimate.limits ? val(estimate.limits->low) : val::null());
  result.set("high", estimate.limits ? val(estimate.limits->high) : val::null());
  result.set("method", val(methods[std::to_underlying(estimate.method)]));
  return result;
}

namespace {

val accuracyOfJson(const std::string& json) {
  return outcome(readAccuracyRequest(json).transform([](const AccuracyRequest& request) {
    const auto& [counts, methods, prior] = request;
    val result = val::object();
    const auto set = [&](const char* key, const Measure& measure) {
      result.set(key, measure ? toJs(*measure) : val::null());
    };
    set("sensitivity", shareOf(counts, Groups::tp, Groups::sick, methods));
    set("specificity", shareOf(counts, Groups::tn, Groups::well, methods));
    set("ppv", prior ? predictiveValueOf(counts, Result::positive, *prior, methods)
                     : shareOf(counts, Groups::tp, Groups::positive, methods));
    set("npv", prior ? predictiveValueOf(counts, Result::negative, *prior, methods)
                     : shareOf(counts, Groups::tn, Groups::negative, methods));
    set("prevalence", shareOf(counts, Groups::sick, Groups::everyone, methods));
    set("lrPositive", ratioOf(counts, Result::positive, methods));
    set("lrNegative", ratioOf(counts, Result::negative, methods));
    set("oddsRatio", oddsRatioOf(counts, methods));
    set("accuracy", shareRight(counts, methods));
    set("youden", youdenOf(counts, methods));
    result.set("fisherP", fisherP(counts));
    return result;
  }));
}

val curveOf(const RocResult& result, Direction direction) {
  val curve = val::object();
  constexpr std::array lists{std::pair{"cutoff", &RocPoints::cutoffs},
                             std::pair{"sensitivity", &RocPoints::sensitivities},
                             std::pair{"specificity", &RocPoints::specificities}};
  for (const auto& [key, list] : lists) curve.set(key, val::global("Float64Array").new_(result.roc.pointCount()));
  std::size_t done = 0;
  forEachRocPoint(result.scores, direction, [&](const RocPoints& points) {
    for (const auto& [key, list] : lists)
      curve[key].call<void>("set", emscripten::typed_memory_view((points.*list).size(), (points.*list).data()), done);
    done += points.cutoffs.size();
  });
  return curve;
}

val rocToJs(const RocResult& result, const RocRequest& request) {
  const auto [sick, well] = result.roc.total();
  const CutPoint& youden = result.roc.youden();
  val best = val::object();
  best.set("cutoff", youden.midpoint());
  best.set("sensitivity", youden.positives.sick / sick);
  best.set("specificity", (well - youden.positives.well) / well);
  val all = val::object();
  all.set("sick", sick);
  all.set("well", well);
  all.set("skipped", result.skipped);
  all.set("auc", toJs(result.roc.area(request.confidence)));
  all.set("best", best);
  all.set("curve", curveOf(result, request.direction));
  return all;
}

val checkSize(double bytes) { return outcome(checkFileSize(bytes).transform(val::null)); }

} // namespace

val Patients::hold(PatientTable table) {
  table_ = std::move(table);
  const val columns = val::array();
  for (const Column& column : table_.columns) columns.call<void>("push", column.name);
  val result = val::object();
  result.set("columns", columns);
  result.set("rowCount", table_.rowCount);
  result.set("undecoded", table_.hasUndecoded);
  return result;
}

val Patients::finish() {
  return outcome(
      std::exchange(reader_, nullptr)->finish().transform([&](PatientTable table) { return hold(std::move(table)); }));
}

val Patients::column(const std::string& name) const {
  return outcome(table_.columnNamed(name).transform([&](std::size_t index) {
    val cells = val::array();
    for (const Block& block : table_.columns[index].blocks)
      forEachCell(block, [&](std::string_view cell) { cells.call<void>("push", std::string(cell)); });
    return cells;
  }));
}

val Patients::rocOfJson(const std::string& json) const {
  return outcome(readRocRequest(json).and_then([&](const RocRequest& request) {
    return roc(table_, request).transform([&](const RocResult& result) { return rocToJs(result, request); });
  }));
}

EMSCRIPTEN_BINDINGS(study) {
  emscripten::function("accuracy", accuracyOfJson);
  emscripten::function("checkFileSize", checkSize);
  emscripten::class_<Patients>("Patients")
      .constructor<>()
      .function("read", &Patients::read)
      .function("finish", &Patients::finish)
      .function("column", &Patients::column)
      .function("roc", &Patients::rocOfJson);
}

} // namespace bayeside
