/// Defense mode: levels of enemy waves that follow lanes to steal the objective, with an intermission before each wave.
#pragma once

#include "sim/modes/defense_objective.h"
#include "sim/modes/mode_interface.h"

namespace totality {

struct DefenseMode {
    using Def = DefenseDef;
    static constexpr std::string_view variant_name = Def::variant_name;

    int level = 0;
    int round = 0; ///< as in `DefenseView`
    bool started = false;
    bool in_intermission = true;
    Tick intermission_ends_at;
    WaveProgress wave;
    int enemies_left = 0;
    Objective objective;
    std::vector<Interactable>
        interactables; ///< the potions in order, a marker for each lane, the cauldron and the base

    static DefenseMode create(const Def& def, const StageDef& stage, const Content& content, std::uint64_t seed,
                              Terrain& terrain);
    Outcome step(const Def& def, const ModeTick& tick, std::span<Player> players, ModeEnemies& enemies,
                 const ModeMap& map, ModeLoot& loot, Events& events);
    bool continue_after_victory(const Def& /*def*/, Tick /*now*/) const { return false; }
    ModeResult result() const { return {.objective_lost = objective.state == ObjectiveState::lost}; }
    void fill_view(const Def& def, const Content& content, const Terrain& terrain, View& view) const;
    void validate(const Def& def, const ModeValidation& run) const;
    static void validate_view(const Def& def, const View& view);
    void apply_new_def(const Def& /*def*/, Outcome /*outcome*/) {}
    void carry_over(const DefenseMode& /*old*/) {}
    void on_enemies_cleared(bool /*is_boss_queued*/) {}

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::level>("level"),
                          field<&S::round>("round"),
                          field<&S::started>("begun"),
                          field<&S::in_intermission>("quiet"),
                          field<&S::intermission_ends_at>("quiet_ends"),
                          field<&S::wave>("wave"),
                          field<&S::enemies_left>("foes"),
                          field<&S::objective>("ember"),
                          field<&S::interactables>("fixtures")};
    }
};

} // namespace totality
