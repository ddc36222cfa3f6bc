/// The screen on which mods are switched on, and what is shown while a file has an error.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

/// "Off", "Failed", or "On" with its place in the order.
std::string state_text(const ShelvedMod& mod);
Panel mods_panel(ModShelf shelf);
void draw_mods(const Page& page, const Panel& panel);
void draw_problems(Canvas& canvas, std::string_view heading, std::span<const std::string> lines);

} // namespace totality
