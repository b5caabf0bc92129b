#include "core/learning/structure.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace bayeside {
namespace {

// Structures that say the same differ by rounding, which must not decide between them.
constexpr double leastScoreGain = 1e-5;

// A handful is usual.
constexpr std::size_t mostSweeps = 12;

using Order = std::vector<std::size_t>;

class OrderSearch {
public:
  OrderSearch(FamilyScores& scores, const ArcLimits& limits)
      : scores_(scores), limits_(limits), order_(limits.order), isBefore_(order_.size()) {}

  Order& order() { return order_; }

  // Moves each node to its best place, until none moves.
  Job<bool> climb(Lottery& lottery) {
    Order turns = order_;
    lottery.shuffle(turns);
    for (std::size_t turn = 0, unmoved = 0; unmoved < turns.size() && turn < mostSweeps * turns.size(); ++turn)
      unmoved = co_await moveToBest(turns[turn % turns.size()]) ? 1 : unmoved + 1;
    co_return true;
  }

  void moveAtRandom(Lottery& lottery) {
    const std::size_t node = order_[lottery.below(order_.size())];
    std::erase(order_, node);
    const auto [first, last] = placesFor(node);
    insert(node, first + lottery.below(last - first + 1));
  }

  // Returns their score.
  double readArcs(Arcs& arcs) {
    std::ranges::fill(isBefore_, 0);
    double total = 0;
    for (const std::size_t node : order_) {
      total += chooseParents(node);
      arcs[node] = chosen_;
      isBefore_[node] = 1;
    }
    return total;
  }

private:
  // Adds or drops whichever parent gains most, until none gains. Leaves them in `chosen_`.
  double chooseParents(std::size_t node) {
    const ParentSet& required = limits_.required[node];
    tried_.clear();
    for (chosen_ = required;;) {
      const auto& [score, changed] = scores_.outlook(node, chosen_);
      std::size_t best = node;
      double highest = score;
      for (std::size_t other = 0; other < changed.size(); ++other) {
        if (isBefore_[other] == 0 || changed[other] <= highest + leastScoreGain ||
            required.contains(static_cast<char>(other)) || limits_.forbidden[node].contains(static_cast<char>(other)))
          continue;
        best = other;
        highest = changed[other];
      }
      if (best == node) return score;
      chosen_ = toggled(std::move(chosen_), best);
      tried_.push_back(static_cast<char>(best));
    }
  }

  // For a node that is out of the order: after its required parents, and before its required children.
  std::pair<std::size_t, std::size_t> placesFor(std::size_t node) const {
    std::pair<std::size_t, std::size_t> places{0, order_.size()};
    for (std::size_t place = 0; place < order_.size(); ++place) {
      if (limits_.required[node].contains(static_cast<char>(order_[place]))) places.first = place + 1;
      if (limits_.required[order_[place]].contains(static_cast<char>(node)))
        places.second = std::min(places.second, place);
    }
    return places;
  }

  void insert(std::size_t node, std::size_t place) {
    order_.insert(order_.begin() + static_cast<std::ptrdiff_t>(place), node);
  }

  // Tells whether it moved.
  Job<bool> moveToBest(std::size_t node) {
    const auto from = static_cast<std::size_t>(std::ranges::find(order_, node) - order_.begin());
    std::erase(order_, node);
    const auto [first, last] = placesFor(node);
    std::ranges::fill(isBefore_, 0);
    for (std::size_t place = 0; place < first; ++place) isBefore_[order_[place]] = 1;
    // The score at each place, less what does not depend on the place.
    std::vector<double> totals(last + 1);
    double lost = 0;
    for (std::size_t place = first;; ++place) {
      const std::size_t passes = scores_.passes();
      totals[place] = chooseParents(node) - lost;
      if (place == last) break;
      isBefore_[node] = 1;
      const double with = chooseParents(order_[place]);
      isBefore_[node] = 0;
      // A parent that was dropped again has still changed the way to the others.
      if (tried_.contains(static_cast<char>(node))) lost += with - chooseParents(order_[place]);
      isBefore_[order_[place]] = 1;
      if (scores_.passes() > passes) co_yield 0;
    }
    std::size_t best = from;
    for (std::size_t place = first; place <= last; ++place)
      if (totals[place] > totals[best] + leastScoreGain) best = place;
    insert(node, best);
    co_yield 0;
    co_return best != from;
  }

  FamilyScores& scores_;
  const ArcLimits& limits_;
  Order order_;
  std::vector<char> isBefore_;
  ParentSet chosen_;
  // Every parent that was added or dropped on the way there.
  std::string tried_;
};

} // namespace

Arcs naiveArcs(std::size_t nodes) {
  Arcs arcs(nodes, toggled({}, 0));
  arcs.front().clear();
  return arcs;
}

// Prim's algorithm. The gain of an arc is the same in both directions.
Job<Arcs> treeArcs(FamilyScores& likelihoods) {
  Arcs arcs = naiveArcs(likelihoods.size());
  std::vector<double> gains(arcs.size(), -1);
  std::vector<char> isJoined(arcs.size());
  const ParentSet diagnosis = toggled({}, 0);
  for (std::size_t node = 1, next = 0; node != 0; node = std::exchange(next, 0)) {
    isJoined[node] = 1;
    const auto& [score, changed] = likelihoods.outlook(node, diagnosis);
    for (std::size_t other = 1; other < arcs.size(); ++other) {
      if (isJoined[other] != 0) continue;
      if (changed[other] - score > gains[other] + leastScoreGain) {
        gains[other] = changed[other] - score;
        arcs[other] = toggled(diagnosis, node);
      }
      if (next == 0 || gains[other] > gains[next] + leastScoreGain) next = other;
    }
    co_yield 0;
  }
  co_return arcs;
}

Job<Arcs> searchArcs(FamilyScores& scores, ArcLimits& limits, std::size_t starts, Lottery& lottery) {
  OrderSearch search(scores, limits);
  Arcs arcs(scores.size());
  Arcs best;
  double highest = -HUGE_VAL;
  for (std::size_t start = 0; start < starts; ++start) {
    search.order() = limits.order;
    for (std::size_t move = 0; start > 0 && 2 * move < arcs.size(); ++move) search.moveAtRandom(lottery);
    co_await search.climb(lottery);
    const double score = search.readArcs(arcs);
    // An order that is only as good is another way on.
    if (score < highest - leastScoreGain) continue;
    highest = score;
    best = arcs;
    limits.order = search.order();
  }
  co_return best;
}

} // namespace bayeside
