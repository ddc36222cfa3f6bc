/// Survival mode: an open arena with a boss that spawns on a timer. After it is killed, play may continue in endless
/// laps.
#pragma once

#include "sim/modes/mode_interface.h"
#include "sim/modes/survival_gates.h"

namespace totality {

struct SurvivalMode {
    using Def = SurvivalDef;
    static constexpr std::string_view variant_name = Def::variant_name;

    Tick next_boss_at;
    bool boss_active = false;
    int lap = 0;             ///< of endless play
    std::vector<Gate> gates; ///< one for each door
    bool has_shown_cutscene = false;

    static SurvivalMode create(const Def& def, const StageDef& stage, const Content& content, std::uint64_t seed,
                               Terrain& terrain);
    Outcome step(const Def& def, const ModeTick& tick, std::span<const Player> players, ModeEnemies& enemies,
                 ModeMap& map, const ModeLoot& loot, Events& events);
    bool continue_after_victory(const Def& def, Tick now);
    ModeResult result() const { return {.laps = lap}; }
    void fill_view(const Def& def, const Content& content, const Terrain& terrain, View& view) const;
    void validate(const Def& def, const ModeValidation& run) const;
    static void validate_view(const Def& /*def*/, const View& /*view*/) {}
    void apply_new_def(const Def& def, Outcome outcome);
    void carry_over(const SurvivalMode& old) {
        lap = old.lap;
        has_shown_cutscene = old.has_shown_cutscene;
    }
    void on_enemies_cleared(bool is_boss_queued) { boss_active = boss_active && is_boss_queued; }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::next_boss_at>("boss_due"), field<&S::boss_active>("boss_abroad"),
                          field<&S::lap>("lap"), field<&S::gates>("gates"),
                          field<&S::has_shown_cutscene>("cutscene_shown")};
    }
};

} // namespace totality
