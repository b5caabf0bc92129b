#include "core/diagnosis/differential.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/optionals.hpp"

namespace bayeside {

void Differential::setCell(std::size_t finding, Layer layer, std::size_t disease, Cell value) {
  std::vector<Cell>& cells = findings[finding].layers[std::to_underlying(layer)];
  cells.resize(diseases.size());
  cells[disease] = value;
  if (std::ranges::none_of(cells, hasValue)) cells.clear();
}

std::string diseaseName(const Differential& differential, std::size_t disease) {
  if (disease == differential.diseases.size()) return say(Str::somethingElse);
  return nameOrNumber(differential.diseases[disease].name, Str::numberedDisease, disease);
}

std::string findingName(const Differential& differential, std::size_t finding) {
  return nameOrNumber(differential.findings[finding].name, Str::numberedFinding, finding);
}

double priorLeft(const Differential& differential) {
  double total = 0;
  for (const Disease& disease : differential.diseases) total += disease.prior.value_or(0);
  // Thirds that were written with nine digits leave nothing.
  return std::abs(1 - total) <= 2e-9 ? 0 : 1 - total;
}

std::string fullDiseaseName(const Differential& differential, std::size_t disease) {
  const bool isNamed = disease < differential.diseases.size() && !differential.diseases[disease].name.empty();
  return isNamed ? differential.diseases[disease].name : diseaseName(differential, disease);
}

std::string fullFindingName(const Differential& differential, std::size_t finding) {
  const std::string& name = differential.findings[finding].name;
  return name.empty() ? findingName(differential, finding) : name;
}

} // namespace bayeside
