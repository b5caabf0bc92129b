#include "core/probability/estimates.hpp"

#include <algorithm>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/probability/reading.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

using Pieces = std::vector<std::string_view>;

bool startsLikeNumber(std::string_view text) { return text.find_first_of("0123456789.%") == 0; }

bool allRead(const Pieces& pieces) {
  return std::ranges::all_of(pieces, [](std::string_view piece) { return readProbability(piece).has_value(); });
}

// "20%", "Group B: 20%", "Group B,20" or "10, 20, 30".
// Where other lines set their numbers apart, "Student 3" is a name without one.
Pieces numbersIn(std::string_view cell, bool mayHoldName, bool needsMark) {
  if (!startsLikeNumber(cell)) {
    if (cell.find_first_of("-−") == 0 && bareNumberIn(cell.substr(0, cell.find('%')))) return {cell};
    const auto mark = cell.find_first_of(",:");
    const auto start = mark != std::string_view::npos ? mark + 1 : cell.find_first_of("0123456789");
    if (!mayHoldName || start == std::string_view::npos || (needsMark && mark == std::string_view::npos)) return {};
    cell = trimmed(cell.substr(start));
    if (cell.starts_with('"') && cell.ends_with('"')) cell = cell.substr(1, cell.size() - 2);
    return startsLikeNumber(cell) ? Pieces{cell} : Pieces{};
  }
  if (readProbability(cell)) return {cell};
  // With spaces between them, the numbers may have decimal commas.
  for (const std::string_view separators : {" ", ","}) {
    Pieces pieces = splitAtAny(cell, separators);
    for (std::string_view& piece : pieces) piece = piece.substr(0, piece.find_last_not_of(',') + 1);
    std::erase(pieces, "");
    if (allRead(pieces)) return pieces;
  }
  return {cell};
}

std::unexpected<Error> atLine(std::size_t line, const Error& error) {
  return failure(error.code, say(Str::atLine, {std::to_string(line), error.message}));
}

} // namespace

Expected<std::vector<double>> readEstimates(std::string_view text) {
  std::vector<double> estimates;
  std::size_t line = 0;
  std::size_t linesWithNumbers = 0;
  std::size_t lineWithSeveral = 0;
  bool couldBeProportions = true;
  const bool needsMark = text.find_first_of("\t;:") != std::string_view::npos;
  for (const std::string_view content : splitAtAny(text, "\n")) {
    ++line;
    const std::size_t before = estimates.size();
    Pieces cells = splitAtAny(content, "\t;");
    std::erase(cells, "");
    for (const std::string_view cell : cells) {
      for (const std::string_view number : numbersIn(cell, cells.size() == 1, needsMark)) {
        const auto estimate = readProbability(number);
        if (!estimate) return atLine(line, estimate.error());
        if (estimates.size() == mostEstimates)
          return failure(ErrorCode::tooLarge, say(Str::tooManyEstimates, {countText(mostEstimates)}));
        estimates.insert(std::ranges::upper_bound(estimates, estimate->value()), estimate->value());
        couldBeProportions = couldBeProportions && bareNumberIn(number).value_or(2) <= 1;
      }
    }
    if (estimates.size() > before) ++linesWithNumbers;
    if (estimates.size() > before + 1) lineWithSeveral = line;
    // A column of row numbers would pass for estimates.
    if (lineWithSeveral > 0 && linesWithNumbers > 1)
      return atLine(lineWithSeveral, invalid(say(Str::severalEstimatesInLine)).error());
  }
  if (estimates.empty()) return invalid(say(Str::noEstimates));
  if (couldBeProportions && estimates.back() > 0) return invalid(say(Str::estimatesAmbiguous));
  return estimates;
}

double medianOf(const std::vector<double>& sorted) {
  return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
}

} // namespace bayeside
