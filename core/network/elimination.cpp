#include "core/network/elimination.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <random>
#include <utility>

namespace bayeside {
namespace {

constexpr std::uint64_t bitOf(std::size_t index) { return std::uint64_t{1} << (index % 64); }

// Knows the variable with the lowest score while scores change: each inner node holds the winner of the two below it.
class Tournament {
public:
  explicit Tournament(std::size_t count) : scores_(count, HUGE_VAL), winners_(2 * count) {
    for (std::size_t place = 2 * count; place-- > 1;)
      winners_[place] = place >= count ? place - count : winners_[2 * place];
  }

  void set(std::size_t variable, double score) {
    scores_[variable] = score;
    for (std::size_t place = (variable + scores_.size()) / 2; place > 0; place /= 2) {
      const std::size_t left = winners_[2 * place];
      const std::size_t right = winners_[(2 * place) + 1];
      const std::size_t winner = scores_[right] < scores_[left] ? right : left;
      if (std::exchange(winners_[place], winner) == winner && winner != variable) return;
    }
  }

  bool hasWinner() const { return !scores_.empty() && scores_[winner()] < HUGE_VAL; }
  std::size_t winner() const { return winners_[1]; }

private:
  std::vector<double> scores_;
  std::vector<std::size_t> winners_;
};

} // namespace

MoralGraph::MoralGraph(std::vector<std::size_t> stateCounts)
    : stateCounts_(std::move(stateCounts)), bits_(stateCounts_.size() * words_) {
  around_.reserve(64);
}

void MoralGraph::join(std::span<const std::size_t> variables) {
  for (const std::size_t a : variables)
    for (const std::size_t b : variables)
      if (a != b) rowOf(a)[b / 64] |= bitOf(b);
}

double MoralGraph::gather(std::size_t variable) {
  around_.clear();
  auto size = static_cast<double>(stateCounts_[variable]);
  const std::uint64_t* row = rowOf(variable);
  for (std::size_t word = 0; word < words_; ++word)
    for (std::uint64_t rest = row[word]; rest != 0; rest &= rest - 1) {
      around_.push_back((64 * word) + static_cast<std::size_t>(std::countr_zero(rest)));
      size *= static_cast<double>(stateCounts_[around_.back()]);
      if (size > largestClique) return size;
    }
  return size;
}

double MoralGraph::scoreOf(std::size_t variable, std::uint32_t attempt) {
  const double size = gather(variable);
  if (size > largestClique) return HUGE_VAL;
  // No one weighting wins on every network.
  const bool countsOnly = attempt % 3 == 2;
  std::size_t fill = 0;
  for (std::size_t a = 1; a < around_.size(); ++a)
    for (std::size_t b = 0; b < a; ++b)
      if (!areJoined(around_[a], around_[b]))
        fill += countsOnly ? 1 : stateCounts_[around_[a]] * stateCounts_[around_[b]];
  return attempt == 1 && fill > 0 ? size : static_cast<double>(fill) + (size / largestClique);
}

void MoralGraph::remove(std::size_t variable, std::vector<std::uint64_t>& touched) {
  gather(variable);
  std::copy_n(rowOf(variable), words_, touched.begin());
  for (const std::size_t neighbour : around_) rowOf(neighbour)[variable / 64] &= ~bitOf(variable);
  for (std::size_t a = 1; a < around_.size(); ++a)
    for (std::size_t b = 0; b < a; ++b)
      if (!areJoined(around_[a], around_[b]))
        for (std::size_t word = 0; word < words_; ++word)
          touched[word] |= rowOf(around_[a])[word] & rowOf(around_[b])[word];
  join(around_);
}

std::vector<std::size_t> MoralGraph::eliminate(std::uint32_t attempt) && {
  const std::size_t count = stateCounts_.size();
  std::minstd_rand random(attempt + 1);
  const double noise = attempt < 3 ? 0 : 0.25 * (1 + (attempt % 4)) / std::minstd_rand::max();
  Tournament tournament(count);
  const auto rescore = [&](std::size_t variable) {
    tournament.set(variable,
                   scoreOf(variable, attempt) * (noise == 0 ? 1 : 1 + (noise * static_cast<double>(random()))));
  };
  for (std::size_t variable = 0; variable < count; ++variable) rescore(variable);
  std::vector<std::size_t> order;
  order.reserve(count);
  std::vector<std::uint64_t> touched(words_);
  while (tournament.hasWinner()) {
    order.push_back(tournament.winner());
    tournament.set(order.back(), HUGE_VAL);
    remove(order.back(), touched);
    for (std::size_t word = 0; word < words_; ++word)
      for (std::uint64_t rest = touched[word]; rest != 0; rest &= rest - 1)
        rescore((64 * word) + static_cast<std::size_t>(std::countr_zero(rest)));
  }
  return order;
}

} // namespace bayeside
