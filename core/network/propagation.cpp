#include "core/network/propagation.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <ranges>
#include <type_traits>

#include "core/network/loop_nest.hpp"

namespace bayeside {
namespace {

// No message passes 1, so an underflow costs the total at most 1e-308. Above this, that is far below its last digit.
constexpr double leastSafeTotal = 1e-150;

// On the way up, a factor holds its product. On the way down, that is replaced by the product of all other factors of
// its tree, and the two multiplied are the joint probability of its variables and the findings.
class Passes {
public:
  explicit Passes(const Errand& errand)
      : errand_(errand), schedule_(*errand.schedule), factors_(schedule_.factors), uses_(factors_.size()),
        readFrom_(schedule_.variables.size()) {
    for (std::size_t index = 1; index < factors_.size(); ++index) {
      uses_[index].start = uses_[index - 1].start + sizeOf(index - 1);
      for (const std::size_t variable : scopeOf(index))
        if (errand.wanted[schedule_.variables[variable]] != 0 &&
            (readFrom_[variable] == 0 || sizeOf(index) < sizeOf(readFrom_[variable])))
          readFrom_[variable] = index;
    }
    for (const std::size_t index : readFrom_) uses_[index].goesDown = index != 0;
    for (std::size_t index = 1; index < factors_.size(); ++index)
      uses_[index].goesDown |=
          uses_[factors_[index].left].goesDown || uses_[factors_[index].right].goesDown || givesEntries(index);
    for (std::size_t index = factors_.size(); index-- > 1;) {
      if (isRoot(index)) uses_[index].goesUp = uses_[index].goesDown || errand.weighsFindings;
      uses_[factors_[index].left].goesUp = uses_[factors_[index].right].goesUp = uses_[index].goesUp;
    }
  }

  // False if doubles are not enough.
  template <typename Number> Job<bool> run() {
    const std::size_t count =
        uses_.back().start + sizeOf(factors_.size() - 1) + static_cast<std::size_t>(schedule_.largestPair);
    // A vector would write all of it at once.
    const auto memory = std::make_unique_for_overwrite<Number[]>(count); // NOLINT(modernize-avoid-c-arrays)
    Job<bool> up = passUp(memory.get());
    while (up.advance()) co_yield progress();
    if (!up.finish()) co_return false;
    for (Job<bool> down = passDown(memory.get()); errand_.beliefs->arePossible() && down.advance();)
      co_yield progress();
    co_return true;
  }

private:
  struct Use {
    std::size_t start = 0;
    bool goesUp = false;
    bool goesDown = false;
  };

  template <typename Number> Job<bool> passUp(Number* memory) {
    const auto cells = [&](std::size_t index) { return memory + uses_[index].start; };
    *memory = Number(1);
    double logTotal = 0;
    for (std::size_t index = 1; index < factors_.size(); ++index) {
      if (!uses_[index].goesUp) continue;
      const Factor& factor = factors_[index];
      const double* table =
          factor.node == nowhere ? nullptr : (*errand_.network)[factor.node].table->data() + beginCopy(index, true);
      if (!table) beginProduct(index, factor.left, factor.right, cells(index));
      while (table ? nest_.copy(cells(index), table) : nest_.run(cells(index), cells(factor.left), cells(factor.right)))
        co_yield 0;
      ruleOut(index, cells(index));
      if (isDueToPause()) co_yield 0;
      if (!isRoot(index)) continue;
      using std::log;
      const double logRoot = log(std::exchange(*cells(index), Number(1)));
      if (std::is_same_v<Number, double> && table == nullptr && logRoot < std::log(leastSafeTotal)) co_return false;
      logTotal += logRoot;
    }
    if (errand_.weighsFindings) errand_.beliefs->logEvidence = std::min(0.0, logTotal);
    co_return true;
  }

  template <typename Number> Job<bool> passDown(Number* memory) {
    const auto cells = [&](std::size_t index) { return memory + uses_[index].start; };
    Number* const spare = cells(factors_.size() - 1) + sizeOf(factors_.size() - 1);
    for (std::size_t index = factors_.size(); index-- > 1;) {
      const std::array pair{factors_[index].left, factors_[index].right};
      const std::array results{spare, spare + sizeOf(pair[0])};
      for (std::size_t side = 0; side < 2; ++side) {
        if (!uses_[pair[side]].goesDown) continue;
        beginProduct(pair[side], index, pair[1 - side], results[side]);
        while (nest_.run(results[side], cells(index), cells(pair[1 - side]))) co_yield 0;
      }
      for (std::size_t side = 0; side < 2; ++side)
        if (uses_[pair[side]].goesDown) turnDown(pair[side], cells(pair[side]), results[side]);
      if (isDueToPause()) co_yield 0;
    }
    co_return true;
  }

  std::size_t sizeOf(std::size_t index) const { return static_cast<std::size_t>(factors_[index].size); }
  std::span<const std::size_t> scopeOf(std::size_t index) const { return schedule_.scopeOf(factors_[index]); }
  bool isRoot(std::size_t index) const { return factors_[index].count == 0; }
  bool givesEntries(std::size_t index) const {
    return !errand_.beliefs->entries.empty() && factors_[index].node != nowhere && !isRoot(index);
  }
  double progress() const { return std::min(1.0, done_ / (1 + (3 * schedule_.work))); }
  bool isDueToPause() {
    if (done_ < pausedAt_ + 500'000) return false;
    pausedAt_ = done_;
    return true;
  }

  // From the node's table to the factor, or back. Returns where the findings put the start of the table.
  std::size_t beginCopy(std::size_t index, bool isLoading) {
    const Network& network = *errand_.network;
    const Variable& variable = network[factors_[index].node];
    const auto forEachStride = [&](const auto& visit) {
      visit(factors_[index].node, std::size_t{1});
      std::size_t stride = variable.states.size();
      for (const std::size_t parent : std::views::reverse(variable.parents)) {
        visit(parent, stride);
        stride *= network[parent].states.size();
      }
    };
    nest_.clear();
    const auto scope = scopeOf(index);
    for (std::size_t place = scope.size(), size = 1; place-- > 0; size *= schedule_.stateCounts[scope[place]])
      forEachStride([&](std::size_t node, std::size_t stride) {
        if (node == schedule_.variables[scope[place]])
          nest_.addLoop(schedule_.stateCounts[scope[place]], {isLoading ? size : stride, isLoading ? stride : size, 0});
      });
    nest_.start();
    std::size_t start = 0;
    forEachStride([&](std::size_t node, std::size_t stride) {
      if (errand_.known[node] != nowhere) start += errand_.known[node] * stride;
    });
    return start;
  }

  template <typename Number> void beginProduct(std::size_t result, std::size_t a, std::size_t b, Number* sum) {
    std::fill_n(sum, sizeOf(result), Number(0));
    addLoops({scopeOf(result), scopeOf(a), scopeOf(b)});
  }

  void addLoops(std::array<std::span<const std::size_t>, 3> scopes) {
    nest_.clear();
    LoopNest::Strides sizes{1, 1, 1};
    // One more than the last variable of a scope, and 0 once it has none left.
    const auto lastOf = [&](std::size_t array) { return scopes[array].empty() ? 0 : scopes[array].back() + 1; };
    double turns = 1;
    while (const std::size_t last = std::max({lastOf(0), lastOf(1), lastOf(2)})) {
      const std::size_t count = schedule_.stateCounts[last - 1];
      LoopNest::Strides strides{};
      for (std::size_t array = 0; array < 3; ++array) {
        if (lastOf(array) != last) continue;
        strides[array] = std::exchange(sizes[array], sizes[array] * count);
        scopes[array] = scopes[array].first(scopes[array].size() - 1);
      }
      nest_.addLoop(count, strides);
      turns *= static_cast<double>(count);
    }
    nest_.start();
    done_ += turns;
  }

  // Calls `visit` with each cell of the factor in which its variable in `place` has the state.
  void forEachCell(std::size_t index, std::size_t place, std::size_t state, const auto& visit) const {
    const auto scope = scopeOf(index);
    std::size_t run = 1;
    for (const std::size_t variable : scope.subspan(place + 1)) run *= schedule_.stateCounts[variable];
    const std::size_t period = run * schedule_.stateCounts[scope[place]];
    const std::size_t end = sizeOf(index);
    for (std::size_t start = state * run; start < end; start += period)
      for (std::size_t cell = start; cell < start + run; ++cell) visit(cell);
  }

  template <typename Number> void ruleOut(std::size_t index, Number* cells) const {
    if (!errand_.ruledOut || errand_.ruledOut->node != factors_[index].node) return;
    // It has no other state.
    if (errand_.known[factors_[index].node] != nowhere) std::fill_n(cells, sizeOf(index), Number(0));
    for (std::size_t place = 0; place < factors_[index].count; ++place)
      if (schedule_.variables[scopeOf(index)[place]] == factors_[index].node)
        forEachCell(index, place, errand_.ruledOut->state, [&](std::size_t cell) { cells[cell] = Number(0); });
  }

  template <typename Number> void readEntries(std::size_t index, const Number* own, const Number* others) {
    std::vector<double> shares(sizeOf(index));
    Number total(0);
    for (std::size_t cell = 0; cell < shares.size(); ++cell) total += own[cell] * others[cell];
    for (std::size_t cell = 0; cell < shares.size(); ++cell) shares[cell] = (own[cell] * others[cell]) / total;
    auto& entries = errand_.beliefs->entries[factors_[index].node];
    entries.assign((*errand_.network)[factors_[index].node].table->size(), 0);
    const double one = 1;
    for (double* start = entries.data() + beginCopy(index, false); nest_.run(start, shares.data(), &one);) {
    }
  }

  // Reads off the posteriors for which this is the smallest factor, and then keeps only the message from above.
  template <typename Number> void turnDown(std::size_t index, Number* own, const Number* others) {
    const auto scope = scopeOf(index);
    for (std::size_t place = 0; place < scope.size(); ++place) {
      if (readFrom_[scope[place]] != index) continue;
      const std::size_t count = schedule_.stateCounts[scope[place]];
      std::array<Number, mostStates> joint;
      Number total(0);
      for (std::size_t state = 0; state < count; ++state) {
        Number sum(0);
        forEachCell(index, place, state, [&](std::size_t cell) { sum += own[cell] * others[cell]; });
        total += joint[state] = sum;
      }
      const std::size_t start = errand_.beliefs->starts[schedule_.variables[scope[place]]];
      for (std::size_t state = 0; state < count; ++state)
        errand_.beliefs->chances[start + state] = joint[state] / total;
    }
    if (givesEntries(index)) readEntries(index, own, others);
    if (factors_[index].node == nowhere) std::copy_n(others, sizeOf(index), own);
  }

  const Errand& errand_;
  const Schedule& schedule_;
  std::span<const Factor> factors_;
  std::vector<Use> uses_;
  // The factor from which each variable's posterior is read, or 0.
  std::vector<std::size_t> readFrom_;
  LoopNest nest_;
  double done_ = 0;
  double pausedAt_ = 0;
};

} // namespace

double memoryFor(const Schedule& schedule, const Network& network, std::size_t bytesPerEntry) {
  return (static_cast<double>(bytesPerEntry) * (schedule.entries + schedule.largestPair)) +
         (sizeof(double) * static_cast<double>(tableEntries(network)));
}

Job<Expected<void>> propagate(Errand errand) {
  for (const std::size_t bytes : {sizeof(double), sizeof(Wide)}) {
    if (auto fits = checkMemory(memoryFor(*errand.schedule, *errand.network, bytes)); !fits) co_return fits;
    Passes passes(errand);
    Job<bool> job = bytes == sizeof(double) ? passes.run<double>() : passes.run<Wide>();
    while (job.advance()) co_yield job.progress();
    if (job.finish()) break;
  }
  co_return {};
}

} // namespace bayeside
