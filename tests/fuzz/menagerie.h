/// A small game with some of everything, for trials that play thousands of times.
#pragma once

#include "content/mods.h"
#include "runner/run.h"

namespace totality {

/// Of a file in this folder.
std::string fuzz_file(const std::string& name);

const Layer& menagerie_layer();
const Content& menagerie();

/// Every character, holding every item and keepsake.
Setup whole_party_on(Id<StageDef> stage, const Content& content, std::uint64_t seed);

/// Bots play and record each stage. Throws if the state or the replay that they come to would be refused, as one is
/// that holds a number that is not finite.
void play_each_stage(const Content& content, int steps, std::uint64_t seed = 1);

/// Words every card.
void deal_every_card(const Content& content);

} // namespace totality
