#include "core/network/loop_nest.hpp"

namespace bayeside {
namespace {

// Two at a time, which becomes one SIMD instruction. The compiler's own unrolling costs more than a short run does.
void addScaled(double* __restrict sum, const double* __restrict a, double scale, std::size_t count) {
  if (scale == 0) return;
  for (; count >= 2; count -= 2, sum += 2, a += 2) {
    sum[0] += a[0] * scale;
    sum[1] += a[1] * scale;
  }
  if (count == 1) *sum += *a * scale;
}

void addProducts(double* __restrict sum, const double* __restrict a, const double* __restrict b, std::size_t count) {
  for (; count >= 2; count -= 2, sum += 2, a += 2, b += 2) {
    sum[0] += a[0] * b[0];
    sum[1] += a[1] * b[1];
  }
  if (count == 1) *sum += *a * *b;
}

double dot(const double* a, const double* b, std::size_t count) {
  double even = 0;
  double odd = 0;
  for (; count >= 2; count -= 2, a += 2, b += 2) {
    even += a[0] * b[0];
    odd += a[1] * b[1];
  }
  return count == 1 ? even + odd + (*a * *b) : even + odd;
}

template <typename Number>
void addStrided(Number* sum, const Number* a, const Number* b, std::size_t count, LoopNest::Strides strides) {
  for (std::size_t turn = 0; turn < count; ++turn)
    sum[turn * strides[0]] += a[turn * strides[1]] * b[turn * strides[2]];
}

template <typename Number> void copyStrided(Number* to, const double* from, std::size_t count, std::size_t stride) {
  for (std::size_t turn = 0; turn < count; ++turn) to[turn] = Number(from[turn * stride]);
}

} // namespace

void LoopNest::start() {
  if (depth_ == 0) addLoop(1, {1, 1, 1});
  outer_ = offsets_[0] = {};
  offsetCount_ = 1;
  for (firstOuter_ = 1; firstOuter_ < depth_ && offsetCount_ * loops_[firstOuter_].count <= offsets_.size();
       ++firstOuter_) {
    const Strides strides = loops_[firstOuter_].strides;
    const std::size_t block = offsetCount_;
    for (const std::size_t end = block * loops_[firstOuter_].count; offsetCount_ < end; ++offsetCount_) {
      const Strides& earlier = offsets_[offsetCount_ - block];
      offsets_[offsetCount_] = {earlier[0] + strides[0], earlier[1] + strides[1], earlier[2] + strides[2]};
    }
  }
}

bool LoopNest::sweep(const auto& body) {
  constexpr std::size_t atATime = 1U << 19U;
  const Strides* const end = offsets_.data() + offsetCount_;
  for (std::size_t done = 0; done < atATime; done += offsetCount_ * loops_[0].count) {
    const auto [sum, a, b] = outer_;
    for (const Strides* next = offsets_.data(); next != end; ++next)
      body(sum + (*next)[0], a + (*next)[1], b + (*next)[2]);
    for (std::size_t level = firstOuter_;; ++level) {
      if (level == depth_) return false;
      auto& [count, strides, turn] = loops_[level];
      const bool wraps = ++turn == count;
      for (std::size_t array = 0; array < 3; ++array)
        outer_[array] += strides[array] - (wraps ? count * strides[array] : 0);
      if (!wraps) break;
      turn = 0;
    }
  }
  return true;
}

bool LoopNest::run(double* sum, const double* a, const double* b) {
  const std::size_t count = loops_[0].count;
  const Strides strides = loops_[0].strides;
  const auto are = [&](std::size_t ofSum, std::size_t ofA, std::size_t ofB) {
    return strides[0] == ofSum && strides[1] == ofA && strides[2] == ofB;
  };
  if (are(1, 1, 0)) return sweep([=](auto i, auto j, auto k) { addScaled(sum + i, a + j, b[k], count); });
  if (are(1, 0, 1)) return sweep([=](auto i, auto j, auto k) { addScaled(sum + i, b + k, a[j], count); });
  if (are(1, 1, 1)) return sweep([=](auto i, auto j, auto k) { addProducts(sum + i, a + j, b + k, count); });
  if (are(0, 1, 1)) return sweep([=](auto i, auto j, auto k) { sum[i] += dot(a + j, b + k, count); });
  return sweep([=](auto i, auto j, auto k) { addStrided(sum + i, a + j, b + k, count, strides); });
}

bool LoopNest::run(Wide* sum, const Wide* a, const Wide* b) {
  return sweep([&](auto i, auto j, auto k) { addStrided(sum + i, a + j, b + k, loops_[0].count, loops_[0].strides); });
}

bool LoopNest::copy(double* sum, const double* a) {
  return sweep(
      [=, loop = loops_[0]](auto i, auto j, auto) { copyStrided(sum + i, a + j, loop.count, loop.strides[1]); });
}

bool LoopNest::copy(Wide* sum, const double* a) {
  return sweep(
      [=, loop = loops_[0]](auto i, auto j, auto) { copyStrided(sum + i, a + j, loop.count, loop.strides[1]); });
}

} // namespace bayeside
