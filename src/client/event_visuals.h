/// Starts the visuals that weapons and enemies name.
#pragma once

#include "client/visual_player.h"
#include "protocol/event.h"

namespace totality {

void play_event_visuals(const Events& events, const View& view, const Content& content, VisualPlayer& visuals);

/// Call once a tick. It keeps up the visuals and trails that follow shots, auras, elites and bosses.
void follow_with_visuals(const View& view, const Content& content, VisualPlayer& visuals);

/// For an effect whose event does not say whose it is.
PlayerId nearest_player(const View& view, Vec2 position);

/// Where a shot's attached visual goes, given the shot's position.
VisualPlace attached_place(const View& view, const ProjectileView& shot, Vec3 position, const Content& content);

} // namespace totality
