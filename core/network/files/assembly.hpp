#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/network/network.hpp"

namespace bayeside {

// The properties that hold a name which had to be respelt. A state's is followed by its place, counted from 0.
inline constexpr std::string_view exactNameKey = "exact_name";
inline constexpr std::string_view exactStateKey = "exact_state_";

// Puts a network together from what a file declares, and makes the checks that all formats share. It keeps the first
// fault, with its line, and ignores all that follows, so its callers read straight through.
class Assembly {
public:
  explicit Assembly(std::string_view text) : text_(text) {}

  std::string_view text() const { return text_; }
  // Where in the text a fault would be reported.
  std::size_t offset = 0;
  double progress() const { return static_cast<double>(offset) / static_cast<double>(text_.size() + 1); }

  bool hasFailed() const { return error_.has_value(); }
  void fail(const Error& error);
  void fail(std::string message) { fail({ErrorCode::invalidInput, std::move(message)}); }
  // Says that the node is of a kind that is not supported.
  void refuse(std::string_view name, std::string_view kind);

  // The nodes so far, under the names that the file gives them.
  const Network& network() const { return network_; }
  void declare(std::string_view name, const std::vector<std::string>& states);
  std::optional<std::size_t> find(std::string_view name) const;

  // These are about the node that was last declared or chosen.
  void choose(std::size_t node) { current_ = node; }
  void setPlace(Place place);
  void setProperty(std::string_view key, std::string_view value);
  // "position = (73, 165)".
  void setProperty(std::string_view assignment);

  // For a file whose y grows upwards.
  void turnOver() { network_.places = turnedOver(std::move(network_.places)); }

  // Gives the first of the names the others as parents. Its table is to follow.
  std::optional<std::size_t> beginTable(const std::vector<std::string>& family);
  std::size_t entriesOf(std::size_t node) const;
  // Whether there are as many as the node needs.
  bool checkCount(std::size_t node, std::size_t found, std::size_t needed);
  bool checkRow(std::size_t node, std::size_t row, std::span<double> values);
  void setTable(std::size_t node, std::vector<double> table);
  void failAbout(std::size_t node, std::string_view fault);

  Expected<Network> finish();

private:
  struct Extras {
    std::size_t offset = 0;
    bool hasPlace = false;
    bool hasTable = false;
    std::string exactName{};
    std::vector<std::string> exactStates{};
  };

  std::string checkedName(std::string_view name);
  void checkStates(const Variable& variable);
  void useExactNames();
  void checkForCycle();

  std::string_view text_;
  Network network_;
  std::vector<Extras> extras_;
  std::unordered_map<std::string, std::size_t> nodes_;
  std::size_t current_ = 0;
  double entries_ = 0;
  std::optional<Error> error_;
};

} // namespace bayeside
