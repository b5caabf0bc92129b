// Hugin's NET language.

#include <algorithm>
#include <utility>

#include "core/base/unicode.hpp"
#include "core/network/files/readers.hpp"
#include "core/network/files/scanner.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

class NetReader {
public:
  explicit NetReader(Assembly& assembly) : assembly_(assembly), scanner_(assembly, Scanner::net) {}

  // False at the end.
  bool readBlock() {
    if (scanner_.isAtEnd() && !isInClass_) return false;
    scanner_.mark();
    const std::size_t start = scanner_.position();
    if (isInClass_ && !scanner_.goesOnTo('}')) {
      isInClass_ = false;
      return true;
    }
    std::string kind = asciiLowerCase(scanner_.word());
    if (kind == "discrete") kind = asciiLowerCase(scanner_.word());
    if (kind == "node") {
      node();
    } else if (kind == "potential") {
      potential();
    } else if (kind == "net" || kind == "class") {
      scanner_.textUpTo('{');
      if (kind == "net") scanner_.textUpTo('}');
      else isInClass_ = true;
    } else if (isAnyOf(kind, "continuous decision utility function instance temporal")) {
      scanner_.takeKeyword("node");
      assembly_.refuse(scanner_.word(), kind);
    } else if (isInClass_ && scanner_.take('=')) {
      scanner_.textUpTo(';');
    } else {
      scanner_.moveTo(start);
      scanner_.complain(say(hasBegun_ ? Str::netBlock : Str::anyNetworkFormat));
    }
    return hasBegun_ = true;
  }

private:
  // Calls `read` with the name of each attribute of a block. It reads the value and its semicolon, or declines.
  void forEachAttribute(const auto& read) {
    scanner_.expect('{');
    while (scanner_.goesOnTo('}')) {
      const std::string key(scanner_.word());
      if (key.empty()) scanner_.complain(say(Str::nameOr, {say(Str::quoted, {"}"})}));
      scanner_.expect('=');
      if (!read(asciiLowerCase(key))) scanner_.textUpTo(';');
    }
  }

  void node() {
    const std::string name(scanner_.word());
    std::vector<std::string> states;
    std::vector<double> values;
    std::vector<std::pair<std::string, std::string>> properties;
    forEachAttribute([&](const std::string& key) {
      if (key == "states") {
        scanner_.expect('(');
        scanner_.names(')', states);
        if (states.size() <= mostStates) scanner_.expect(';');
        else assembly_.declare(name, states);
      } else if (key == "state_values") {
        values = numbersAmong(scanner_.textUpTo(';'));
      } else {
        properties.emplace_back(key, scanner_.textUpTo(';'));
      }
      return true;
    });
    // Numbered states and intervals need no label.
    for (std::size_t state = 0; state < states.size(); ++state) {
      if (!states[state].empty()) continue;
      states[state] = values.size() == states.size() ? exactText(values[state]) : std::to_string(state);
      if (values.size() == states.size() + 1)
        states[state] = exactText(values[state]) + " - " + exactText(values[state + 1]);
    }
    assembly_.declare(name, states);
    for (const auto& [key, value] : properties) assembly_.setProperty(key, value);
  }

  void potential() {
    std::vector<std::string> family;
    scanner_.expect('(');
    scanner_.names(')', family);
    const auto node = assembly_.beginTable(family);
    if (!node) return;
    std::vector<double> table;
    bool hasFormula = false;
    forEachAttribute([&](const std::string& key) {
      hasFormula = hasFormula || key == "model_data";
      if (key == "data") scanner_.numbers(';', table);
      return key == "data";
    });
    if (table.empty() && hasFormula) assembly_.refuse(family.front(), "model_data");
    assembly_.setTable(*node, std::move(table));
  }

  Assembly& assembly_;
  Scanner scanner_;
  bool hasBegun_ = false;
  bool isInClass_ = false;
};

} // namespace

Job<bool> readNet(Assembly& assembly) {
  for (NetReader reader(assembly); reader.readBlock();) co_yield assembly.progress();
  assembly.turnOver();
  co_return !assembly.hasFailed();
}

} // namespace bayeside
