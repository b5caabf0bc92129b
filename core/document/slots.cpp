#include "core/document/slots.hpp"

#include "core/diagnosis/dependence.hpp"
#include "core/document/network_slots.hpp"
#include "core/learning/bands.hpp"

namespace bayeside {
namespace {

auto& bandIn(auto& document, Slot slot) {
  return std::get_if<Bands>(&document.scenario.tests[slot.row].performance)->bands[slot.column];
}

template <typename Alternative> auto* memberOf(auto* holder, double Alternative::* member) {
  auto* alternative = std::get_if<Alternative>(holder);
  return alternative ? &(alternative->*member) : nullptr;
}

// For the fields that are a plain number. Null for the others, and where the document has no place for this one.
auto* numberAtSlot(auto& document, Slot slot) {
  auto& scenario = document.scenario;
  auto& workbench = document.workbench;
  auto& study = document.study;
  using Pointer = decltype(&scenario.population);
  const auto covariance = [&](double ByStatus::* status) -> Pointer {
    auto& tie = scenario.tests[slot.row].tie;
    return tie && tie->kind == Tie::Kind::covaries ? &(tie->covariance.*status) : nullptr;
  };
  switch (slot.field) {
  case Field::population: return &scenario.population;
  case Field::bandSick: return &bandIn(document, slot).sick;
  case Field::bandWell: return &bandIn(document, slot).well;
  case Field::bandRatio: return &bandIn(document, slot).ratio.value;
  case Field::covarianceSick: return covariance(&ByStatus::sick);
  case Field::covarianceWell: return covariance(&ByStatus::well);
  case Field::testThreshold: return memberOf(&scenario.thresholds, &Thresholds::test);
  case Field::treatThreshold: return memberOf(&scenario.thresholds, &Thresholds::treat);
  case Field::benefit: return memberOf(&scenario.thresholds, &Stakes::benefit);
  case Field::harm: return memberOf(&scenario.thresholds, &Stakes::harm);
  case Field::testHarm: return memberOf(&scenario.thresholds, &Stakes::testHarm);
  case Field::alternatives: return &workbench.alternatives;
  case Field::classSick: return &workbench.counts.sick;
  case Field::classTotal: return &workbench.counts.total;
  case Field::adjustment: return &workbench.adjustments[slot.row].ratio.value;
  case Field::stake: return &workbench.stake;
  case Field::against: return &workbench.against;
  case Field::studyTp: return &study.counts.tp;
  case Field::studyFp: return &study.counts.fp;
  case Field::studyFn: return &study.counts.fn;
  case Field::studyTn: return &study.counts.tn;
  case Field::sickMean: return &study.curves.bells.sick.mean;
  case Field::sickSpread: return &study.curves.bells.sick.spread;
  case Field::wellMean: return &study.curves.bells.well.mean;
  case Field::wellSpread: return &study.curves.bells.well.spread;
  case Field::simulatedPatients: return &study.curves.patients;
  case Field::missCost: return &study.missCost;
  case Field::scale: return &study.scale;
  default: return Pointer{};
  }
}

auto* cellIn(auto& document, Slot slot) {
  switch (slot.field) {
  case Field::cost: return &document.scenario.tests[slot.row].cost;
  case Field::agreed: return &document.workbench.agreed;
  case Field::diseasePrior: return &document.differential.diseases[slot.row].prior;
  case Field::diseaseThreshold: return &document.differential.diseases[slot.row].threshold;
  case Field::otherGiven: return &document.differential.findings[slot.row].other;
  default: return decltype(&document.workbench.agreed){};
  }
}

auto* cutoffsIn(auto& document, Field field) {
  if (field == Field::cutoff) return &document.study.cutoffs();
  if (field == Field::lowRisk) return &document.study.derivation.lowRisk;
  return field == Field::secondCutoff ? &document.study.picks.second.cutoffs : nullptr;
}

auto& bandingsIn(auto& document) { return document.study.derivation.recipe.bandings; }

auto& textIn(auto& document, Slot slot) {
  switch (slot.field) {
  case Field::testName: return document.scenario.tests[slot.row].name;
  case Field::bandName: return bandIn(document, slot).name;
  case Field::reason: return document.workbench.adjustments[slot.row].reason;
  case Field::estimates: return document.workbench.estimates;
  case Field::studyName: return document.study.name;
  case Field::diseaseName: return document.differential.diseases[slot.row].name;
  case Field::findingName: return document.differential.findings[slot.row].name;
  default: return document.scenario.condition;
  }
}

bool isInGrid(Field field) { return specOf(field).columns == List::diseases; }
bool isJoint(Field field) { return field == Field::jointSick || field == Field::jointWell; }
bool isRange(Field field) { return field == Field::rangeLow || field == Field::rangeHigh; }

Layer layerOf(Field field) {
  return field == Field::given ? Layer::given : (field == Field::cellPositive ? Layer::lrPositive : Layer::lrNegative);
}

} // namespace

std::size_t sizeOf(const Document& document, List list, std::size_t owner) {
  switch (list) {
  case List::tests: return document.scenario.tests.size();
  case List::adjustments: return document.workbench.adjustments.size();
  case List::diseases: return document.differential.diseases.size();
  case List::findings: return document.differential.findings.size();
  case List::cutoffs: return std::max<std::size_t>(1, document.study.cutoffs().values.size());
  case List::none: return 1;
  case List::bands: break;
  }
  const auto* banded = owner < document.scenario.tests.size()
                           ? std::get_if<Bands>(&document.scenario.tests[owner].performance)
                           : nullptr;
  return banded ? banded->bands.size() : 0;
}

bool exists(const Document& document, Slot slot) {
  if (isInNetwork(slot.field)) return exists(*document.consultation.network, slot);
  if (slot.field == Field::cutPoints) return slot.row < bandingsIn(document).size();
  const FieldSpec& spec = specOf(slot.field);
  if (slot.row >= sizeOf(document, spec.rows)) return false;
  if (isJoint(slot.field)) return document.scenario.tests[slot.row].isTied(Tie::Kind::covaries);
  if (slot.column >= sizeOf(document, spec.columns, slot.row)) return false;
  if (isRange(slot.field)) return std::holds_alternative<Interval>(document.scenario.priorSpread);
  if (spec.columns == List::bands && spec.kind != FieldKind::name)
    return (slot.field == Field::bandRatio) ==
           (formOf(document.scenario.tests[slot.row].performance) == Form::bandRatios);
  return !isInWorkup(slot.field) || holdsText(slot.field) || mayBeBlank(slot.field) ||
         numberAtSlot(document, slot) != nullptr;
}

std::optional<double> storedValue(const Document& document, Slot slot) {
  const Scenario& scenario = document.scenario;
  if (isInNetwork(slot.field))
    return holdsText(slot.field) ? Cell() : storedValue(*document.consultation.network, slot);
  if (slot.field == Field::prior) return scenario.prior.value();
  if (const double* number = numberAtSlot(document, slot)) return *number;
  if (const Cell* cell = cellIn(document, slot)) return *cell;
  if (const Cutoffs* cutoffs = cutoffsIn(document, slot.field))
    return cutoffs->values.empty() ? Cell() : cutoffs->values[slot.row];
  if (isInGrid(slot.field)) return document.differential.findings[slot.row].cell(layerOf(slot.field), slot.column);
  if (formWith(slot.field)) return valueOf(scenario.tests[slot.row], slot.field);
  if (const auto* range = std::get_if<Interval>(&scenario.priorSpread); range && isRange(slot.field))
    return (slot.field == Field::rangeLow ? range->low : range->high).value();
  const auto counts = isJoint(slot.field) ? jointCountsOf(scenario, slot.row) : std::nullopt;
  if (!counts) return std::nullopt;
  return slot.field == Field::jointSick ? (*counts)[slot.column].sick : (*counts)[slot.column].well;
}

std::string storedText(const Document& document, Slot slot) {
  if (slot.field == Field::cutPoints) return cutsText(bandingsIn(document)[slot.row].cuts);
  return isInNetwork(slot.field) ? storedText(*document.consultation.network, slot) : textIn(document, slot);
}

Expected<void> storeText(Document& document, Slot slot, std::string text) {
  if (isInNetwork(slot.field)) return storeText(document.consultation.network.edit(), slot, std::move(text));
  if (slot.field == Field::cutPoints)
    return (text.empty() ? std::vector<double>{} : readCuts(text)).transform([&](std::vector<double> cuts) {
      bandingsIn(document)[slot.row].cuts = std::move(cuts);
    });
  textIn(document, slot) = std::move(text);
  return {};
}

std::vector<Slot> bundleOf(const Document& document, Slot slot) {
  if (isInNetwork(slot.field)) return bundleOf(*document.consultation.network, slot);
  std::vector<Slot> bundle;
  if (const auto form = formWith(slot.field))
    for (const Field field : fieldsOf(*form)) bundle.emplace_back(field, slot.row);
  for (std::size_t index = 0; isJoint(slot.field) && index < 8; ++index)
    bundle.emplace_back(index % 2 == 0 ? Field::jointSick : Field::jointWell, slot.row, index / 2);
  if (bundle.empty()) bundle.push_back(slot);
  return bundle;
}

Expected<void> store(Document& document, Slot slot, std::span<const double> values) {
  if (isInNetwork(slot.field)) return store(document.consultation.network.edit(), slot, values);
  Scenario& scenario = document.scenario;
  if (const auto form = formWith(slot.field))
    return makePerformance(*form, values).transform([&](Performance performance) {
      setPerformance(scenario.tests[slot.row], std::move(performance));
    });
  if (isJoint(slot.field))
    return setJointCounts(
        scenario, slot.row,
        {{{values[0], values[1]}, {values[2], values[3]}, {values[4], values[5]}, {values[6], values[7]}}});
  const Cell value = values.empty() ? Cell() : values.front();
  if (Cell* cell = cellIn(document, slot)) {
    *cell = value;
  } else if (Cutoffs* cutoffs = cutoffsIn(document, slot.field)) {
    cutoffs->prespecified = cutoffs->prespecified && storedValue(document, slot) == value;
    if (cutoffs->values.empty()) cutoffs->values.emplace_back();
    cutoffs->values[slot.row] = values.front();
  } else if (isInGrid(slot.field)) {
    document.differential.setCell(slot.row, layerOf(slot.field), slot.column, value);
  } else if (double* number = numberAtSlot(document, slot)) {
    *number = values.front();
  } else if (auto* range = std::get_if<Interval>(&scenario.priorSpread); range && isRange(slot.field)) {
    (slot.field == Field::rangeLow ? range->low : range->high) = Probability(values.front());
  } else if (scenario.prior.value() != values.front()) {
    scenario.prior = Probability(values.front());
    // The counts were those of another figure.
    if (std::holds_alternative<PriorCounts>(scenario.priorSpread)) scenario.priorSpread = {};
  }
  return {};
}

std::string jointCellName(const Scenario& scenario, std::size_t holder, std::size_t cell) {
  if (cell == 0 || cell == 3) return say(cell == 0 ? Str::bothPositive : Str::bothNegative);
  const std::size_t other = scenario.tests[holder].tie.value_or(Tie{}).other;
  return say(Str::onlyPositive, {testName(scenario, cell == 1 ? std::min(holder, other) : std::max(holder, other))});
}

std::string labelOf(const Document& document, Slot slot) {
  if (isInNetwork(slot.field)) return labelOf(*document.consultation.network, slot);
  const FieldSpec& spec = specOf(slot.field);
  const Differential& differential = document.differential;
  std::string label = say(spec.label);
  const auto of = [&](const std::string& place) { return say(Str::labelFor, {label, place}); };
  const auto numbered = [&](std::size_t index) { return say(Str::summaryValue, {label, std::to_string(index + 1)}); };
  if (slot.field == Field::cutPoints) return of(bandingsIn(document)[slot.row].column);
  if (isJoint(slot.field)) return of(jointCellName(document.scenario, slot.row, slot.column));
  if (spec.columns == List::bands)
    return spec.kind == FieldKind::name
               ? numbered(slot.column)
               : of(resultName(document.scenario.tests[slot.row], static_cast<Result>(slot.column)));
  if (spec.rows == List::cutoffs) return sizeOf(document, spec.rows) > 1 ? numbered(slot.row) : label;
  if (spec.rows == List::none || spec.rows == List::tests) return label;
  if (spec.kind == FieldKind::name || spec.rows == List::adjustments) return numbered(slot.row);
  if (spec.rows == List::diseases) return of(diseaseName(differential, slot.row));
  const std::string finding = findingName(differential, slot.row);
  label = spec.kind == FieldKind::ratio ? say(Str::summaryValue, {finding, label}) : finding;
  return of(diseaseName(differential, slot.field == Field::otherGiven ? differential.diseases.size() : slot.column));
}

} // namespace bayeside
