#pragma once

#include <string>

#include "imgui_app/ui/ui.hpp"
#include "imgui_app/views/scene.hpp"

namespace bayeside {

// The part of a long list that is in sight.
struct Stretch {
  std::size_t first = 0;
  std::size_t end = 0;
};

// A long list, with the member of Browsing that holds its place.
struct Paging {
  std::size_t Browsing::* first;
  std::size_t count;
  Str shown;
  Str earlier;
  Str later;
};

// Turns through it, `size` at a time. It takes a row of `room` only if they do not all fit.
Stretch pager(Ui& ui, const State& state, const std::string& id, const Paging& paging, std::size_t size, Rect& room);
// The same for the diseases or the findings.
Stretch pager(Ui& ui, const State& state, const std::string& id, List list, std::size_t size, Rect& room);

inline constexpr std::size_t findingsAtATime = 8;

} // namespace bayeside
