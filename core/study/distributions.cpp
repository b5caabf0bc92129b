#include "core/study/distributions.hpp"

#include <cstdint>
#include <numbers>
#include <utility>

// Leaves out the rest of Boost, whose error reporting needs exceptions.
#define BOOST_MATH_STANDALONE
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/erf.hpp>
#include <boost/math/tools/roots.hpp>

namespace bayeside {
namespace {

namespace policies = boost::math::policies;
constexpr auto ignore = policies::ignore_error;
// WebAssembly only emulates long double.
constexpr policies::policy<policies::promote_double<false>, policies::domain_error<ignore>,
                           policies::pole_error<ignore>, policies::overflow_error<ignore>,
                           policies::evaluation_error<ignore>, policies::rounding_error<ignore>>
    policy;

} // namespace

double normalShareBelow(double z) { return boost::math::erfc(-z / std::numbers::sqrt2, policy) / 2; }

double normalQuantile(double share) { return -std::numbers::sqrt2 * boost::math::erfc_inv(2 * share, policy); }

// ibeta_inv would add 9 kB to the page, to find a first guess that callers have already.
double betaQuantile(double a, double b, double share, double guess, double lowest, double highest) {
  constexpr int mostSteps = 200;
  double x = guess;
  for (int step = 0; step < mostSteps; ++step) {
    const double excess = boost::math::ibeta(a, b, x, policy) - share;
    (excess < 0 ? lowest : highest) = x;
    const double newton = x - (excess / boost::math::ibeta_derivative(a, b, x, policy));
    if (std::abs(newton - x) <= 1e-13 * x) return newton;
    x = newton > lowest && newton < highest ? newton : (lowest + highest) / 2;
  }
  return x;
}

double binomialChance(double successes, double trials, double chance) {
  return boost::math::ibeta_derivative(successes + 1, trials - successes + 1, chance, policy) / (trials + 1);
}

double rootBetween(double lowest, double highest, const std::function<double(double)>& function) {
  std::uintmax_t mostSteps = 120;
  const auto [low, high] = boost::math::tools::bisect(std::cref(function), lowest, highest,
                                                      boost::math::tools::eps_tolerance<double>(), mostSteps, policy);
  return (low + high) / 2;
}

} // namespace bayeside
