#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "core/state/action.hpp"

namespace bayeside {

enum class Role : std::uint8_t {
#define ROLE(name) name,
#include "imgui_app/ui/roles.inc"
#undef ROLE
};

enum class Command : std::uint8_t {
#define COMMAND(name) name,
#include "imgui_app/ui/commands.inc"
#undef COMMAND
};

// What a widget tells the DOM about itself.
struct Node {
  std::string id{};
  std::string parent{};
  Role role = Role::text;
  Rect rect{};
  std::string name{};
  std::string value{};
  // Shown on tap, hover or focus.
  std::string gloss{};
  // A field's placeholder, or a select's options on separate lines.
  std::string detail{};
  // The id of the node that describes this one, and of the one that takes the focus when this one is pressed. Enter in
  // a field presses the latter, and in a cell goes to it.
  std::string describedBy{};
  std::string focusNext{};
  // What the host does when a button is pressed. Its argument is the value.
  Command command = Command::none;
  Font font{};
  Ink ink = Ink::text;
  Align align = Align::left;
  double opacity = 1;
  // A slider's place from 0 to 1, or the index of a select's option.
  double place = 0;
  // Checked, selected, pressed or expanded.
  bool on = false;
  bool growsDownwards = false;
  bool disabled = false;
  bool invalid = false;
  bool skippedByTab = false;

  bool operator==(const Node&) const = default;
};

enum class EventKind : std::uint8_t { press, input, settle, commit, step, drag, enter, leave, paste };

struct Event {
  EventKind kind = EventKind::press;
  std::string text{};
  // The steps of a key, or the index of an option.
  int number = 0;
  // During a drag: where the pointer went down within the node, and how far it has moved since.
  // A step on a surface zooms by hundredths of an octave about the first, and pans by the second.
  Point grabbed{};
  Point moved{};
};

// Kept from the last frame, so that an event is answered at once and costs one layout, not two.
using Handler = std::function<std::optional<Action>(const Event&, const State&)>;

} // namespace bayeside
