#include "core/document/pasted_table.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/rows.hpp"
#include "core/base/unicode.hpp"
#include "core/document/cells.hpp"
#include "core/document/grid.hpp"
#include "core/document/lists.hpp"
#include "core/document/slots.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {

namespace {

// A cell's text, and where it goes.
struct Entry {
  Slot slot;
  std::string text;
  std::string_view place;
};

// `words` stand between bars.
bool isOneOf(std::string_view text, std::string_view words) { return words.contains("|" + asciiLowerCase(text) + "|"); }

bool isBlank(std::string_view text) { return isOneOf(text, "||-|–|—|?|na|n/a|#n/a|unknown|not known|"); }
bool isPriorHeading(std::string_view text) {
  return isOneOf(text, "|prior|priors|prior probability|pre-test probability|pretest probability|pre-test|prevalence|");
}
bool isThresholdHeading(std::string_view text) { return isOneOf(text, "|threshold|thresholds|treatment threshold|"); }
bool isResultHeading(std::string_view text) { return isOneOf(text, "|result|results|patient|status|"); }
bool isOtherHeading(std::string_view text) { return isOneOf(text, "|something else|other|others|none of these|"); }
bool isNamesHeading(std::string_view text) { return isOneOf(text, "|finding|findings|sign|symptom|name|"); }
bool isNotesHeading(std::string_view text) {
  return isOneOf(text, "|note|notes|comment|comments|remarks|source|reference|id|");
}
bool isWord(std::string_view text) {
  return !isBlank(text) && !readProbability(text) && !readAmount(text) && !readRatio(text);
}

std::size_t filledAfterFirst(const std::vector<std::string>& row) {
  return row.size() - 1 -
         static_cast<std::size_t>(std::ranges::count_if(std::span(row).subspan(1), &std::string::empty));
}

// The headings are the first of the fullest rows. Anything above them is a title.
std::optional<Cells> fromHeadings(const Cells& all) {
  const Cells filled = withoutEmpty(all);
  // A title may stand further left than the table.
  const auto start = std::ranges::find_if(filled.rows, filledAfterFirst);
  const Cells cells = withoutEmpty(filled, static_cast<std::size_t>(start - filled.rows.begin()));
  const auto headings = std::ranges::max_element(cells.rows, {}, filledAfterFirst);
  if (cells.rows.size() < 2 || filledAfterFirst(*headings) == 0) return std::nullopt;
  if (!std::ranges::all_of(std::span(*headings).subspan(1),
                           [](const std::string& cell) { return cell.empty() || isWord(cell); }))
    return std::nullopt;
  Cells table = withoutEmpty(cells, static_cast<std::size_t>(headings - cells.rows.begin()));
  if (std::ranges::any_of(std::span(table.rows.front()).subspan(1), isPriorHeading)) return transposed(table);
  const auto names = std::ranges::find_if(table.rows.front(), isNamesHeading) - table.rows.front().begin();
  const auto namesFirst = [&](std::vector<std::string>& row) {
    std::rotate(row.begin(), row.begin() + names, row.begin() + names + 1);
  };
  if (std::cmp_less(names, table.width())) {
    std::ranges::for_each(table.rows, namesFirst);
    namesFirst(table.columnPlaces);
  }
  return table;
}

Expected<void> growTo(Document& document, List list, std::size_t size) {
  if (size > mostIn(list))
    return failure(ErrorCode::tooLarge, say(list == List::diseases ? Str::tooManyDiseases : Str::tooManyFindings,
                                            {std::to_string(mostIn(list))}));
  while (sizeOf(document, list) < size) addTo(document, list, 0);
  return {};
}

// Bare numbers are proportions if none is above 1. Priors, thresholds and findings must agree on that.
Expected<BareNumber> scaleOf(const std::vector<Entry>& entries) {
  struct Seen {
    const Entry* largest = nullptr;
    double value = 0;
    bool hasUnit = false;
  };
  std::array<Seen, 3> parts{};
  for (const Entry& entry : entries) {
    const Field field = entry.slot.field;
    if (specOf(field).kind != FieldKind::probability || isBlank(entry.text)) continue;
    Seen& seen = parts[field == Field::diseasePrior ? 0 : (field == Field::diseaseThreshold ? 1 : 2)];
    const auto bare = bareNumberIn(entry.text);
    if (!bare) seen.hasUnit = seen.hasUnit || entry.text.contains('%');
    else if (*bare > seen.value) seen = {&entry, *bare, seen.hasUnit};
  }
  const bool isPercent = std::ranges::any_of(parts, [](const Seen& seen) { return seen.value > 1; });
  for (const Seen& seen : parts)
    if (seen.largest && seen.value <= 1 && (isPercent || seen.hasUnit))
      return at(seen.largest->place, {.message = say(Str::scaleAmbiguous, {seen.largest->text})});
  return isPercent ? BareNumber::percent : BareNumber::proportion;
}

Expected<void> put(Document& document, const Entry& entry, BareNumber scale) {
  const Slot slot = entry.slot;
  if (holdsText(slot.field))
    return readName(entry.text, slot.field).and_then([&](std::string name) {
      return storeText(document, slot, std::move(name));
    });
  if (isBlank(entry.text)) return store(document, slot, {});
  return readNumber(slot.field, entry.text, scale).and_then([&](double value) {
    return store(document, slot, {&value, 1});
  });
}

Expected<void> fill(Document& document, const std::vector<Entry>& entries, BareNumber scale) {
  for (const Entry& entry : entries)
    if (const auto done = put(document, entry, scale); !done)
      return at(say(Str::labelFor, {entry.place, labelOf(document, entry.slot)}), done.error());
  return {};
}

Expected<void> pasteBlock(Document& document, const Cells& cells, Slot corner) {
  const Differential& differential = document.differential;
  const GridPlace start = placeOf(differential, corner);
  const std::size_t rows = std::max(rowsAboveFindings, start.row + cells.rows.size()) - rowsAboveFindings;
  if (const auto grown = growTo(document, List::findings, rows); !grown) return grown;
  if (corner.field == Field::diseaseName)
    if (const auto grown =
            growTo(document, List::diseases, corner.row + 1 + ((cells.width() - 1) / columnsPerDisease(differential)));
        !grown)
      return grown;
  std::vector<Entry> entries;
  for (std::size_t row = 0; row < cells.rows.size(); ++row) {
    for (std::size_t column = 0; column < cells.width(); ++column) {
      const std::string& text = cells.rows[row][column];
      if (const auto slot = slotAt(differential, {start.row + row, start.column + column}))
        entries.push_back({*slot, text, cells.rowPlaces[row]});
      else if (!text.empty())
        return at(cells.rowPlaces[row], {.message = say(Str::blockDoesNotFit, {shortened(text, longestNameShown)})});
    }
  }
  return scaleOf(entries).and_then([&](BareNumber scale) { return fill(document, entries, scale); });
}

// "Pneumonia LR+" is the column of that name with an offset of 0, and "Pneumonia LR−" with 1.
std::optional<std::pair<std::string, std::size_t>> ratioHeading(const std::string& heading) {
  const std::size_t start = asciiLowerCase(heading).rfind("lr");
  const std::string_view sign = start == std::string::npos ? "" : trimmed(std::string_view(heading).substr(start + 2));
  if (!isOneOf(sign, "|+|-|−|–|")) return std::nullopt;
  return std::pair{std::string(trimmed(heading.substr(0, start))), std::size_t{sign == "+" ? 0U : 1U}};
}

class TableReader {
public:
  TableReader(Document& document, const Cells& cells)
      : document_(document), differential_(document.differential), cells_(cells) {}

  Expected<void> read() {
    differential_ = {
        .coexist = std::ranges::any_of(std::span(cells_.rows.front()).subspan(1),
                                       [](const std::string& heading) { return ratioHeading(heading).has_value(); })};
    if (const auto done = readHeadings(); !done) return done;
    for (std::size_t row = 1; row < cells_.rows.size(); ++row)
      if (const auto done = readRow(row); !done) return done;
    return scaleOf(entries_).and_then([&](BareNumber scale) {
      return fill(document_, entries_, scale).and_then([&] { return checkRemainder(scale); });
    });
  }

private:
  Expected<void> readHeadings() {
    std::vector<std::string> names;
    gridColumns_.resize(cells_.width());
    for (std::size_t column = 1; column < cells_.width(); ++column) {
      const std::string& heading = cells_.rows.front()[column];
      const auto ratio = ratioHeading(heading);
      const auto refuse = [&](Str reason) {
        return at(cells_.columnPlaces[column], {.message = say(reason, {shortened(heading, longestNameShown)})});
      };
      if (isNotesHeading(heading)) continue;
      if (resultColumn_ == 0 && isResultHeading(heading)) {
        resultColumn_ = column;
        continue;
      }
      if (otherColumn_ == 0 && isOtherHeading(heading) && !differential_.coexist) {
        otherColumn_ = column;
        continue;
      }
      if (differential_.coexist && !ratio) return refuse(Str::ratioHeadingExpected);
      const std::string& name = ratio ? ratio->first : heading;
      const auto disease = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
      const std::size_t place = 1 + (disease * columnsPerDisease(differential_)) + (ratio ? ratio->second : 0);
      if (std::ranges::contains(gridColumns_, place)) return refuse(Str::headingTwice);
      gridColumns_[column] = place;
      if (disease < names.size()) continue;
      names.push_back(name);
      entries_.push_back({{Field::diseaseName, disease}, name, cells_.rowPlaces.front()});
    }
    if (names.empty()) return invalid(say(Str::tableNeedsHeadings));
    differential_.diseases.emplace_back();
    if (otherColumn_ > 0) gridColumns_[otherColumn_] = 1 + names.size();
    const auto grown = growTo(document_, List::diseases, names.size());
    for (Disease& disease : differential_.diseases) disease.prior.reset();
    return grown;
  }

  Expected<void> readRow(std::size_t row) {
    const auto& cells = cells_.rows[row];
    const std::string& place = cells_.rowPlaces[row];
    // A row of units, or the end of a code block, names no finding and has no figure.
    if (isOneOf(cells.front(), "||```|") &&
        std::ranges::all_of(cells, [](const std::string& cell) { return isBlank(cell) || isWord(cell); }))
      return {};
    std::size_t gridRow = rowsAboveFindings + differential_.findings.size();
    if (isPriorHeading(cells.front()) || isThresholdHeading(cells.front())) {
      gridRow = isPriorHeading(cells.front()) ? 1 : 2;
      if (std::exchange(hasRow_[gridRow], true)) return at(place, {.message = say(Str::headingTwice, {cells.front()})});
      if (gridRow == 1 && otherColumn_ > 0) remainder_ = {{}, cells[otherColumn_], place};
    } else if (const auto added = addFinding(row); !added) {
      return added;
    }
    for (std::size_t column = 1; column < cells.size(); ++column) {
      if (gridColumns_[column] == 0 || cells[column].empty()) continue;
      // A disease's own figures may stand over either of its ratios.
      const std::size_t second =
          gridRow < rowsAboveFindings ? (gridColumns_[column] - 1) % columnsPerDisease(differential_) : 0;
      if (const auto slot = slotAt(differential_, {gridRow, gridColumns_[column] - second}))
        entries_.push_back({*slot, cells[column], place});
    }
    return {};
  }

  Expected<void> addFinding(std::size_t row) {
    const std::size_t finding = differential_.findings.size();
    entries_.push_back({{Field::findingName, finding}, cells_.rows[row].front(), cells_.rowPlaces[row]});
    const auto grown = growTo(document_, List::findings, finding + 1);
    const std::string_view result = resultColumn_ > 0 ? std::string_view(cells_.rows[row][resultColumn_]) : "";
    if (!grown || isBlank(result)) return grown;
    const bool isPresent = isOneOf(result, "|present|positive|yes|y|true|1|+|");
    if (!isPresent && !isOneOf(result, "|absent|negative|no|n|false|0|"))
      return at(cells_.rowPlaces[row], {.message = say(Str::resultExpected, {shortened(result, longestNameShown)})});
    differential_.findings.back().result = isPresent ? Result::positive : Result::negative;
    return {};
  }

  // Something else always has what the others leave, so another figure for it cannot be used.
  Expected<void> checkRemainder(BareNumber scale) const {
    constexpr double rounding = 0.0101;
    if (isBlank(remainder_.text)) return {};
    const auto given = readProbability(remainder_.text, scale);
    if (!given) return at(remainder_.place, given.error());
    if (std::abs(given->value() - priorLeft(differential_)) <= rounding) return {};
    return at(remainder_.place, {.message = say(Str::priorsDoNotAddUp)});
  }

  Document& document_;
  Differential& differential_;
  const Cells& cells_;
  // For each column of the cells. The first holds the names, so 0 can stand for "none".
  std::vector<std::size_t> gridColumns_;
  std::size_t resultColumn_ = 0;
  std::size_t otherColumn_ = 0;
  std::array<bool, rowsAboveFindings> hasRow_{};
  std::vector<Entry> entries_;
  Entry remainder_;
};

} // namespace

Expected<Document> withPasted(Document document, std::string_view text, std::optional<Slot> corner) {
  // A column of decimal commas has two cells to a line as well.
  const auto cells = readCells(text, separatorOf(text, 3));
  if (!cells) return std::unexpected(cells.error());
  const auto table = fromHeadings(*cells);
  if (!table && !corner) return invalid(say(Str::tableNeedsHeadings));
  document.view = View::differential;
  const auto done = table ? TableReader(document, *table).read() : pasteBlock(document, *cells, *corner);
  return done.transform([&] { return std::move(document); });
}

} // namespace bayeside
