#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/lessons/catalogue.hpp"
#include "core/lessons/practice_set.hpp"
#include "core/lessons/progress.hpp"

namespace bayeside {

// The fields of the Examples and Practice screens, as typed.
struct Desk {
  std::string search{};
  std::string seed = "1";
  std::string count = "6";
  std::string vignette{};
  // Its seed and count are those above.
  PracticeSet set{};
};

Expected<PracticeSet> setOn(const Desk& desk);

// A student's answer, while it can still be changed.
struct Reply {
  std::array<std::string, 4> numbers{};
  std::optional<std::size_t> choice = std::nullopt;
  std::size_t hints = 0;
};

struct Verdict {
  bool right = false;
  std::vector<double> values{};
  std::vector<std::string> feedback{};
};

// An error if the reply is incomplete or cannot be read.
Expected<Verdict> verdictOn(const Question& question, const Reply& reply);

// A lesson or a practice set in progress.
struct Exercise {
  const Lesson* lesson = nullptr;
  PracticeSet set{};
  std::size_t index = 0;
  std::size_t right = 0;
  // Nothing after the last one.
  std::optional<Question> question = std::nullopt;
  Reply reply{};
  std::optional<Verdict> verdict = std::nullopt;
  // The user's own work, which comes back afterwards.
  Document document{};
  std::vector<Document> past{};
  std::vector<Document> future{};

  std::size_t size() const { return lesson ? lesson->steps.size() : set.size(); }
  std::size_t answered() const { return index + (verdict ? 1 : 0); }
};

} // namespace bayeside
