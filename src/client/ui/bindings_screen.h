/// The key and button bindings screen. It has one page for play, and one for menus and cards.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

Panel bindings_panel(int page_index = 0);
void draw_bindings(const UiContext& ui, const Panel& panel);
/// Decodes a control's `subject` into an action and a slot.
std::pair<InputAction, std::size_t> binding_slot(int subject);

} // namespace totality
