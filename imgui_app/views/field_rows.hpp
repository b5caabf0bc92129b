#pragma once

#include <string>
#include <vector>

#include "core/figures/paragraph.hpp"
#include "imgui_app/ui/buttons.hpp"
#include "imgui_app/ui/widgets.hpp"
#include "imgui_app/views/scene.hpp"

namespace bayeside {

// What input panels are made of. Each function takes its rows from the top of `room`.

inline constexpr TextStyle headingStyle{{13, Weight::strong}, Ink::muted};
inline constexpr TextStyle labelStyle{{15}};
inline constexpr TextStyle remarkStyle{{13}, Ink::muted};

// A label, a box, a slider where one helps, and how the value was read.
void field(Ui& ui, const Scene& scene, Slot slot, Rect& room, std::string placeholder = {});

// What is wrong with the text in a box, if anything is.
void complaint(Ui& ui, const State& state, Slot slot, Rect& room);

void selectRow(Ui& ui, const Choice& choice, Str label, Str gloss, Rect& room);
void remark(Ui& ui, std::string id, const RichText& content, Rect& room);
void rule(Ui& ui, Rect& room);
// A bar, and a button that cancels the work.
void progressRows(Ui& ui, const State& state, const std::string& what, double share, Action cancel,
                  const char* focusNext, Rect& room);

// With how well it is known, and the way to the workbench.
void priorField(Ui& ui, const Scene& scene, Rect& room);

// The way to take off the label, for a test that has it.
void optimismRow(Ui& ui, const State& state, std::size_t test, Rect& room);

std::vector<Wording> resultNames(const Test& test);
// Positive or negative, or a menu of bands. `mayWait` offers "Not done" as well.
void resultChoice(Ui& ui, const State& state, std::size_t test, const Rect& rect, bool mayWait);

// The ways to give a test, in the order of Form.
std::vector<Wording> formNames();

Button addButton(const State& state, std::string id, Str label, List list, std::size_t owner = 0);
// A cross. `focusNext` takes the focus once the row has gone.
Button removeButton(const State& state, std::string id, const std::string& name, ListItem item, std::string focusNext);

} // namespace bayeside
