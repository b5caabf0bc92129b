#pragma once

#include "core/diagnosis/differential.hpp"

namespace bayeside {

// One for each disease. Rivals have a last one for something else, if their priors leave anything.
using Chances = std::vector<Probability>;

// A known finding, with the chances once it and those above it are counted.
struct Move {
  std::size_t finding = 0;
  Chances after;
};

// A finding that is not known yet.
struct Prospect {
  std::size_t finding = 0;
  // Expected information, in bits. Nothing while it has a blank.
  std::optional<double> information;
};

struct Blank {
  std::size_t finding = 0;
  std::size_t disease = 0;
};

struct Ranking {
  Chances priors;
  Chances posteriors;
  std::vector<Move> moves;
  // The most telling first.
  std::vector<Prospect> next;
  // For each known finding that could not be counted, its first blank. Among rivals it is left out for all of them.
  std::vector<Blank> blanks;
};

Expected<Ranking> rank(const Differential& differential);

// For a program, which reads chances by name and sees no warning: it refuses a blank in a known finding, and two
// diseases of one name.
Expected<Ranking> rankInFull(const Differential& differential);

// The chances after one more result. Nothing if it cannot occur, or has a blank.
std::optional<Chances> chancesAfter(const Differential& differential, const Chances& chances, std::size_t finding,
                                    Result result);

// The places of the chances, from the likeliest down.
std::vector<std::size_t> inOrder(const Chances& chances);

// Says which cell to fill.
Error errorFor(const Differential& differential, Blank blank);

// Gives findings that have no ratios yet those that the rivals imply: each disease against all the others.
void deriveRatios(Differential& differential);

// Empties those that nobody has changed, so that they follow the rivals again.
void forgetDerivedRatios(Differential& differential);

} // namespace bayeside
