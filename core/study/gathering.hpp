#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/study/profile.hpp"
#include "core/study/scores.hpp"

namespace bayeside {

enum class Status : std::uint8_t { sick, well, leftOut };

// A column, read as numbers or as the places of its levels.
struct FindingColumn {
  std::size_t column = 0;
  // Null for numbers.
  const Profile* levels = nullptr;
  bool readsLimits = false;

  bool operator==(const FindingColumn&) const = default;
};

// Which of a finding's values are positive.
struct PositiveRule {
  double cutoff = 0;
  Direction direction = Direction::higher;
  // For a finding of levels: a bit for each that is positive.
  std::optional<std::uint32_t> levels = std::nullopt;

  bool holds(double value) const;
  bool operator==(const PositiveRule&) const = default;
};

struct Query {
  FindingColumn reference;
  // For each of the reference's levels.
  std::vector<Status> statuses;
  FindingColumn finding;
  // Divides the patients by the result of another finding.
  std::optional<FindingColumn> divider = std::nullopt;
  PositiveRule dividerRule{};

  bool operator==(const Query&) const = default;
};

struct Sample {
  // With a divider, those for whom it is positive and then the others. Without one, all are in the first.
  std::array<Scores, 2> scores{};
  // The patients left out, each under the first reason that applies.
  std::size_t withoutReference = 0;
  std::size_t withoutFinding = 0;
  std::size_t withWords = 0;
  // The first few of the last kind.
  struct Word {
    std::size_t patient = 0;
    std::string text;
  };
  std::vector<Word> words{};
  bool hasFractions = false;
};

// Collects and sorts a query's scores, in slices.
class Gathering {
public:
  Gathering(const PatientTable& table, Query query);

  const Query& query() const { return query_; }
  // Works on about so many patients, and tells whether it has finished.
  bool advance(std::size_t patients);
  double progress() const;
  Sample& sample() { return sample_; }

private:
  void gather(std::size_t block);
  std::size_t sortNext(std::size_t most);

  const PatientTable* table_;
  Query query_;
  Sample sample_;
  std::size_t nextBlock_ = 0;
  std::vector<std::span<double>> unsorted_;
};

// Names the rows whose finding is no number.
std::string wordsComplaint(const PatientTable& table, std::size_t column, const Sample& sample);

// That the sample has patients of both kinds.
Expected<void> checkGroups(const PatientTable& table, const Query& query, const Scores& scores);

} // namespace bayeside
