/// Applies a value of `--force` to an arm.
#pragma once

#include "lab/sweep/sweep_plan.h"

namespace totality {

/// Each run starts with cards that its seed and character pick, so one sweep measures all cards at once.
constexpr std::string_view random_cards = "random";

/// Whether the value is a single card's id.
bool names_one_card(std::string_view value);

/// `value` is "none", "random", ids joined by "+", or those after "build:". Throws BadCommand.
void force_cards(std::string_view value, Arm& arm);

/// Forces one random weapon, two items and a pact. The arm's seed must already be set.
void force_random_cards(Arm& arm);

} // namespace totality
