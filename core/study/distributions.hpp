#pragma once

#include <functional>

// All that the core takes from Boost.Math, which is slow to compile.
namespace bayeside {

// Of the standard normal distribution.
double normalShareBelow(double z);
double normalQuantile(double share);

// `guess` lies between the bounds, as the answer must.
double betaQuantile(double a, double b, double share, double guess, double lowest, double highest);

double binomialChance(double successes, double trials, double chance);

// Where `function` changes its sign, which it does once between the bounds.
double rootBetween(double lowest, double highest, const std::function<double(double)>& function);

} // namespace bayeside
