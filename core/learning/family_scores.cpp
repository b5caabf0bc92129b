#include "core/learning/family_scores.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace bayeside {
namespace {

// Eight flags to a word, and two words at a time, which becomes one SIMD instruction.
void addFlags(std::uint64_t* __restrict sum, const std::uint64_t* __restrict flags, std::size_t words) {
  for (const std::uint64_t* end = flags + words; flags != end; sum += 2, flags += 2) {
    sum[0] += flags[0];
    sum[1] += flags[1];
  }
}

void carry(std::uint32_t* __restrict sums, std::uint64_t* __restrict bytes, std::size_t words) {
  for (std::size_t word = 0; word < words; ++word, sums += 8) {
    const std::uint64_t eight = std::exchange(bytes[word], 0);
    for (unsigned byte = 0; byte < 8; ++byte) sums[byte] += (eight >> (8 * byte)) & 0xFFU;
  }
}

void appendDigit(std::uint16_t* __restrict entries, const Code* __restrict codes, std::size_t count,
                 std::uint16_t base) {
  for (std::size_t patient = 0; patient < count; ++patient)
    entries[patient] = static_cast<std::uint16_t>((entries[patient] * base) + codes[patient]);
}

} // namespace

ParentSet toggled(ParentSet parents, std::size_t node) {
  const auto place = std::ranges::lower_bound(parents, node, {}, nodeAt);
  if (place != parents.end() && nodeAt(*place) == node) parents.erase(place);
  else parents.insert(place, static_cast<char>(node));
  return parents;
}

FamilyScores::FamilyScores(const Records& records, std::vector<std::size_t> stateCounts, double penalty)
    : records_(&records), stateCounts_(std::move(stateCounts)), penalty_(penalty), firstFlags_{0}, smallWeights_{0},
      known_(size()) {
  for (const std::size_t states : stateCounts_) firstFlags_.push_back(firstFlags_.back() + states - 1);
  words_ = (firstFlags_.back() + 15) / 16 * 2;
  flags_.resize(records.count * words_);
  for (std::size_t patient = 0; patient < records.count; ++patient)
    for (std::size_t node = 0; node < size(); ++node) {
      const Code state = records.columns[node][patient];
      const std::size_t flag = firstFlags_[node] + std::max<std::size_t>(state, 1) - 1;
      flags_[(patient * words_) + (flag / 8)] |= std::uint64_t{state > 0 ? 1U : 0U} << (8 * (flag % 8));
    }
  constexpr std::size_t mostTabled = 30'000;
  for (std::size_t count = 1; count <= std::min(records.count, mostTabled); ++count)
    smallWeights_.push_back(static_cast<double>(count) * std::log(static_cast<double>(count)));
}

void FamilyScores::count(std::size_t node, const ParentSet& parents) {
  ++passes_;
  entries_.assign(records_->count, 0);
  std::size_t entryCount = 1;
  for (const char member : parents + static_cast<char>(node)) {
    const std::size_t states = stateCounts_[nodeAt(member)];
    appendDigit(entries_.data(), records_->columns[nodeAt(member)].data(), entries_.size(),
                static_cast<std::uint16_t>(states));
    entryCount *= states;
  }
  const std::size_t words = words_;
  patients_.assign(entryCount, 0);
  sums_.assign(entryCount * words * 8, 0);
  std::vector<std::uint64_t> bytes(entryCount * words);
  std::uint32_t* const patients = patients_.data();
  for (const std::uint64_t* flags = flags_.data(); const std::size_t entry : entries_) {
    addFlags(&bytes[entry * words], flags, words);
    flags += words;
    // Before a byte can overflow.
    if (++patients[entry] % 128 == 0) carry(&sums_[entry * words * 8], &bytes[entry * words], words);
  }
  for (std::size_t entry = 0; entry < entryCount; ++entry)
    if (patients[entry] > 0) carry(&sums_[entry * words * 8], &bytes[entry * words], words);
}

// n ln n.
double FamilyScores::weighted(std::uint32_t count) const {
  return count < smallWeights_.size() ? smallWeights_[count] : count * std::log(count);
}

double FamilyScores::scoreOf(const std::vector<std::uint32_t>& counts, std::size_t width) const {
  double score = 0;
  for (std::size_t start = 0; start < counts.size(); start += width) {
    std::uint32_t total = 0;
    for (std::size_t entry = start; entry < start + width; ++entry) {
      total += counts[entry];
      score += weighted(counts[entry]);
    }
    score -= weighted(total) + (penalty_ * static_cast<double>(width - 1));
  }
  return score;
}

// Without the parent that has this stride and so many states.
double FamilyScores::scoreWithout(std::size_t width, std::size_t stride, std::size_t states) const {
  std::vector<std::uint32_t> counts(patients_.size() / states);
  for (std::size_t entry = 0; entry < patients_.size(); ++entry)
    counts[(entry / (stride * states) * stride) + (entry % stride)] += patients_[entry];
  return scoreOf(counts, width);
}

double FamilyScores::scoreWith(std::size_t width, std::size_t other) const {
  const std::size_t states = stateCounts_[other];
  if (patients_.size() * states > mostLearntEntries) return -HUGE_VAL;
  double score = 0;
  std::array<std::uint32_t, noCode> totals;
  for (std::size_t start = 0; start < patients_.size(); start += width) {
    std::fill_n(totals.begin(), states, 0);
    for (std::size_t entry = start; entry < start + width; ++entry) {
      std::uint32_t rest = patients_[entry];
      if (rest == 0) continue;
      const std::uint32_t* sums = &sums_[(entry * words_ * 8) + firstFlags_[other]];
      for (std::size_t state = 1; state < states; ++state, ++sums) {
        rest -= *sums;
        totals[state] += *sums;
        score += weighted(*sums);
      }
      totals[0] += rest;
      score += weighted(rest);
    }
    for (std::size_t state = 0; state < states; ++state) score -= weighted(totals[state]);
    score -= penalty_ * static_cast<double>((width - 1) * states);
  }
  return score;
}

const FamilyScores::Outlook& FamilyScores::outlook(std::size_t node, const ParentSet& parents) {
  constexpr std::size_t mostScoresKept = 10'000'000;
  if (known_[node].size() * size() * size() > mostScoresKept) known_[node].clear();
  Outlook& found = known_[node][parents];
  if (!found.changed.empty()) return found;
  count(node, parents);
  const std::size_t width = stateCounts_[node];
  found = {scoreOf(patients_, width), std::vector(size(), -HUGE_VAL)};
  std::size_t stride = width;
  for (std::size_t other = size(); other-- > 0;) {
    if (parents.contains(static_cast<char>(other))) {
      found.changed[other] = scoreWithout(width, stride, stateCounts_[other]);
      stride *= stateCounts_[other];
    } else if (other != node) {
      found.changed[other] = scoreWith(width, other);
    }
  }
  return found;
}

} // namespace bayeside
