#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace bayeside {

// No order is followed into a clique of more entries than this.
inline constexpr double largestClique = 4e9;

// The moral graph of some variables: each table joins all those that it is about.
class MoralGraph {
public:
  explicit MoralGraph(std::vector<std::size_t> stateCounts);
  void join(std::span<const std::size_t> variables);

  // A greedy order in which to sum the variables out, by weighted min-fill. Attempt 0 is the plain one, and each later
  // one has its own seeded noise. It is cut short where every variable left would pass `largestClique`.
  std::vector<std::size_t> eliminate(std::uint32_t attempt) &&;

private:
  std::uint64_t* rowOf(std::size_t variable) { return &bits_[variable * words_]; }
  bool areJoined(std::size_t a, std::size_t b) { return ((rowOf(a)[b / 64] >> (b % 64)) & 1U) != 0; }
  // Lists its neighbours in `around_`, and returns the size of their clique. It stops once that is too large.
  double gather(std::size_t variable);
  double scoreOf(std::size_t variable, std::uint32_t attempt);
  // Marks in `touched` the variables whose score changes.
  void remove(std::size_t variable, std::vector<std::uint64_t>& touched);

  std::vector<std::size_t> stateCounts_;
  std::size_t words_ = (stateCounts_.size() + 63) / 64;
  std::vector<std::uint64_t> bits_;
  std::vector<std::size_t> around_;
};

} // namespace bayeside
