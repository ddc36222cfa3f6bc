/// What every game mode may read in a tick, and how it announces what happened.
#pragma once

#include "content/content.h"
#include "protocol/event.h"
#include "sim/queues.h"

namespace totality {

struct ModeTick {
    const Content& content;
    const StageDef& stage;
    Tick now;
    std::span<const Death> deaths; ///< in this tick
    std::uint64_t seed = 0;
    bool is_in_cutscene = false;
    Id<CutsceneDef>* cutscene_to_play = nullptr; ///< a mode sets this to begin one

    bool boss_died() const { return std::ranges::any_of(deaths, &Death::stage_boss); }
};

inline void emit_world_event(Events& events, WorldEventKind kind, Vec2 position, float radius = 0) {
    events.emplace_back(event::World{kind, position, radius});
}

} // namespace totality
