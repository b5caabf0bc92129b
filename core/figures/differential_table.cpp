#include "core/figures/differential_table.hpp"

#include <algorithm>
#include <span>

#include "core/base/unicode.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

TableCell cellOf(Field field, Cell value) { return value ? TableCell(fieldText(field, *value), value) : TableCell(); }

} // namespace

Table tableOf(const Differential& differential) {
  Table table{{say(Str::findingName), say(Str::tableResult)}, {say(Str::prior), {}}, {say(Str::treatThreshold), {}}};
  const std::size_t above = table.size();
  for (const Finding& finding : differential.findings)
    table.push_back({fullFindingName(differential, table.size() - above),
                     finding.result ? say(finding.result == Result::positive ? Str::isPresent : Str::isAbsent) : ""});
  const auto addColumn = [&](std::string heading, Cell prior, Cell threshold, Field field, const auto& cellIn) {
    table[0].emplace_back(std::move(heading));
    table[1].push_back(cellOf(Field::prior, prior));
    table[2].push_back(cellOf(Field::prior, threshold));
    for (std::size_t row = above; row < table.size(); ++row)
      table[row].push_back(cellOf(field, cellIn(differential.findings[row - above])));
  };
  for (std::size_t index = 0; index < differential.diseases.size(); ++index) {
    const Disease& disease = differential.diseases[index];
    const std::string name = fullDiseaseName(differential, index);
    const auto inLayer = [index](Layer layer) {
      return [=](const Finding& finding) { return finding.cell(layer, index); };
    };
    if (differential.coexist) {
      addColumn(say(Str::summaryValue, {name, say(Str::lrPositive)}), disease.prior, disease.threshold, Field::lr,
                inLayer(Layer::lrPositive));
      addColumn(say(Str::summaryValue, {name, say(Str::lrNegative)}), {}, {}, Field::lr, inLayer(Layer::lrNegative));
    } else {
      addColumn(name, disease.prior, disease.threshold, Field::given, inLayer(Layer::given));
    }
  }
  if (!differential.coexist)
    addColumn(say(Str::somethingElse), std::max(0.0, priorLeft(differential)), {}, Field::given,
              [](const Finding& finding) { return finding.other; });
  return table;
}

// In as many blocks of columns as the width needs.
Figure drawDifferentialTable(const Differential& differential, const FigureOptions& options) {
  Figure figure{.size = options.room,
                .description = say(differential.coexist ? Str::coexistAdvice : Str::rivalsAdvice),
                .table = tableOf(differential)};
  const std::size_t abreast = std::max<std::size_t>(2, static_cast<std::size_t>(options.room.width / 110) - 1);
  Rect room{0, 0, options.room.width, 0};
  for (std::size_t first = 1; first < figure.table.front().size(); first += abreast) {
    Table block;
    for (const auto& row : figure.table) {
      block.push_back({row.front()});
      for (const TableCell& cell : std::span(row).subspan(first, std::min(abreast, row.size() - first)))
        block.back().push_back(cell);
    }
    room.cutTop(drawTable(figure.drawing, block, room) + 12);
  }
  figure.size.height = room.y;
  return figure;
}

} // namespace bayeside
