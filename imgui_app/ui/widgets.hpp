#pragma once

#include "imgui_app/ui/ui.hpp"

// Each widget paints itself and records its node. Views never mention the DOM.
namespace bayeside {

// A string of the catalogue, or text that is already put together.
struct Wording {
  Wording(Str id) : text(say(id)) {}                     // NOLINT(*-explicit-*)
  Wording(std::string words) : text(std::move(words)) {} // NOLINT(*-explicit-*)
  std::string text;
};

// Wrapped text from the top of `room`. Returns the height used.
double text(Ui& ui, std::string id, const RichText& content, const Rect& room, TextStyle style, Role role = Role::text);

// One line, with a dotted underline if it has a gloss.
void heading(Ui& ui, std::string id, Str title, const Rect& room, TextStyle style, std::optional<Str> gloss = {});
void glossedLabel(Ui& ui, std::string id, Str label, Str gloss, const Rect& room, TextStyle style);
void underline(Ui& ui, const Label& label);

// A line of text to type in. Its value is the text and its detail the placeholder. A number is aligned right.
void textInput(Ui& ui, Node node, Handler handler);
// Several lines. The browser draws them, since it scrolls them.
void linesInput(Ui& ui, Node node, Handler handler);

// One of a few options, all in view or (for a select) behind a tap.
struct Choice {
  std::string id;
  Wording name;
  std::vector<Wording> options;
  std::size_t chosen = 0;
  std::function<Action(std::size_t, const State&)> choose;
  bool locked = false;
};

// A choice that sets one member of the Display, whose enumeration has the order of the options.
template <typename Enum>
Choice displayChoice(std::string id, Str name, std::vector<Wording> options, const State& state,
                     Enum Display::* member) {
  return {std::move(id), name, std::move(options), static_cast<std::size_t>(state.document.display.*member),
          [member](std::size_t index, const State& current) -> Action {
            Display display = current.document.display;
            display.*member = static_cast<Enum>(index);
            return action::SetDisplay{display};
          }};
}

Choice optionChoice(std::string id, Wording name, std::vector<Wording> options, std::size_t chosen, const State& state,
                    Option option, std::size_t row = 0);

double widthOf(const Choice& choice);
void segments(Ui& ui, const Rect& rect, const Choice& choice);
void select(Ui& ui, const Rect& rect, const Choice& choice, Str gloss);

// Any of a few options, in as many rows from the top of `room` as they need. `chosen` has a bit for each.
void checkboxes(Ui& ui, Rect& room, const Choice& choice);
// The same for one of them.
void radios(Ui& ui, Rect& room, const Choice& choice);

// A button that shows or hides more. Whoever adds it has drawn it.
void disclosure(Ui& ui, Node node, std::function<void(Browsing&)> toggle);

// An action that changes what is unfolded.
Action browsing(const State& state, const std::function<void(Browsing&)>& change);

// Lights a group of people while it is pointed at, and keeps it lit after a tap.
Handler lighting(Groups groups);

} // namespace bayeside
