// The Bayesian Interchange Format, as bnlearn and JavaBayes write it.

#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/diagnosis/scenario.hpp"
#include "core/network/files/readers.hpp"
#include "core/network/files/scanner.hpp"

namespace bayeside {
namespace {

class BifReader {
public:
  explicit BifReader(Assembly& assembly) : assembly_(assembly), scanner_(assembly, Scanner::bif) {}

  // False at the end.
  bool readBlock() {
    scanner_.mark();
    if (isRereading_ || scanner_.isAtEnd()) {
      if (early_.empty()) return false;
      isRereading_ = true;
      scanner_.moveTo(early_.back());
      early_.pop_back();
      scanner_.mark();
      probability();
    } else if (scanner_.takeKeyword("variable")) {
      variable();
    } else if (scanner_.takeKeyword("probability")) {
      probability();
    } else if (scanner_.takeKeyword("network")) {
      scanner_.textUpTo('{');
      scanner_.textUpTo('}');
    } else if (!scanner_.take(';')) {
      scanner_.complain(say(Str::bifBlock));
    }
    return true;
  }

private:
  void variable() {
    const std::string name = scanner_.textUpTo('{');
    std::vector<std::string> properties;
    names_.clear();
    while (scanner_.goesOnTo('}')) {
      if (scanner_.takeKeyword("property")) properties.push_back(scanner_.textUpTo(';'));
      else if (scanner_.takeKeyword("type")) states(name);
      else if (!scanner_.take(';')) scanner_.complain(say(Str::bifInVariable));
    }
    assembly_.declare(name, names_);
    for (const std::string& property : properties) assembly_.setProperty(property);
  }

  void states(const std::string& name) {
    if (scanner_.takeKeyword("continuous")) assembly_.refuse(name, "continuous");
    if (!scanner_.takeKeyword("discrete")) scanner_.complain(say(Str::quoted, {"discrete"}));
    const auto count = numbersAmong(scanner_.textUpTo('{'));
    scanner_.names('}', names_);
    if (names_.size() > mostStates) assembly_.declare(name, names_);
    if (count.size() == 1 && count[0] != static_cast<double>(names_.size()))
      assembly_.fail(say(Str::stateCount, {shortened(name, longestNameShown), std::to_string(names_.size())}));
  }

  void probability() {
    const std::size_t start = scanner_.position();
    scanner_.expect('(');
    scanner_.names(')', names_);
    scanner_.expect('{');
    if (!isRereading_ &&
        !std::ranges::all_of(names_, [&](const auto& name) { return assembly_.find(name).has_value(); })) {
      scanner_.textUpTo('}');
      early_.push_back(start);
    } else if (const auto node = assembly_.beginTable(names_)) {
      table(*node);
    }
  }

  void table(std::size_t node) {
    const std::size_t start = assembly_.offset;
    node_ = node;
    width_ = assembly_.network()[node].states.size();
    table_.assign(assembly_.entriesOf(node), blank);
    std::vector<double> byDefault;
    while (scanner_.goesOnTo('}')) {
      scanner_.mark();
      if (scanner_.take('(')) labelledRow();
      else if (scanner_.takeKeyword("table")) wholeTable();
      else if (scanner_.takeKeyword("default") && readValues(width_)) byDefault = values_;
      else if (scanner_.takeKeyword("property")) scanner_.textUpTo(';');
      else scanner_.complain(say(Str::bifInTable));
    }
    assembly_.offset = start;
    for (std::size_t row = 0; row * width_ < table_.size() && !assembly_.hasFailed(); ++row) {
      if (rowAt(row)[0] != blank) continue;
      if (byDefault.empty()) complainOfRow(Str::rowMissing, row);
      std::ranges::copy(byDefault, rowAt(row).begin());
    }
    assembly_.setTable(node, std::move(table_));
  }

  void labelledRow() {
    const Network& network = assembly_.network();
    const auto& parents = network[node_].parents;
    std::size_t row = 0;
    for (const std::size_t parent : parents) {
      row = (row * network[parent].states.size()) + stateOf(network[parent]);
      scanner_.take(',');
    }
    scanner_.expect(')');
    if (!readValues(width_) || !assembly_.checkRow(node_, row, values_)) return;
    if (rowAt(row)[0] != blank) complainOfRow(Str::rowTwice, row);
    std::ranges::copy(values_, rowAt(row).begin());
  }

  // A bare name can have several words, so it goes on until it is one of the states.
  std::size_t stateOf(const Variable& parent) {
    const std::size_t start = scanner_.position();
    const std::string_view word = scanner_.word();
    const auto found = std::ranges::find(parent.states, word);
    const char after = scanner_.peek();
    if (found != parent.states.end() && (after == ',' || after == ')' || !hasSpaces(parent)))
      return static_cast<std::size_t>(found - parent.states.begin());
    scanner_.moveTo(start);
    const bool isQuoted = scanner_.peek() == '"';
    std::string name(scanner_.word());
    while (!isQuoted && hasSpaces(parent) && name.size() < longestNodeName) {
      const std::string_view more = scanner_.word();
      if (more.empty()) break;
      name.append(" ").append(more);
    }
    const auto state = stateNamed(parent, trimmed(printable(name)));
    if (!state) assembly_.failAbout(node_, state.error().message);
    return state.value_or(0);
  }

  static bool hasSpaces(const Variable& variable) {
    return std::ranges::any_of(variable.states, [](const std::string& state) { return state.contains(' '); });
  }

  // Here alone, the node's own state changes slowest.
  void wholeTable() {
    if (!readValues(table_.size())) return;
    const std::size_t rows = table_.size() / width_;
    for (std::size_t row = 0; row < rows && !assembly_.hasFailed(); ++row) {
      if (rowAt(row)[0] != blank) complainOfRow(Str::rowTwice, row);
      for (std::size_t state = 0; state < width_; ++state) rowAt(row)[state] = values_[(state * rows) + row];
      assembly_.checkRow(node_, row, rowAt(row));
    }
  }

  bool readValues(std::size_t count) {
    values_.clear();
    scanner_.numbers(';', values_);
    return assembly_.checkCount(node_, values_.size(), count);
  }

  void complainOfRow(Str fault, std::size_t row) {
    const std::string name = rowName(assembly_.network(), node_, row);
    assembly_.failAbout(node_, name.empty() ? say(fault) : say(Str::inRow, {name, say(fault)}));
  }

  std::span<double> rowAt(std::size_t row) { return std::span(table_).subspan(row * width_, width_); }

  static constexpr double blank = -1;

  Assembly& assembly_;
  Scanner scanner_;
  // Where tables begin that stand above one of their variables. They are read last.
  std::vector<std::size_t> early_;
  bool isRereading_ = false;
  std::vector<std::string> names_;
  std::vector<double> values_;
  // The table in hand.
  std::size_t node_ = 0;
  std::size_t width_ = 1;
  std::vector<double> table_;
};

} // namespace

Job<bool> readBif(Assembly& assembly) {
  for (BifReader reader(assembly); reader.readBlock();) co_yield assembly.progress();
  co_return !assembly.hasFailed();
}

} // namespace bayeside
