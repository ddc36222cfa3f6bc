/// Moves between the lobby, the run and the title as things happen in an online room.
#pragma once

#include "game/app_services.h"

namespace totality {

/// Leaves any run, and shows the active room's lobby.
void show_lobby(AppServices& app);
/// Call once a frame, after `OnlinePlay::update`.
void sync_screens_with_room(AppServices& app);

/// What this machine is waiting for, or an empty string.
std::string connection_text(const Translator& tr, const OnlineRoom& room);

} // namespace totality
