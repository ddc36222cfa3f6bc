/// Shows a player's build: HUD badges, the stat and damage tables, and the loadout screen.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

/// Draws a row of weapons and a row of items, with their empty slots, then pacts, then upgrades and party buffs. At a
/// scale below 1, it omits the upgrades and party buffs.
void draw_badges(const UiContext& ui, Vec2 corner, float scale = 1);

/// Draws every stat in two columns, and highlights those that the build has changed.
void draw_stats(const UiContext& ui, Box box);

/// Draws the damage dealt by each source, highest first.
void draw_damage_breakdown(const UiContext& ui, Box box);

/// Has a control for each thing held. The focused one's card is shown.
Panel loadout_panel(const PlayerView& player);
void draw_loadout(const UiContext& ui, const Panel& panel);

} // namespace totality
