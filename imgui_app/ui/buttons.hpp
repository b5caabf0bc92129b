#pragma once

#include "imgui_app/ui/symbols.hpp"
#include "imgui_app/ui/ui.hpp"

namespace bayeside {

enum class Look : std::uint8_t { plain, outlined, filled, unpainted };

struct Button {
  std::string id;
  std::string label;
  std::optional<Action> action = std::nullopt;
  // Drawn in place of the label.
  Symbol symbol = Symbol::none;
  bool disabled = false;
  std::string gloss{};
  std::string focusNext{};
  Look look = Look::plain;
  // For a screen reader, where the label alone says too little.
  std::string name{};
  Command command = Command::none;
  std::string argument{};
};

// An outlined button that the host answers.
Button commandButton(std::string id, Str label, Command command, std::string argument = {});

double widthOf(const Button& spec);
void button(Ui& ui, const Rect& rect, Button spec);

// In as many rows from the top of `room` as they need, over the notice that answers one of them.
void buttonRow(Ui& ui, const State& state, const std::vector<Button>& buttons, Rect& room);
void noticeUnder(Ui& ui, const State& state, const std::vector<Button>& buttons, Rect& room);

} // namespace bayeside
