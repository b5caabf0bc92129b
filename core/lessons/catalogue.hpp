#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/lessons/question.hpp"

namespace bayeside {

// The examples and the guided lessons, from the data files beside this one.

struct Example {
  std::string id;
  std::string idea;
  std::string title;
  std::string vignette;
  // The one thing to notice.
  std::string notice;
  std::string source;
  bool illustrative = false;
  Document document;
};

struct Lesson {
  std::string id;
  std::string title;
  std::vector<Question> steps;
};

// Each is empty if a file is wrong, and catalogueFault() says where.
const std::vector<Example>& allExamples();
const std::vector<Lesson>& allLessons();
std::optional<Error> catalogueFault();

const Example* exampleNamed(std::string_view id);
const Lesson* lessonNamed(std::string_view id);

// Whether every word of `search` stands in the example, in any case.
bool matches(const Example& example, std::string_view search);

} // namespace bayeside
