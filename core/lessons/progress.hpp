#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/lessons/seeded.hpp"

namespace bayeside {

// For each kind of question, whether its latest answers were right: "1101", the newest last.
struct Progress {
  std::array<std::string, kindWords.size()> marks{};

  void record(QuestionKind kind, bool right);
  std::size_t rightIn(std::size_t kind) const;
  // Fewer than seven in ten are right.
  bool isWeak(std::size_t kind) const { return 10 * rightIn(kind) < 7 * marks[kind].size(); }

  bool operator==(const Progress&) const = default;
};

std::string progressJson(const Progress& progress);
Expected<Progress> readProgressJson(std::string_view text);

} // namespace bayeside
