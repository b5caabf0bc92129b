#include "core/document/pasted_counts.hpp"

#include <algorithm>
#include <array>

#include "core/base/rows.hpp"
#include "core/base/unicode.hpp"
#include "core/document/cells.hpp"
#include "core/document/fields.hpp"

namespace bayeside {
namespace {

// The numbers of a table, and the words before each row and over each column.
struct Grid {
  std::vector<std::vector<double>> numbers;
  std::vector<std::string> rowWords;
  std::vector<std::string> columnWords;
  // The words that stand over the numbers, or in the corner.
  std::string wordsAbove;
  std::string wordsBeside;
};

bool has(std::string_view text, Str words) {
  const std::string lower = asciiLowerCase(text);
  const auto known = splitAtAny(patternOf(words), " ");
  return std::ranges::any_of(splitAtAny(lower, " ,:/()_"), [&](std::string_view word) {
    // "D+" and "T−" are a word and a sign, and "D-dimer" is not.
    const auto sign = word.find_first_of("+-\xE2");
    const bool endsInSign = sign != std::string_view::npos &&
                            word.find_first_of("abcdefghijklmnopqrstuvwxyz0123456789", sign) == std::string_view::npos;
    return endsInSign
               ? std::ranges::contains(known, word.substr(0, sign)) || std::ranges::contains(known, word.substr(sign))
               : std::ranges::contains(known, word);
  });
}

// "670 (90%)" is 670. Nothing for words.
std::optional<Expected<double>> countIn(const std::string& cell) {
  const std::string_view number = trimmed(std::string_view(cell).substr(0, cell.find('(')));
  if (number.find_first_of("0123456789") > (number.starts_with('-') ? 1U : 0U)) return std::nullopt;
  return readNumber(Field::studyTp, number, BareNumber::percent);
}

// As in text that is copied from a PDF.
bool hasOnlySpaces(std::string_view text) {
  const auto isDigit = [&](std::size_t place) { return text[place] >= '0' && text[place] <= '9'; };
  if (text.find_first_of("\t;|") != std::string_view::npos) return false;
  for (std::size_t place = 1; place + 1 < text.size(); ++place)
    if (text[place] == ' ' && text[place - 1] != ',' && isDigit(place + 1)) return true;
  return false;
}

// Spaces have cut each of two headings into its words.
std::vector<std::string> inHalves(std::vector<std::string> words, std::size_t width) {
  words.resize(std::max<std::size_t>(words.size() + 2, width) - width);
  std::vector<std::string> halves(width);
  for (std::size_t index = 0; index < words.size(); ++index)
    halves[index < words.size() / 2 ? 0 : 1] += words[index] + " ";
  return halves;
}

// A copied header often lacks its empty corner, so the headings are matched from the right.
void setColumnWords(Grid& grid, const std::vector<std::string>& headings, std::size_t width) {
  for (std::size_t index = 0; index < headings.size(); ++index) {
    const bool isCorner = index + width < headings.size();
    if (!isCorner) grid.columnWords.push_back(headings[index]);
    (isCorner ? grid.wordsBeside : grid.wordsAbove) += headings[index] + " ";
  }
  grid.columnWords.resize(width);
}

Expected<Grid> gridOf(const Cells& cells, char separator) {
  Grid grid;
  std::vector<std::string> headings;
  for (std::size_t row = 0; row < cells.rows.size(); ++row) {
    std::vector<double> numbers;
    std::vector<std::string> words;
    for (const std::string& cell : cells.rows[row]) {
      const auto count = countIn(cell);
      if (count && !*count) return at(cells.rowPlaces[row], count->error());
      if (count) numbers.push_back(**count);
      else if (!cell.empty()) words.push_back(cell);
    }
    std::string line;
    for (const std::string& word : words) line += word + " ";
    if (!numbers.empty()) {
      grid.numbers.push_back(std::move(numbers));
      grid.rowWords.push_back(line);
      grid.wordsBeside += line;
    } else if (grid.numbers.empty()) {
      for (const std::string& word : headings) grid.wordsAbove += word + " ";
      headings = std::move(words);
    }
  }
  const std::size_t width = grid.numbers.empty() ? 0 : grid.numbers.front().size();
  if (width == 0 || std::ranges::any_of(grid.numbers, [&](const auto& row) { return row.size() != width; }))
    return invalid(say(Str::countsNeedFour));
  if (separator == ' ' && (width == 2 || width == 3)) headings = inHalves(std::move(headings), width);
  setColumnWords(grid, headings, width);
  return grid;
}

double& cellOf(Outcomes& counts, std::size_t row, std::size_t column) {
  return *std::array{&counts.tp, &counts.fp, &counts.fn, &counts.tn}[(2 * row) + column];
}

// Four numbers in a line come in every order, so each needs its name.
Expected<Outcomes> fromNamed(const Grid& grid) {
  const bool isRow = grid.numbers.size() == 1;
  Outcomes counts;
  unsigned named = 0;
  for (std::size_t index = 0; index < 4; ++index) {
    const std::string words = asciiLowerCase(isRow ? grid.columnWords[index] : grid.rowWords[index]);
    constexpr auto initials = std::to_array<std::string_view>({"tp", "fp", "fn", "tn"});
    const auto second = words.find_first_of(" -_");
    const std::string key =
        second > 2 && second < words.size() ? std::string{words[0], words[second + 1]} : words.substr(0, 2);
    const auto cell = static_cast<std::size_t>(std::ranges::find(initials, key) - initials.begin());
    if (cell < 4) cellOf(counts, cell / 2, cell % 2) = isRow ? grid.numbers[0][index] : grid.numbers[index][0];
    named |= 1U << cell;
  }
  if (named != 0b1111) return invalid(say(Str::countsNeedNames));
  return counts;
}

// Wherever they stand. Those without a heading are checked by their sums.
void dropTotals(Grid& grid) {
  for (std::size_t row = grid.numbers.size(); row-- > 0;) {
    if (!has(grid.rowWords[row], Str::totalWords)) continue;
    grid.numbers.erase(grid.numbers.begin() + static_cast<std::ptrdiff_t>(row));
    grid.rowWords.erase(grid.rowWords.begin() + static_cast<std::ptrdiff_t>(row));
  }
  for (auto column = std::ssize(grid.columnWords); column-- > 0;) {
    if (!has(grid.columnWords[static_cast<std::size_t>(column)], Str::totalWords)) continue;
    for (auto& row : grid.numbers) row.erase(row.begin() + column);
    grid.columnWords.erase(grid.columnWords.begin() + column);
  }
}

Expected<void> checkTotals(const Grid& grid) {
  const auto& numbers = grid.numbers;
  for (std::size_t index = 0; index < 2; ++index)
    if ((numbers[0].size() == 3 && numbers[index][0] + numbers[index][1] != numbers[index][2]) ||
        (numbers.size() == 3 && numbers[0][index] + numbers[1][index] != numbers[2][index]))
      return invalid(say(Str::totalsDoNotAddUp));
  return {};
}

bool startsNegative(const std::vector<std::string>& words) {
  return has(words[0], Str::negativeWords) && !has(words[1], Str::negativeWords);
}

PastedCounts fromSquare(const Grid& grid) {
  const auto leaning = [](const std::string& words) {
    return (has(words, Str::testWords) ? 1 : 0) - (has(words, Str::diseaseWords) ? 2 : 0);
  };
  const bool isTurned = leaning(grid.wordsAbove) > leaning(grid.wordsBeside);
  const std::size_t firstRow = startsNegative(grid.rowWords) ? 1 : 0;
  const std::size_t firstColumn = startsNegative(grid.columnWords) ? 1 : 0;
  Outcomes counts;
  for (std::size_t row = 0; row < 2; ++row)
    for (std::size_t column = 0; column < 2; ++column)
      cellOf(counts, isTurned ? column : row, isTurned ? row : column) =
          grid.numbers[row ^ firstRow][column ^ firstColumn];
  const std::string row(trimmed(grid.rowWords[firstRow]));
  const std::string column(trimmed(grid.columnWords[firstColumn]));
  return {counts, isTurned ? row : column, isTurned ? column : row};
}

} // namespace

Expected<PastedCounts> readPastedCounts(std::string_view text, Outcomes counts, Groups corner) {
  const char separator = hasOnlySpaces(text) ? ' ' : separatorOf(text);
  const auto cells = readCells(text, separator);
  if (!cells) return std::unexpected(cells.error());
  return gridOf(*cells, separator).and_then([&](Grid grid) -> Expected<PastedCounts> {
    const bool isPart = grid.numbers.size() * grid.columnWords.size() == 2;
    dropTotals(grid);
    const std::size_t height = grid.numbers.size();
    const std::size_t width = grid.columnWords.size();
    if (isPart && height * width == 2) {
      const std::size_t row = overlap(corner, Groups::positive) ? 0 : 1;
      const std::size_t column = overlap(corner, Groups::sick) ? 0 : 1;
      for (std::size_t index = 0; index < 2; ++index)
        (height == 1 ? cellOf(counts, row, index) : cellOf(counts, index, column)) =
            grid.numbers[index % height][index % width];
      return PastedCounts{counts};
    }
    if (height * width == 4 && height != width)
      return fromNamed(grid).transform([](Outcomes named) { return PastedCounts{named}; });
    if (std::min(height, width) < 2 || std::max(height, width) > 3) return invalid(say(Str::countsNeedFour));
    return checkTotals(grid).transform([&] { return fromSquare(grid); });
  });
}

} // namespace bayeside
