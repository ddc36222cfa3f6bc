/// Shrine rewards: pacts and party buffs. They apply to the whole party, so every player's build has the same ones.
#pragma once

#include "protocol/event.h"
#include "sim/progression/card_pool.h"

namespace totality {

/// Whether the party may take a pact in place of `outgoing`, which may be null. The pact must not be active or
/// banished, or share a group with one that stays. The party must hold any weapon that it modifies, and nobody may end
/// up with more weapons or items than slots. `trial_build` is scratch memory.
bool can_take_pact(Id<PactDef> pact, GrantableId outgoing, std::span<const Player> players, const Content& content,
                   Build& trial_build);

bool has_room_for_pact(std::span<const Player> players, const Content& content);

/// Deals pacts that may be taken, plus a party buff if there is no room for another pact. May deal nothing.
void deal_pacts(std::vector<GrantableId>& cards, std::span<const Player> players, const Content& content,
                Random& random, OfferScratch& scratch);

/// Checks again that the pact may be taken. Returns whether it was granted.
bool grant_pact(std::span<Player> players, Id<PactDef> pact, GrantableId outgoing, const Content& content,
                Events& events, Build& trial_build);

/// Returns a null id if no party buff is available.
GrantableId draw_party_buff(std::span<const Player> players, const Content& content, Random& random, CardPool& pool);
void grant_party_buff(std::span<Player> players, GrantableId buff, const Content& content, Events& events);

/// The first capture, and every Nth after it, queues a pact offer for the captor. The others grant a party buff
/// immediately.
void reward_capture(std::span<Player> players, PlayerId captor, int captures, const Content& content, Random& random,
                    Events& events, CardPool& pool);

} // namespace totality
