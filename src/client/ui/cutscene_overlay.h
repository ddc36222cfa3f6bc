/// What is drawn over a cutscene: the letterbox, captions, the player's build and the name of their killer.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

void draw_cutscene_overlay(const UiContext& ui);

/// Says how to skip it, or that the others have yet to.
void draw_skip_prompt(const UiContext& ui);

/// The name of the enemy, or of the part of their own build, that last hurt a player. It may be empty.
std::string_view killer_name(const PlayerView& player, const Content& content);

} // namespace totality
