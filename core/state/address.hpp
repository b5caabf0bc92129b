#pragma once

#include <vector>

#include "core/document/link.hpp"
#include "core/state/state.hpp"

namespace bayeside {

// A link as the page has it: a document's, or that of an example, a lesson or a practice set.

struct Address {
  LinkContent content;
  const Example* example = nullptr;
  const Lesson* lesson = nullptr;
  // A set that has a seed begins at once. Without one, it is a teacher's draft.
  PracticeSet set{};
  bool beginsSet = false;
  bool showsPractice = false;
};

Expected<Address> readAddress(const std::vector<Parameter>& parameters);

// A teacher's unfinished questions stay in the page's own address, and out of a link that is shared.
std::vector<Parameter> writeAddress(const State& state, bool forSharing);

} // namespace bayeside
