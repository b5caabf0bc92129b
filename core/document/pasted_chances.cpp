#include "core/document/pasted_chances.hpp"

#include <algorithm>
#include <utility>

#include "core/base/rows.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/document/cells.hpp"
#include "core/probability/reading.hpp"

namespace bayeside {
namespace {

using Row = std::vector<std::string>;

// Also a wrong one, such as 150%.
bool isNumeric(const std::string& cell) { return readProbability(cell).has_value() || readAmount(cell).has_value(); }

// In any case, and with the node's name before it as the page writes it.
Expected<std::size_t> stateIn(const Variable& variable, std::string_view cell) {
  if (const auto exact = stateNamed(variable, cell)) return exact;
  const std::string wanted = lowerCase(cell);
  for (std::size_t state = 0; state < variable.states.size(); ++state) {
    const std::string name = lowerCase(variable.states[state]);
    if (wanted == name || wanted.ends_with(": " + name)) return state;
  }
  return stateNamed(variable, cell);
}

class PastedChances {
public:
  PastedChances(const Network& network, std::size_t node, std::size_t entry, Cells cells)
      : network_(network), variable_(network[node]), width_(variable_.states.size()), entry_(entry),
        cells_(std::move(cells)), table_(*variable_.table) {}

  Expected<std::vector<double>> read() && {
    const auto& rows = cells_.rows;
    const auto hasNumbers = [](const Row& row) { return isNumeric(row.back()); };
    auto first = static_cast<std::size_t>(std::ranges::find_if(rows, hasNumbers) - rows.begin());
    if (first == rows.size()) return invalid(say(Str::noChancesPasted));
    const std::size_t parents = variable_.parents.size();
    // States can be named by numbers too.
    labels_ = cells_.width() == parents + width_
                  ? parents
                  : static_cast<std::size_t>(std::ranges::find_if(rows[first], isNumeric) - rows[first].begin());
    if (labels_ != parents && labels_ > 0 && parents > 0) return invalid(say(Str::labelsForEachParent));
    if (rows.size() - first == variable_.rowCount() + 1 && useHeadings(rows[first])) ++first;
    else if (first > 0 && extentOf(rows[first - 1]) == cells_.width() && !useHeadings(rows[first - 1]))
      return invalid(say(Str::headingsMustBeStates, {listText(variable_.states)}));
    if (columns_.empty())
      for (std::size_t column = labels_; column < cells_.width(); ++column)
        columns_.push_back((entry_ % width_) + column - labels_);
    if (columns_.empty() || columns_.back() >= width_ ||
        (labels_ == 0 && (entry_ / width_) + rows.size() - first > variable_.rowCount()))
      return invalid(say(Str::chancesDoNotFit, {std::to_string(variable_.rowCount()), std::to_string(width_)}));
    for (const Row& row : std::span(rows).subspan(first))
      for (const std::string& cell : std::span(row).subspan(labels_))
        if (bareNumberIn(cell) > 1) bare_ = BareNumber::percent;
    for (std::size_t index = first; index < rows.size(); ++index)
      if (const auto done = readRow(rows[index], (entry_ / width_) + index - first); !done)
        return at(cells_.rowPlaces[index], done.error());
    return std::move(table_);
  }

private:
  bool useHeadings(const Row& row) {
    for (const std::string& cell : std::span(row).subspan(labels_))
      if (const auto state = stateIn(variable_, cell); state && !std::ranges::contains(columns_, *state))
        columns_.push_back(*state);
    if (columns_.size() + labels_ < row.size()) columns_.clear();
    for (std::size_t column = 0; !columns_.empty() && column < std::min(labels_, variable_.parents.size()); ++column)
      parentHeadings_.push_back(lowerCase(row[column]));
    return !columns_.empty();
  }

  Expected<std::size_t> rowNamedIn(const Row& cells) const {
    std::size_t row = 0;
    for (std::size_t index = 0; const std::size_t parent : variable_.parents) {
      const auto headed = std::ranges::find(parentHeadings_, lowerCase(network_[parent].title()));
      const auto column =
          headed == parentHeadings_.end() ? index : static_cast<std::size_t>(headed - parentHeadings_.begin());
      const auto state = stateIn(network_[parent], cells[column]);
      if (!state) return state;
      row = (row * network_[parent].states.size()) + *state;
      ++index;
    }
    return row;
  }

  Expected<void> readRow(const Row& cells, std::size_t place) {
    const auto index = labels_ > 0 ? rowNamedIn(cells) : place;
    if (!index) return std::unexpected(index.error());
    if (std::ranges::contains(done_, *index)) return invalid(say(Str::rowTwice));
    done_.push_back(*index);
    const auto row = std::span(table_).subspan(*index * width_, width_);
    for (std::size_t column = 0; column < columns_.size(); ++column) {
      const auto chance = readProbability(cells[labels_ + column], bare_);
      if (!chance) return at(cells_.columnPlaces[labels_ + column], chance.error());
      row[columns_[column]] = chance->value();
    }
    if (!std::ranges::contains(columns_, width_ - 1)) return completeRow(row);
    if (width_ == 2 && columns_.size() == 1) row[0] = 1 - row[1];
    return normaliseRow(row);
  }

  const Network& network_;
  const Variable& variable_;
  std::size_t width_;
  std::size_t entry_;
  Cells cells_;
  std::vector<double> table_;
  // How many columns hold the parents' states, and what stands above them.
  std::size_t labels_ = 0;
  std::vector<std::string> parentHeadings_;
  // The state of each column of numbers.
  std::vector<std::size_t> columns_;
  std::vector<std::size_t> done_;
  BareNumber bare_ = BareNumber::proportion;
};

} // namespace

Expected<std::vector<double>> withPastedChances(const Network& network, std::size_t node, std::size_t entry,
                                                std::string_view text) {
  // A lone comma in each line is a decimal mark, unless points show otherwise.
  const auto cells = readCells(text, separatorOf(text, text.contains('.') || text.contains("%,") ? 2 : 3));
  if (!cells) return std::unexpected(cells.error());
  return PastedChances(network, node, entry, withoutEmpty(*cells)).read();
}

} // namespace bayeside
