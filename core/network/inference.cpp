#include "core/network/inference.hpp"

#include <algorithm>
#include <utility>

#include "core/base/strings.hpp"
#include "core/network/propagation.hpp"

namespace bayeside {
namespace {

// What it costs to schedule one node, in the multiplications that take as long.
constexpr double costPerMember = 600;
constexpr std::uint32_t mostAttempts = 96;

// A flag for each node.
using NodeSet = std::vector<std::size_t>;

void addAncestors(const Network& network, std::vector<std::size_t> nodes, NodeSet& set) {
  while (!nodes.empty()) {
    const std::size_t node = nodes.back();
    nodes.pop_back();
    if (std::exchange(set[node], 1) != 0) continue;
    for (const std::size_t parent : network[node].parents)
      if (set[parent] == 0) nodes.push_back(parent);
  }
}

// Some nodes with all their ancestors, and the best way found so far to sum over them.
class Subnetwork {
public:
  Subnetwork(const Network& network, const NodeSet& set, std::span<const std::size_t> known)
      : network_(&network), known_(known) {
    members_.reserve(set.size());
    for (std::size_t node = 0; node < set.size(); ++node)
      if (set[node] != 0) members_.push_back(node);
    best_ = scheduleFor(network, members_, known, 0);
  }

  const Schedule& schedule() const { return best_; }
  double cost() const { return costOf(best_); }
  double schedulingCost() const { return costPerMember * static_cast<double>(members_.size()); }

  // Tries another order, while that is cheap beside the work at stake.
  bool improve(double stake) {
    const bool isHopeless = best_.factors.empty() && attempts_ >= 6;
    if (isHopeless || attempts_ == mostAttempts || 6 * attempts_ * schedulingCost() >= std::min(stake, cost()))
      return false;
    if (Schedule next = scheduleFor(*network_, members_, known_, attempts_++); costOf(next) < cost())
      best_ = std::move(next);
    return true;
  }

private:
  double costOf(const Schedule& schedule) const {
    const double cost = schedule.work + schedule.entries;
    // Whatever fits is better than whatever does not.
    return cost > 1e6 && memoryFor(schedule, *network_) > mostNetworkMemory ? 1e6 * cost : cost;
  }

  const Network* network_;
  std::span<const std::size_t> known_;
  std::vector<std::size_t> members_;
  Schedule best_;
  std::uint32_t attempts_ = 1;
};

// A node with no finding below it ties its parents together for its own sake alone. So a network can be solved in
// pieces, each the ancestors of the findings and of one such node, and these can be far smaller than the whole.
class Pieces {
public:
  Pieces(const Network& network, const NodeSet& aboveFindings, NodeSet relevant, std::span<const std::size_t> known)
      : network_(&network), aboveFindings_(&aboveFindings), known_(known), order_(parentsFirst(network)),
        left_(std::move(relevant)), count_(static_cast<double>(std::ranges::count(left_, 1))) {}

  double progress() const { return 1 - (static_cast<double>(std::ranges::count(left_, 1)) / count_); }

  // Empty after the last one.
  NodeSet next() {
    if (!std::ranges::contains(left_, 1)) return {};
    NodeSet piece = *aboveFindings_;
    std::size_t lowest = nowhere;
    for (const std::size_t node : order_)
      if (left_[node] != 0 && piece[node] == 0 && !hangsLoose(node)) lowest = node;
    addAncestors(*network_, lowest == nowhere ? membersLeft() : std::vector{lowest}, piece);
    for (const std::size_t node : order_) {
      if (left_[node] != 0 && hangsLoose(node) &&
          std::ranges::all_of((*network_)[node].parents, [&](std::size_t parent) { return piece[parent] != 0; }))
        piece[node] = 1;
      if (piece[node] != 0) left_[node] = 0;
    }
    return piece;
  }

private:
  // It ties nothing together, and so joins any piece that has its parents.
  bool hangsLoose(std::size_t node) const {
    return std::ranges::count((*network_)[node].parents, nowhere, [&](std::size_t parent) { return known_[parent]; }) <=
           1;
  }

  std::vector<std::size_t> membersLeft() const {
    std::vector<std::size_t> nodes = order_;
    std::erase_if(nodes, [&](std::size_t node) { return left_[node] == 0; });
    return nodes;
  }

  const Network* network_;
  const NodeSet* aboveFindings_;
  std::span<const std::size_t> known_;
  std::vector<std::size_t> order_;
  NodeSet left_;
  double count_;
};

// An enquiry, as a flag or a state for each node.
struct Setting {
  Setting(const Network& network, const Enquiry& enquiry)
      : known(network.size(), nowhere), aboveFindings(network.size()), wanted(network.size(), enquiry.targets ? 0 : 1) {
    std::vector<std::size_t> observed;
    observed.reserve(network.size());
    for (const auto [node, state] : enquiry.findings) {
      known[node] = state;
      observed.push_back(node);
    }
    if (enquiry.ruledOut) observed.push_back(enquiry.ruledOut->node);
    addAncestors(network, std::move(observed), aboveFindings);
    relevant = enquiry.targets ? aboveFindings : wanted;
    if (enquiry.targets) {
      addAncestors(network, *enquiry.targets, relevant);
      for (const std::size_t node : *enquiry.targets) wanted[node] = 1;
    }
    beliefs.starts.resize(network.size() + 1);
    for (std::size_t node = 0; node < network.size(); ++node) {
      beliefs.starts[node + 1] = beliefs.starts[node] + network[node].states.size();
      if (network[node].states.size() == 1) known[node] = 0;
    }
    beliefs.chances.resize(beliefs.starts.back());
    if (enquiry.wantsEntries) beliefs.entries.resize(network.size());
    for (std::size_t node = 0; node < network.size(); ++node)
      if (known[node] != nowhere) beliefs.chances[beliefs.starts[node] + known[node]] = 1;
  }

  std::vector<std::size_t> known;
  NodeSet aboveFindings;
  NodeSet wanted;
  NodeSet relevant;
  Beliefs beliefs;
};

// Whether solving it in pieces is better. It improves the whole's schedule as far as that could matter.
Job<bool> prefersPieces(const Network& network, const Setting& setting, Subnetwork& whole) {
  if (whole.cost() <= 8 * whole.schedulingCost() || setting.relevant == setting.aboveFindings) co_return false;
  double cost = 0;
  Pieces pieces(network, setting.aboveFindings, setting.relevant, setting.known);
  for (NodeSet set = pieces.next(); !set.empty() && cost < whole.cost(); set = pieces.next()) {
    const Subnetwork piece(network, set, setting.known);
    // Each piece is scheduled again when its turn comes, since all of their schedules could fill the memory.
    cost += piece.cost() + (4 * piece.schedulingCost());
    co_yield 0;
  }
  while (whole.improve(cost)) co_yield 0;
  co_return cost<whole.cost() || memoryFor(whole.schedule(), network)> mostNetworkMemory;
}

} // namespace

Job<Expected<Beliefs>> solve(const Network& network, Enquiry enquiry) {
  Setting setting(network, enquiry);
  Subnetwork part(network, setting.relevant, setting.known);
  Job<bool> choosing = prefersPieces(network, setting, part);
  do co_yield 0;
  while (choosing.advance());
  std::optional<Pieces> pieces;
  if (choosing.finish()) {
    pieces.emplace(network, setting.aboveFindings, setting.relevant, setting.known);
    part = Subnetwork(network, pieces->next(), setting.known);
  }
  bool weighsFindings = !enquiry.findings.empty() || enquiry.ruledOut;
  for (double done = 0;;) {
    const double end = pieces ? pieces->progress() : 1;
    while (part.improve(part.cost())) co_yield done;
    Job<Expected<void>> job = propagate({&network, &part.schedule(), setting.known, setting.wanted, enquiry.ruledOut,
                                         std::exchange(weighsFindings, false), &setting.beliefs});
    while (job.advance()) co_yield done + ((end - done) * job.progress());
    if (auto outcome = job.finish(); !outcome) co_return std::unexpected(std::move(outcome.error()));
    const NodeSet next = pieces && setting.beliefs.arePossible() ? pieces->next() : NodeSet{};
    if (next.empty()) co_return std::move(setting.beliefs);
    for (const std::size_t node : part.schedule().variables) setting.wanted[node] = 0;
    part = Subnetwork(network, next, setting.known);
    co_yield done = end;
  }
}

// Drops ever shorter stretches of the findings, for as long as the rest stay impossible.
Job<std::vector<Observation>> findConflict(const Network& network, std::vector<Observation> findings) {
  for (auto length = std::ssize(findings); length > 1;) {
    length = (std::min(length, std::ssize(findings)) + 1) / 2;
    for (std::ptrdiff_t start = 0; start < std::ssize(findings);) {
      Enquiry rest{findings, std::vector<std::size_t>{}};
      rest.findings.erase(rest.findings.begin() + start,
                          rest.findings.begin() + std::min(start + length, std::ssize(findings)));
      auto job = solve(network, rest);
      do co_yield 1 / static_cast<double>(length + 1);
      while (job.advance());
      if (const auto beliefs = job.finish(); beliefs && !beliefs->arePossible()) findings = std::move(rest.findings);
      else start += length;
    }
  }
  co_return findings;
}

Error conflictError(const Network& network, const std::vector<Observation>& conflict) {
  std::vector<std::string> names;
  names.reserve(conflict.size());
  for (const Observation finding : conflict) names.push_back(say(Str::quoted, {observationName(network, finding)}));
  return {ErrorCode::impossibleEvidence,
          say(names.size() == 1 ? Str::findingImpossible : Str::findingsConflict, {listText(names, 12)})};
}

Expected<Beliefs> infer(const Network& network, const std::vector<Observation>& findings) {
  auto beliefs = solve(network, {findings}).finish();
  if (beliefs && !beliefs->arePossible())
    return std::unexpected(conflictError(network, findConflict(network, findings).finish()));
  return beliefs;
}

} // namespace bayeside
