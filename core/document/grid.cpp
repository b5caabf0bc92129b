#include "core/document/grid.hpp"

#include <array>
#include <optional>

namespace bayeside {

std::optional<Slot> slotAt(const Differential& differential, GridPlace place) {
  const bool isFinding = place.row >= rowsAboveFindings;
  const std::size_t finding = place.row - rowsAboveFindings;
  if (place.column == 0) return isFinding ? std::optional(Slot(Field::findingName, finding)) : std::nullopt;
  const std::size_t disease = (place.column - 1) / columnsPerDisease(differential);
  const bool isSecond = (place.column - 1) % columnsPerDisease(differential) == 1;
  if (disease == differential.diseases.size() && isFinding && !differential.coexist)
    return Slot(Field::otherGiven, finding);
  if (disease >= differential.diseases.size() || (isSecond && !isFinding)) return std::nullopt;
  if (!isFinding)
    return Slot(std::array{Field::diseaseName, Field::diseasePrior, Field::diseaseThreshold}[place.row], disease);
  if (!differential.coexist) return Slot(Field::given, finding, disease);
  return Slot(isSecond ? Field::cellNegative : Field::cellPositive, finding, disease);
}

GridPlace placeOf(const Differential& differential, Slot slot) {
  const auto columnOf = [&](std::size_t disease) { return 1 + (disease * columnsPerDisease(differential)); };
  switch (slot.field) {
  case Field::diseaseName: return {0, columnOf(slot.row)};
  case Field::diseasePrior: return {1, columnOf(slot.row)};
  case Field::diseaseThreshold: return {2, columnOf(slot.row)};
  case Field::findingName: return {rowsAboveFindings + slot.row, 0};
  case Field::otherGiven: return {rowsAboveFindings + slot.row, columnOf(differential.diseases.size())};
  default: return {rowsAboveFindings + slot.row, columnOf(slot.column) + (slot.field == Field::cellNegative ? 1 : 0)};
  }
}

} // namespace bayeside
