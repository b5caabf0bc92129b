#include "core/network/files/assembly.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/diagnosis/scenario.hpp"
#include "core/network/files/scanner.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

std::string brief(std::string_view name) { return shortened(name, longestNameShown); }

Error tooMany(Str what, std::size_t most, std::string_view name) {
  return {ErrorCode::tooLarge, say(what, {countText(most), brief(name)})};
}

std::string cleaned(std::string_view name) {
  std::string clean = printable(name);
  if (trimmed(clean).size() < clean.size()) clean = std::string(trimmed(clean));
  return clean;
}

} // namespace

void Assembly::fail(const Error& error) {
  if (error_) return;
  const std::string_view before = text_.substr(0, offset);
  const auto line = 1 + std::ranges::count(before, before.contains('\n') ? '\n' : '\r');
  error_ = at(say(Str::numberedLine, {std::to_string(line)}), error).error();
}

void Assembly::refuse(std::string_view name, std::string_view kind) {
  fail({ErrorCode::unsupported, say(Str::nodeUnsupported, {brief(name), brief(kind)})});
}

void Assembly::failAbout(std::size_t node, std::string_view fault) {
  fail(say(Str::inTableOf, {brief(network_[node].name), fault}));
}

std::string Assembly::checkedName(std::string_view name) {
  std::string clean = cleaned(name);
  if (clean.empty()) fail(say(Str::nameMissing));
  if (clean.size() > longestNodeName && characterCount(clean) > longestNodeName)
    fail(tooMany(Str::nodeNameTooLong, longestNodeName, clean));
  return clean;
}

void Assembly::checkStates(const Variable& variable) {
  for (auto state = variable.states.begin(); state != variable.states.end(); ++state)
    if (std::find(variable.states.begin(), state, *state) != state)
      fail(say(Str::stateTwice, {brief(variable.name), brief(*state)}));
}

void Assembly::declare(std::string_view name, const std::vector<std::string>& states) {
  if (network_.size() == mostNodes) fail(tooMany(Str::tooManyNodes, mostNodes, name));
  if (states.size() > mostStates) fail(tooMany(Str::tooManyStates, mostStates, name));
  if (hasFailed()) return;
  Variable variable{checkedName(name)};
  if (states.empty()) fail(say(Str::statesMissing, {brief(name)}));
  variable.states.reserve(states.size());
  for (const std::string& state : states) variable.states.push_back(checkedName(state));
  checkStates(variable);
  current_ = network_.size();
  if (!nodes_.emplace(variable.name, current_).second) fail(say(Str::nodeTwice, {brief(name)}));
  network_.nodes.emplace_back(std::move(variable));
  network_.places.emplace_back();
  extras_.push_back({offset});
}

std::optional<std::size_t> Assembly::find(std::string_view name) const {
  const auto found = nodes_.find(cleaned(name));
  return found == nodes_.end() ? std::nullopt : std::optional(found->second);
}

void Assembly::setPlace(Place place) {
  if (hasFailed() || std::max(std::abs(place.x), std::abs(place.y)) > farthestPlace) return;
  network_.places[current_] = place;
  extras_[current_].hasPlace = true;
}

void Assembly::setProperty(std::string_view key, std::string_view value) {
  if (hasFailed()) return;
  Variable& variable = network_.edit(current_);
  Extras& extras = extras_[current_];
  if (key == "label") variable.label = shortened(cleaned(value), longestNodeName);
  if (key == exactNameKey) extras.exactName = checkedName(value);
  if (key == "position") {
    if (const auto numbers = numbersAmong(value); numbers.size() == 2) setPlace({numbers[0], numbers[1]});
  }
  if (!key.starts_with(exactStateKey)) return;
  const auto place = numbersAmong(key.substr(exactStateKey.size()));
  if (place.size() != 1 || place[0] < 0 || place[0] >= static_cast<double>(variable.states.size())) return;
  if (extras.exactStates.empty()) extras.exactStates = variable.states;
  extras.exactStates[static_cast<std::size_t>(place[0])] = checkedName(value);
}

void Assembly::setProperty(std::string_view assignment) {
  if (const auto sign = assignment.find('='); sign != std::string_view::npos)
    setProperty(cleaned(assignment.substr(0, sign)), assignment.substr(sign + 1));
}

std::optional<std::size_t> Assembly::beginTable(const std::vector<std::string>& family) {
  if (family.empty()) fail(say(Str::nameMissing));
  if (family.size() > mostParents + 1) fail(tooMany(Str::tooManyParents, mostParents, family.front()));
  std::vector<std::size_t> nodes;
  nodes.reserve(family.size());
  double entries = 1;
  for (const std::string& name : family) {
    const auto node = find(name);
    if (!node) fail(say(Str::noSuchNode, {brief(name)}));
    if (!node || hasFailed()) return std::nullopt;
    if (std::ranges::contains(nodes, *node)) failAbout(nodes.front(), say(Str::nodeTwice, {brief(name)}));
    nodes.push_back(*node);
    entries *= static_cast<double>(network_[*node].states.size());
  }
  if (hasFailed()) return std::nullopt;
  const std::size_t node = nodes.front();
  if (std::exchange(extras_[node].hasTable, true)) failAbout(node, say(Str::tableTwice));
  if (const auto fits = checkTableEntries(entries_ += entries); !fits)
    fail(at(brief(family.front()), fits.error()).error());
  nodes.erase(nodes.begin());
  network_.edit(node).parents = std::move(nodes);
  return hasFailed() ? std::nullopt : std::optional(node);
}

std::size_t Assembly::entriesOf(std::size_t node) const {
  std::size_t entries = network_[node].states.size();
  for (const std::size_t parent : network_[node].parents) entries *= network_[parent].states.size();
  return entries;
}

bool Assembly::checkCount(std::size_t node, std::size_t found, std::size_t needed) {
  if (found != needed) failAbout(node, say(Str::valueCount, {countText(found), countText(needed)}));
  return !hasFailed();
}

bool Assembly::checkRow(std::size_t node, std::size_t row, std::span<double> values) {
  if (const auto sound = normaliseRow(values); !sound) {
    const std::string name = rowName(network_, node, row);
    failAbout(node, name.empty() ? sound.error().message : say(Str::inRow, {name, sound.error().message}));
  }
  return !hasFailed();
}

void Assembly::setTable(std::size_t node, std::vector<double> table) {
  const std::size_t width = network_[node].states.size();
  checkCount(node, table.size(), entriesOf(node));
  for (std::size_t row = 0; row * width < table.size() && !hasFailed(); ++row)
    checkRow(node, row, std::span(table).subspan(row * width, width));
  network_.edit(node).table.edit() = std::move(table);
}

void Assembly::useExactNames() {
  for (std::size_t node = 0; node < network_.size(); ++node)
    if (!extras_[node].exactName.empty()) nodes_.erase(network_[node].name);
  for (std::size_t node = 0; node < network_.size() && !hasFailed(); ++node) {
    Extras& extras = extras_[node];
    Variable& variable = network_.edit(node);
    offset = extras.offset;
    if (!extras.hasTable) fail(say(Str::tableMissing, {brief(variable.name)}));
    if (!extras.exactName.empty()) {
      variable.name = std::move(extras.exactName);
      if (!nodes_.emplace(variable.name, node).second) fail(say(Str::nodeTwice, {brief(variable.name)}));
    }
    if (!extras.exactStates.empty()) {
      variable.states = std::move(extras.exactStates);
      checkStates(variable);
    }
    if (variable.label == variable.name) variable.label.clear();
  }
}

void Assembly::checkForCycle() {
  const std::vector<std::size_t> order = parentsFirst(network_);
  if (order.size() == network_.size()) return;
  std::vector<std::size_t> isSound(network_.size());
  for (const std::size_t node : order) isSound[node] = 1;
  // Each node that is left has a parent that is left, so going up for long enough ends on a cycle.
  const auto above = [&](std::size_t node) {
    return *std::ranges::find(network_[node].parents, 0U, [&](std::size_t parent) { return isSound[parent]; });
  };
  auto node = static_cast<std::size_t>(std::ranges::find(isSound, 0U) - isSound.begin());
  for (std::size_t step = 0; step < network_.size(); ++step) node = above(node);
  offset = extras_[node].offset;
  fail(say(Str::hasCycle, {cycleText(network_, pathBetween(network_, node, above(node)))}));
}

Expected<Network> Assembly::finish() {
  if (network_.size() == 0) fail(say(Str::noNodes));
  if (!hasFailed()) useExactNames();
  if (!hasFailed()) checkForCycle();
  if (error_) return std::unexpected(*error_);
  // Programs that draw nothing write one place for all.
  const bool areAlike = network_.size() > 1 &&
                        std::ranges::count(network_.places, network_.places.front()) == std::ssize(network_.places);
  if (areAlike || !std::ranges::all_of(extras_, &Extras::hasPlace)) network_.places.clear();
  return std::move(network_);
}

} // namespace bayeside
