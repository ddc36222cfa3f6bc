#include "sim/progression/cutscenes.h"

namespace totality {
namespace {

/// A press this early was meant for the fight.
constexpr Tick skip_delay{45};
constexpr Tick grace_period{40};

} // namespace

void begin_cutscene(State& state, Id<CutsceneDef> cutscene, const Content& content) {
    const Tick ends = state.now + ticks(content.cutscenes[cutscene].length);
    const Tick frozen_until = state.cutscene.playing ? state.cutscene.frozen_until : state.enemies.frozen_until;
    state.cutscene = {cutscene, state.now, ends, ends + grace_period, {}, frozen_until};
    state.enemies.frozen_until = std::max(state.cutscene.safe_until, frozen_until);
    state.hazards.clear();
    remove_hostile_projectiles(state.projectiles);
}

void update_cutscene(State& state, std::span<const Command> commands) {
    CutsceneState& cutscene = state.cutscene;
    if (!cutscene.playing) return;
    bool all_skip = true;
    for (std::size_t seat = 0; seat < state.players.size(); ++seat) {
        if (seat < commands.size() && commands[seat].ability && state.now >= cutscene.began + skip_delay)
            cutscene.skips[seat] = true;
        all_skip = all_skip && (cutscene.skips[seat] || !state.players[seat].alive());
    }
    if (!all_skip && state.now < cutscene.ends) return;
    state.enemies.frozen_until = std::max(state.now + grace_period, cutscene.frozen_until);
    cutscene = {.safe_until = state.now + grace_period};
}

} // namespace totality
