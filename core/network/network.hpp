#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/shared.hpp"

namespace bayeside {

// In place of a node or a state.
inline constexpr std::size_t nowhere = std::numeric_limits<std::size_t>::max();

inline constexpr std::size_t mostNodes = 10'000;
inline constexpr std::size_t mostStates = 1000;
inline constexpr std::size_t mostParents = 64;
inline constexpr std::size_t longestNodeName = 1000;
// In bytes, for the tables and the work on them together.
inline constexpr double mostNetworkMemory = 512e6;

// A table that was learnt, and how many patients stand behind each of its rows.
struct Support {
  Shared<std::vector<double>> table;
  std::vector<double> patients;
  bool operator==(const Support&) const = default;
};

// A node of a discrete Bayesian network.
struct Variable {
  std::string name{};
  // What people read, where a file has that beside the name.
  std::string label{};
  std::vector<std::string> states{};
  std::vector<std::size_t> parents{};
  // A row for each combination of the parents' states, with the last parent changing fastest. Each row adds up to 1.
  Shared<std::vector<double>> table{};
  std::optional<Support> support = std::nullopt;

  // Null once the table has been edited.
  const std::vector<double>* patients() const {
    return support && support->table == table ? &support->patients : nullptr;
  }
  const std::string& title() const { return label.empty() ? name : label; }
  std::size_t rowCount() const { return table->size() / states.size(); }
  std::span<const double> row(std::size_t index) const {
    return std::span(*table).subspan(index * states.size(), states.size());
  }
  bool operator==(const Variable&) const = default;
};

inline constexpr double farthestPlace = 1e7;

// The centre of a node, with y downwards.
struct Place {
  double x = 0;
  double y = 0;
  bool operator==(const Place&) const = default;
};

// Upside down, within the same bounds.
std::vector<Place> turnedOver(std::vector<Place> places);

// It has no cycle.
struct Network {
  std::vector<Shared<Variable>> nodes{};
  // One for each node, or none.
  std::vector<Place> places{};

  std::size_t size() const { return nodes.size(); }
  const Variable& operator[](std::size_t node) const { return *nodes[node]; }
  Variable& edit(std::size_t node) { return nodes[node].edit(); }
  bool operator==(const Network&) const = default;
};

// A node in one of its states.
struct Observation {
  std::size_t node = 0;
  std::size_t state = 0;
  bool operator==(const Observation&) const = default;
};

// Finds nodes and states by their exact names. It must not outlive the network.
class Directory {
public:
  explicit Directory(const Network& network);
  Expected<Observation> find(std::string_view node, std::string_view state) const;

private:
  const Network* network_;
  std::unordered_map<std::string_view, std::size_t> nodes_;
};

Expected<std::size_t> stateNamed(const Variable& variable, std::string_view name);

std::size_t tableEntries(const Network& network);
Expected<void> checkMemory(double bytes);
// Inference copies the tables, so each entry counts twice.
Expected<void> checkTableEntries(double entries);
// Rescales a row that misses 1 by rounding, and refuses any other.
Expected<void> normaliseRow(std::span<double> row);

// Makes the last chance of a row what the others leave.
Expected<void> completeRow(std::span<double> row);

// The state of each parent in a row of the node's table.
std::vector<std::size_t> parentStates(const Network& network, std::size_t node, std::size_t row);

// Parents before their children. Nodes on a cycle, and those below them, are left out.
std::vector<std::size_t> parentsFirst(const Network& network);
// The nodes along the shortest way by arcs, both ends included. Empty if there is none.
std::vector<std::size_t> pathBetween(const Network& network, std::size_t from, std::size_t to);

// Short enough for a sentence.
std::string nodeName(const Network& network, std::size_t node);
// "Radiograph: positive".
std::string observationName(const Network& network, Observation observation);
// "Pneumonia: yes, Age: old". Empty for a node without parents.
std::string rowName(const Network& network, std::size_t node, std::size_t row);
// "A → B → A".
std::string cycleText(const Network& network, const std::vector<std::size_t>& path);

} // namespace bayeside
