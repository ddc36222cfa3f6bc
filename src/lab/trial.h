/// A run played by bots with no window.
#pragma once

#include "bot/party.h"
#include "runner/run.h"

#include <functional>

namespace totality {

/// Is told of each step. Returns whether play is to go on.
using Witness = std::function<bool(std::span<const Command>, const Events&)>;

/// Plays until the run is over or its clock reads `until`.
void play_out(Run& run, BotParty& bots, Tick until, const Witness& witness = {});
Summary play_out(Run& run, Skill skill, Tick until);

} // namespace totality
