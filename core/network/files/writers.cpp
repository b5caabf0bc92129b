#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "core/base/unicode.hpp"
#include "core/network/files/assembly.hpp"
#include "core/network/files/formats.hpp"
#include "core/network/files/spelling.hpp"

namespace bayeside {
namespace {

using Names = std::vector<std::string>;

class Writer {
public:
  Writer(const Network& network, NetworkFormat format) : network_(network), format_(format) {
    for (const auto& node : network.nodes) {
      names_.push_back(node->name);
      const bool holdsAnyState = format == NetworkFormat::xmlbif || format == NetworkFormat::net;
      states_.push_back(holdsAnyState ? node->states : asIdentifiers(node->states, format == NetworkFormat::bif));
    }
    if (format != NetworkFormat::xmlbif) names_ = asIdentifiers(names_);
  }

  std::string write() && {
    switch (format_) {
    case NetworkFormat::bif: bif(); break;
    case NetworkFormat::xmlbif: xmlbif(); break;
    case NetworkFormat::xdsl: xdsl(); break;
    case NetworkFormat::net: net(); break;
    }
    return std::move(text_);
  }

private:
  void put(std::string_view pattern, const auto&... values) {
    // Straight into a string, fmt would resize it for each piece.
    fmt::memory_buffer piece;
    fmt::vformat_to(fmt::appender(piece), pattern, fmt::make_format_args(values...));
    text_.append(piece.data(), piece.size());
  }

  // Safe inside the format's quotes or elements.
  std::string escaped(std::string_view text) const {
    if (format_ == NetworkFormat::xmlbif || format_ == NetworkFormat::xdsl) return escapedText(text);
    std::string safe;
    for (const char c : text) {
      // pyAgrum ends a string of NET at any quote, and a property of BIF at any semicolon.
      if (c == '"') safe += "\\x22";
      else if (c == ';' && format_ == NetworkFormat::bif) safe += "\\x3b";
      else safe.append(c == '\\' ? 2 : 1, c);
    }
    return safe;
  }

  void putEach(std::string_view pattern, const Names& names, std::string_view between = {}) {
    for (const std::string& name : names) {
      if (&name != names.data()) text_ += between;
      put(pattern, escaped(name));
    }
  }

  void putNumbers(std::span<const double> numbers, std::string_view between) {
    for (const double& number : numbers) put("{}{}", &number == numbers.data() ? std::string_view() : between, number);
  }

  Names parentsOf(std::size_t node) const {
    Names names;
    for (const std::size_t parent : network_[node].parents) names.push_back(names_[parent]);
    return names;
  }

  // The pattern takes a key and a value.
  void putProperties(std::string_view pattern, std::size_t node) {
    const Variable& variable = network_[node];
    const auto property = [&](std::string_view key, std::string_view value) { put(pattern, key, escaped(value)); };
    if (format_ != NetworkFormat::xdsl && (!variable.label.empty() || variable.name != names_[node]))
      property("label", variable.title());
    if (variable.name != names_[node]) property(exactNameKey, variable.name);
    for (std::size_t state = 0; state < variable.states.size(); ++state)
      if (variable.states[state] != states_[node][state])
        property(std::string(exactStateKey) + std::to_string(state), variable.states[state]);
  }

  void putPlace(std::string_view pattern, const std::vector<Place>& places, std::size_t node) {
    if (!places.empty()) put(pattern, places[node].x, places[node].y);
  }

  void bif() {
    text_ = "network bayeside {\n}\n";
    for (std::size_t node = 0; node < network_.size(); ++node) {
      put("variable {} {{\n  type discrete [ {} ] {{ ", names_[node], states_[node].size());
      putEach("{}", states_[node], ", ");
      text_ += " };\n";
      putProperties("  property {} = \"{}\";\n", node);
      putPlace("  property position = \"({}, {})\";\n", network_.places, node);
      text_ += "}\n";
    }
    for (std::size_t node = 0; node < network_.size(); ++node) {
      const Variable& variable = network_[node];
      put(variable.parents.empty() ? "probability ( {}" : "probability ( {} | ", names_[node]);
      putEach("{}", parentsOf(node), ", ");
      text_ += " ) {\n";
      for (std::size_t row = 0; row < variable.rowCount(); ++row) {
        for (std::size_t index = 0; const std::size_t state : parentStates(network_, node, row)) {
          text_.append(index == 0 ? "  (" : ", ").append(states_[variable.parents[index]][state]);
          ++index;
        }
        text_ += variable.parents.empty() ? "  table " : ") ";
        putNumbers(variable.row(row), ", ");
        text_ += ";\n";
      }
      text_ += "}\n";
    }
  }

  void xmlbif() {
    put("{}<BIF VERSION=\"0.3\">\n<NETWORK>\n<NAME>bayeside</NAME>\n", declaration);
    for (std::size_t node = 0; node < network_.size(); ++node) {
      put("<VARIABLE TYPE=\"nature\">\n  <NAME>{}</NAME>\n", escaped(names_[node]));
      putEach("  <OUTCOME>{}</OUTCOME>\n", states_[node]);
      putProperties("  <PROPERTY>{} = {}</PROPERTY>\n", node);
      putPlace("  <PROPERTY>position = ({}, {})</PROPERTY>\n", network_.places, node);
      text_ += "</VARIABLE>\n";
    }
    for (std::size_t node = 0; node < network_.size(); ++node) {
      put("<DEFINITION>\n  <FOR>{}</FOR>\n", escaped(names_[node]));
      putEach("  <GIVEN>{}</GIVEN>\n", parentsOf(node));
      text_ += "  <TABLE>";
      putNumbers(*network_[node].table, " ");
      text_ += "</TABLE>\n</DEFINITION>\n";
    }
    text_ += "</NETWORK>\n</BIF>\n";
  }

  void xdsl() {
    put("{}<smile version=\"1.0\" id=\"bayeside\">\n<nodes>\n", declaration);
    for (const std::size_t node : parentsFirst(network_)) {
      put("  <cpt id=\"{}\">\n", names_[node]);
      putEach("    <state id=\"{}\" />\n", states_[node]);
      if (!network_[node].parents.empty()) {
        text_ += "    <parents>";
        putEach("{}", parentsOf(node), " ");
        text_ += "</parents>\n";
      }
      text_ += "    <probabilities>";
      putNumbers(*network_[node].table, " ");
      text_ += "</probabilities>\n";
      putProperties("    <property id=\"{}\">{}</property>\n", node);
      text_ += "  </cpt>\n";
    }
    text_ += "</nodes>\n<extensions>\n<genie version=\"1.0\" app=\"Bayeside\" name=\"bayeside\">\n";
    for (std::size_t node = 0; node < network_.size(); ++node) {
      put("  <node id=\"{}\">\n    <name>{}</name>\n    <interior color=\"e5f6f7\" />\n"
          "    <outline color=\"000080\" />\n    <font color=\"000000\" name=\"Arial\" size=\"8\" />\n",
          names_[node], escaped(network_[node].title()));
      if (!network_.places.empty()) {
        // The corners are whole numbers, and the centre can lie between two.
        const auto [x, y] = network_.places[node];
        put("    <position>{} {} {} {}</position>\n", std::floor(x) - 40, std::floor(y) - 20, std::ceil(x) + 40,
            std::ceil(y) + 20);
      }
      text_ += "  </node>\n";
    }
    text_ += "</genie>\n</extensions>\n</smile>\n";
  }

  void net() {
    text_ = "net\n{\n  node_size = (80 40);\n}\n";
    std::vector<Place> places = network_.places;
    for (Place& place : places) place = {std::round(place.x), std::round(place.y)};
    places = turnedOver(std::move(places));
    for (std::size_t node = 0; node < network_.size(); ++node) {
      put("node {}\n{{\n  states = (", names_[node]);
      putEach("\"{}\"", states_[node], " ");
      text_ += ");\n";
      putProperties("  {} = \"{}\";\n", node);
      putPlace("  position = ({} {});\n", places, node);
      text_ += "}\n";
    }
    for (std::size_t node = 0; node < network_.size(); ++node) {
      const Variable& variable = network_[node];
      put(variable.parents.empty() ? "potential ({}" : "potential ({} | ", names_[node]);
      putEach("{}", parentsOf(node), " ");
      text_ += ")\n{\n  data =";
      for (std::size_t row = 0; row < variable.rowCount(); ++row) {
        text_.append("\n    ").append(bracketsAt(node, row), '(');
        putNumbers(variable.row(row), " ");
        text_.append(bracketsAt(node, row + 1), ')');
      }
      text_ += ";\n}\n";
    }
  }

  // One for the row, and one for each parent whose states begin again there.
  std::size_t bracketsAt(std::size_t node, std::size_t row) const {
    const auto states = parentStates(network_, node, row);
    std::size_t count = 1;
    while (count <= states.size() && states[states.size() - count] == 0) ++count;
    return count;
  }

  static constexpr std::string_view declaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

  const Network& network_;
  NetworkFormat format_;
  // As the file spells them.
  Names names_;
  std::vector<Names> states_;
  std::string text_;
};

} // namespace

std::string writeNetwork(const Network& network, NetworkFormat format) { return Writer(network, format).write(); }

} // namespace bayeside
