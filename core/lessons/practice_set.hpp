#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/document/link.hpp"
#include "core/document/link_reader.hpp"
#include "core/lessons/seeded.hpp"

namespace bayeside {

inline constexpr std::size_t mostSeededQuestions = 10'000;
inline constexpr std::size_t mostOwnQuestions = 50;
inline constexpr std::size_t longestVignette = 2000;
inline constexpr double largestSeed = 4'294'967'295;

struct OwnQuestion {
  std::string vignette;
  // ownQuestion() accepts it.
  Scenario scenario;

  bool operator==(const OwnQuestion&) const = default;
};

// A teacher's own questions, and then so many seeded ones, which take their kinds in turn.
struct PracticeSet {
  std::uint32_t seed = 1;
  std::size_t count = 6;
  // A bit for each QuestionKind.
  unsigned kinds = (1U << kindWords.size()) - 1;
  Phrasing phrasing = Phrasing::probabilities;
  std::vector<OwnQuestion> own{};

  std::size_t size() const { return own.size() + count; }
  // Nothing for one of the teacher's own.
  std::optional<QuestionKind> kindAt(std::size_t index) const;
  Question question(std::size_t index) const;

  bool operator==(const PracticeSet&) const = default;
};

Expected<std::size_t> readWhole(std::string_view typed, double largest);
Expected<OwnQuestion> checkOwnQuestion(std::string_view vignette, const Scenario& scenario);
Expected<void> checkSet(const PracticeSet& set);

PracticeSet readSet(LinkReader& reader);
std::vector<Parameter> writeSet(const PracticeSet& set);
std::string ownQuestionsJson(const std::vector<OwnQuestion>& own);

} // namespace bayeside
