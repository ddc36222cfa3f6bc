/// The mods screen, and the banner that is shown while a file has an error.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

/// Returns "Off", "Failed", or "On" with the mod's position in the load order.
std::string mod_state_text(const ModEntry& mod);
Panel mods_panel(ModList list);
void draw_mods(const UiContext& ui, const Panel& panel);
/// `from_top` is the distance from the top of the window to the first line.
void draw_error_banner(Canvas& canvas, float from_top, std::string_view heading, std::span<const std::string> lines);

} // namespace totality
