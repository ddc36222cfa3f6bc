/// A build on screen: its badges on the HUD, and the screens that say what it comes to.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

/// A row of weapons and one of items, with their empty slots; then the Decrees; then upgrades and blessings.
/// Made smaller, it leaves out the charms and blessings.
void draw_badges(const Page& page, Vec2 corner, float scale = 1);

/// Every stat, in two columns. Those that the build has changed are lit.
void draw_stats(const Page& page, Box box);

/// What each gift has dealt, the most first.
void draw_damage(const Page& page, Box box);

/// A control for each thing held, whose card is shown.
Panel build_panel(const PlayerView& player);
void draw_build(const Page& page, const Panel& panel);

} // namespace totality
