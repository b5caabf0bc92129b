#include "core/base/rows.hpp"

#include <algorithm>

#include "core/base/csv_parser.hpp"

namespace bayeside {
namespace {

struct Collector {
  std::size_t mostRows;
  std::size_t mostCells;
  // The last is the one being read.
  Rows rows{1};

  bool isFull() const { return rows.size() > mostRows; }
  void addCell(std::string_view cell) {
    if (!isFull() && rows.back().size() < mostCells) rows.back().emplace_back(cell);
  }
  void endRow() {
    if (!isFull()) rows.emplace_back();
  }
};

// A header and its data are one run of divided rows. Decimal commas divide the data alone.
std::size_t longestRun(const Rows& rows, std::size_t fewestCells) {
  std::size_t longest = 0;
  std::size_t run = 0;
  for (const auto& row : rows) {
    if (!row.empty()) run = row.size() >= fewestCells ? run + 1 : 0;
    longest = std::max(longest, run);
  }
  return longest;
}

} // namespace

Rows firstRows(std::string_view text, char separator, std::size_t mostRows, std::size_t mostCells, bool isWhole) {
  constexpr std::size_t step = 4096;
  Collector collector{mostRows, mostCells};
  CsvParser parser(separator, collector);
  for (std::size_t start = 0; start < text.size() && !collector.isFull(); start += step)
    parser.read(text.substr(start, step));
  if (isWhole && !parser.finish()) collector.endRow();
  collector.rows.pop_back();
  return std::move(collector.rows);
}

bool leavesQuoteOpen(std::string_view text, char separator) {
  Collector nothing{0, 0};
  CsvParser parser(separator, nothing);
  parser.read(text);
  return !parser.finish();
}

std::size_t extentOf(const std::vector<std::string>& row) {
  std::size_t extent = row.size();
  while (extent > 0 && row[extent - 1].empty()) --extent;
  return extent;
}

char separatorOf(std::string_view text, std::size_t fewestCommaCells) {
  constexpr std::size_t rowsToJudgeBy = 100;
  constexpr std::size_t bytesToJudgeBy = 250'000;
  char best = '\t';
  std::size_t bestRun = 0;
  for (const char candidate : {'\t', ';', ',', '|'}) {
    const std::size_t fewest = candidate == '\t' || candidate == ';' ? 2 : fewestCommaCells;
    const std::size_t run =
        longestRun(firstRows(text.substr(0, bytesToJudgeBy), candidate, rowsToJudgeBy, fewest), fewest);
    // Commas in a title and in the decimals below it can make a run that is a little longer.
    const std::size_t lead = bestRun >= 10 ? 3 : 0;
    if (run <= bestRun + lead) continue;
    best = candidate;
    bestRun = run;
  }
  return best;
}

} // namespace bayeside
