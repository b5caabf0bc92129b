#pragma once

#include "imgui_app/ui/buttons.hpp"
#include "imgui_app/ui/ui.hpp"
#include "imgui_app/ui/widgets.hpp"
#include "imgui_app/views/scene.hpp"

namespace bayeside {

// What the Share and Save screens are made of. Each function takes its rows from the top of `room`.

// `opener` is the id of the button that gets the focus back.
void screenTitle(Ui& ui, Str title, std::string opener, Rect& room);

void titledCard(Ui& ui, const Scene& scene, const std::string& id, const Wording& title, Rect& room,
                const std::function<void(Rect&)>& content);

// For progress. Work that ends within a few frames gets none, since a card that came and went would move the page.
void workCard(Ui& ui, const Scene& scene, Rect& room, const std::function<void(Rect&)>& content);

// A row to press, as tall as its title and the line under it need.
void listRow(Ui& ui, Button spec, const std::string& detail, Rect& room);

void advice(Ui& ui, std::string id, Str content, Rect& room);

// Side by side where there is width for it, and otherwise the second under the first.
void twoColumns(const Scene& scene, Rect& room, const std::function<void(Rect&)>& first,
                const std::function<void(Rect&)>& second);

// Calls `set` with the text after each change.
void nameInput(Ui& ui, const Rect& rect, Node node, std::function<Action(std::string, const State&)> set);

} // namespace bayeside
