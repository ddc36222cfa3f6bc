/// Shows a player's build: HUD badges, the stat and damage tables, and the grid of everything held.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

/// Draws a row of weapons and a row of items, with their empty slots.
void draw_badges(const UiContext& ui, Box area, float scale = 1);
/// Draws the weapons and items in one row. They appear in turn as `age` passes, in seconds.
void draw_build_row(const UiContext& ui, Vec2 centre, float width, float age);

/// Draws every stat in two columns, and highlights those that the build has changed.
void draw_stats(const UiContext& ui, Box box);

/// Draws the damage dealt by each source, highest first.
void draw_damage_breakdown(const UiContext& ui, Box box, std::size_t max_columns);

/// Returns a control for each thing held. The first of each group is labelled with the group's name.
std::vector<Control> loadout_controls(const PlayerView& player, const Content& content);
/// The same, in rows from the top of `area`.
std::vector<Control> compact_loadout_controls(const PlayerView& player, const Content& content, Box area);
/// The menu begins with the `loadout_controls` of the UI's player. Shows the card of the one that has the focus.
void draw_loadout(const UiContext& ui, const Menu& menu, Box card);

} // namespace totality
