/// The key and button bindings screen. It has one page for play, and one for menus and cards.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

Panel bindings_panel(int page = 0);
void draw_bindings(const Page& page, const Panel& panel);
/// Decodes a control's `subject` into an action and a slot.
std::pair<Deed, std::size_t> binding_slot(int subject);

} // namespace totality
