#include "core/network/schedule.hpp"

#include <algorithm>
#include <utility>

#include "core/network/elimination.hpp"

namespace bayeside {
namespace {

// Appends the numbers of the node and its parents, for those that have one.
void addFamily(const Network& network, std::size_t node, const std::vector<std::size_t>& numbers,
               std::vector<std::size_t>& family) {
  if (numbers[node] != nowhere) family.push_back(numbers[node]);
  for (const std::size_t parent : network[node].parents)
    if (numbers[parent] != nowhere) family.push_back(numbers[parent]);
}

// Bucket elimination, two factors at a time.
class Scheduler {
public:
  explicit Scheduler(Schedule& schedule)
      : schedule_(schedule), uses_(schedule.variables.size()), lastInBucket_(schedule.variables.size()) {
    schedule.factors.emplace_back();
    earlierInBucket_.reserve(schedule.factors.capacity());
    earlierInBucket_.push_back(0);
  }

  // Its scope is the end of `scopes`, from `first`.
  void addTable(std::size_t node, std::size_t first) {
    const auto scope = std::span(schedule_.scopes).subspan(first);
    for (auto next = scope.begin(); next != scope.end(); ++next) {
      ++uses_[*next];
      for (auto place = next; place != scope.begin() && place[-1] > *place; --place) std::iter_swap(place - 1, place);
    }
    add({.first = first, .node = node});
  }

  void eliminate(std::size_t variable) {
    waiting_.clear();
    while (true) {
      for (std::size_t factor = std::exchange(lastInBucket_[variable], 0); factor != 0;
           factor = earlierInBucket_[factor])
        waiting_.insert(
            std::ranges::partition_point(waiting_, [&](std::size_t other) { return sizeOf(other) >= sizeOf(factor); }),
            factor);
      if (waiting_.empty()) return;
      const std::size_t smallest = waiting_.back();
      waiting_.pop_back();
      multiply(smallest, takePartnerOf(smallest));
    }
  }

private:
  double sizeOf(std::size_t factor) const { return schedule_.factors[factor].size; }

  // Calls `visit` with each variable of either factor, and whether both have it. Returns the size of their clique.
  double forEachOfBoth(std::size_t left, std::size_t right, const auto& visit) const {
    const auto& scopes = schedule_.scopes;
    std::size_t a = schedule_.factors[left].first;
    std::size_t b = schedule_.factors[right].first;
    const std::size_t endOfA = a + schedule_.factors[left].count;
    const std::size_t endOfB = b + schedule_.factors[right].count;
    double size = 1;
    while (a < endOfA || b < endOfB) {
      const std::size_t ofA = a < endOfA ? scopes[a] : nowhere;
      const std::size_t ofB = b < endOfB ? scopes[b] : nowhere;
      a += ofA <= ofB ? 1 : 0;
      b += ofB <= ofA ? 1 : 0;
      size *= static_cast<double>(schedule_.stateCounts[std::min(ofA, ofB)]);
      visit(std::min(ofA, ofB), ofA == ofB);
    }
    return size;
  }

  // The one among the next few with which it makes the smallest product.
  std::size_t takePartnerOf(std::size_t factor) {
    if (waiting_.empty()) return 0;
    auto best = waiting_.end() - 1;
    double least = std::numeric_limits<double>::infinity();
    for (auto next = waiting_.end(); waiting_.size() > 1 && next != waiting_.begin() && waiting_.end() - next < 8;) {
      if (sizeOf(*--next) >= least) break;
      if (const double size = forEachOfBoth(factor, *next, [](std::size_t, bool) {}); size < least) {
        least = size;
        best = next;
      }
    }
    const std::size_t partner = *best;
    waiting_.erase(best);
    return partner;
  }

  void multiply(std::size_t left, std::size_t right) {
    const std::size_t first = schedule_.scopes.size();
    schedule_.work += forEachOfBoth(left, right, [&](std::size_t variable, bool isInBoth) {
      uses_[variable] -= isInBoth ? 1 : 0;
      if (uses_[variable] > 1) schedule_.scopes.push_back(variable);
    });
    schedule_.largestPair = std::max(schedule_.largestPair, sizeOf(left) + sizeOf(right));
    add({.first = first, .left = left, .right = right});
  }

  void add(Factor factor) {
    factor.count = schedule_.scopes.size() - factor.first;
    for (const std::size_t variable : schedule_.scopeOf(factor))
      factor.size *= static_cast<double>(schedule_.stateCounts[variable]);
    schedule_.entries += factor.size;
    earlierInBucket_.push_back(
        factor.count == 0 ? 0 : std::exchange(lastInBucket_[schedule_.scopes[factor.first]], schedule_.factors.size()));
    schedule_.factors.push_back(factor);
  }

  Schedule& schedule_;
  // How many of the factors that are still to be multiplied have each variable.
  std::vector<std::size_t> uses_;
  // Each variable's bucket, as a linked list that ends in 0.
  std::vector<std::size_t> lastInBucket_;
  std::vector<std::size_t> earlierInBucket_;
  // The bucket in hand, from the largest factor down.
  std::vector<std::size_t> waiting_;
};

} // namespace

Schedule scheduleFor(const Network& network, std::span<const std::size_t> members, std::span<const std::size_t> known,
                     std::uint32_t attempt) {
  std::vector<std::size_t> numbers(network.size(), nowhere);
  std::vector<std::size_t> unknown;
  std::vector<std::size_t> stateCounts;
  unknown.reserve(members.size());
  stateCounts.reserve(members.size());
  for (const std::size_t node : members) {
    if (known[node] != nowhere) continue;
    numbers[node] = unknown.size();
    unknown.push_back(node);
    stateCounts.push_back(network[node].states.size());
  }
  Schedule schedule;
  schedule.scopes.reserve(8 * members.size());
  MoralGraph graph(stateCounts);
  for (const std::size_t node : members) {
    addFamily(network, node, numbers, schedule.scopes);
    graph.join(schedule.scopes);
    schedule.scopes.clear();
  }
  schedule.variables = std::move(graph).eliminate(attempt);
  if (schedule.variables.size() < unknown.size()) return {.work = 1e15, .entries = largestClique};

  for (std::size_t place = 0; place < unknown.size(); ++place) {
    const std::size_t node = schedule.variables[place] = unknown[schedule.variables[place]];
    numbers[node] = place;
    stateCounts[place] = network[node].states.size();
  }
  schedule.stateCounts = std::move(stateCounts);
  schedule.factors.reserve((3 * members.size()) + 1);
  Scheduler scheduler(schedule);
  for (const std::size_t node : members) {
    const std::size_t first = schedule.scopes.size();
    addFamily(network, node, numbers, schedule.scopes);
    scheduler.addTable(node, first);
  }
  for (std::size_t place = 0; place < unknown.size(); ++place) scheduler.eliminate(place);
  return schedule;
}

} // namespace bayeside
