#include "core/document/json_object.hpp"
#include "core/study/profile.hpp"

namespace bayeside {
namespace {

constexpr auto sourceWords = std::to_array<std::string_view>({"table", "file", "curves"});
constexpr auto readAsWords =
    std::to_array<std::string_view>({"numbers", "numbers-without-words", "categories", "numbers-and-limits"});
constexpr auto shareMethodWords = std::to_array<std::string_view>({"exact", "wilson"});
constexpr auto ratioMethodWords = std::to_array<std::string_view>({"auto", "log", "score"});

void forEachCount(auto& counts, const auto& visit) {
  visit(Field::studyTp, counts.tp);
  visit(Field::studyFp, counts.fp);
  visit(Field::studyFn, counts.fn);
  visit(Field::studyTn, counts.tn);
}

void forEachCurveNumber(auto& curves, const auto& visit) {
  visit(Field::sickMean, curves.bells.sick.mean);
  visit(Field::sickSpread, curves.bells.sick.spread);
  visit(Field::wellMean, curves.bells.well.mean);
  visit(Field::wellSpread, curves.bells.well.spread);
  visit(Field::simulatedPatients, curves.patients);
  visit(Field::simulationSeed, curves.seed);
}

std::string proseIfAny(JsonObject& object, std::string_view key) { return object.find(key) ? object.prose(key) : ""; }

Cutoffs readCutoffs(JsonObject& object) {
  Cutoffs cutoffs;
  for (const Cell& cell : object.cells(Field::cutoff, mostCutoffs)) {
    if (cell) cutoffs.values.push_back(*cell);
    else object.fail(specOf(Field::cutoff).jsonKey, say(Str::numberExpected));
  }
  cutoffs.prespecified = object.choice("prespecified", switchWords) == 1U && !cutoffs.values.empty();
  return cutoffs;
}

void write(Json& json, const Cutoffs& cutoffs) {
  for (const double value : cutoffs.values) json[specOf(Field::cutoff).jsonKey].push_back(numberJson(value));
  if (cutoffs.prespecified) json["prespecified"] = true;
}

FindingPick readPick(JsonObject& file, std::string_view key) {
  auto object = file.object(key);
  if (!object) return {};
  FindingPick pick{object->prose("column"), static_cast<ReadAs>(object->choice("readAs", readAsWords).value_or(0)),
                   std::nullopt, proseIfAny(*object, "positive"), readCutoffs(*object)};
  if (const auto direction = object->choice("direction", directionWords))
    pick.direction = static_cast<Direction>(*direction);
  object->finish();
  return pick;
}

void write(Json& file, const char* key, const FindingPick& pick) {
  if (pick == FindingPick{}) return;
  Json& json = file[key];
  json["column"] = pick.column;
  if (pick.readAs != ReadAs::numbers) json["readAs"] = readAsWords[std::to_underlying(pick.readAs)];
  if (pick.direction) json["direction"] = directionWords[std::to_underlying(*pick.direction)];
  if (!pick.positive.empty()) json["positive"] = pick.positive;
  write(json, pick.cutoffs);
}

} // namespace

std::optional<Outcomes> readCounts(JsonObject& owner) {
  auto object = owner.object("counts");
  if (!object) return std::nullopt;
  Outcomes counts;
  forEachCount(counts, [&](Field field, double& count) { count = object->number(field); });
  object->finish();
  return counts;
}

void readMethods(JsonObject& object, Methods& methods) {
  methods.shares = static_cast<ShareMethod>(object.choice("interval", shareMethodWords).value_or(0));
  methods.ratios = static_cast<RatioMethod>(object.choice("ratioInterval", ratioMethodWords).value_or(0));
}

Study readStudy(JsonObject& object) {
  Study study;
  study.source = static_cast<StudySource>(object.choice("source", sourceWords).value_or(0));
  study.counts = readCounts(object).value_or(study.counts);
  study.name = object.text(Field::studyName);
  readMethods(object, study.methods);
  study.scale = object.numberIfAny(Field::scale).value_or(study.scale);
  study.missCost = object.numberIfAny(Field::missCost).value_or(study.missCost);
  study.result = static_cast<Result>(static_cast<int>(object.numberIfAny(Field::studyResult).value_or(0)));
  if (auto curves = object.object("curves")) {
    forEachCurveNumber(study.curves,
                       [&](Field field, double& value) { value = curves->numberIfAny(field).value_or(value); });
    study.curves.cutoffs = readCutoffs(*curves);
    curves->finish();
  }
  if (auto file = object.object("file")) {
    study.picks = {file->prose("truth"), file->proseList("positive", mostLevels),
                   file->proseList("negative", mostLevels), readPick(*file, "finding"), readPick(*file, "second")};
    study.usesExample = file->choice("example", switchWords) == 1U;
    file->finish();
  }
  if (auto learning = object.object("learn")) study.derivation = readDerivation(*learning);
  object.finish();
  return study;
}

Json studyJson(const Study& study) {
  const Study usual;
  Json json;
  json["source"] = sourceWords[std::to_underlying(study.source)];
  if (study.source == StudySource::table || study.counts != usual.counts)
    forEachCount(study.counts, [&](Field field, double count) { put(json["counts"], field, count); });
  put(json, Field::studyName, study.name);
  if (study.methods != usual.methods) {
    json["interval"] = shareMethodWords[std::to_underlying(study.methods.shares)];
    json["ratioInterval"] = ratioMethodWords[std::to_underlying(study.methods.ratios)];
  }
  if (study.scale != usual.scale) put(json, Field::scale, study.scale);
  if (study.missCost != usual.missCost) put(json, Field::missCost, study.missCost);
  if (study.result != usual.result) put(json, Field::studyResult, std::to_underlying(study.result));
  if (study.source == StudySource::curves || study.curves != usual.curves) {
    forEachCurveNumber(study.curves, [&](Field field, double value) { put(json["curves"], field, value); });
    write(json["curves"], study.curves.cutoffs);
  }
  if (const Picks& picks = study.picks; picks != usual.picks || study.usesExample) {
    Json& file = json["file"];
    file["truth"] = picks.reference;
    file["positive"] = picks.sick;
    file["negative"] = picks.well;
    write(file, "finding", picks.finding);
    write(file, "second", picks.second);
    if (study.usesExample) file["example"] = true;
  }
  if (study.derivation != usual.derivation) json["learn"] = derivationJson(study.derivation);
  return json;
}

} // namespace bayeside
