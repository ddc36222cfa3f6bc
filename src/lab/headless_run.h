/// Plays a run with bots and no window.
#pragma once

#include "bot/party.h"
#include "runner/run.h"

#include <functional>

namespace totality {

/// Called after each step. Returns false to stop the run.
using StepCallback = std::function<bool(std::span<const Command>, const Events&)>;

/// Plays until the run ends or its clock reaches `until`.
void run_headless(Run& run, BotParty& bots, Tick until, const StepCallback& on_step = {});
RunSummary run_headless(Run& run, Skill skill, Tick until);

} // namespace totality
