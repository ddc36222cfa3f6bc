/// Defense mode: levels of enemy waves that follow lanes to steal the objective, with an intermission before each wave.
#pragma once

#include "sim/director/waves.h"
#include "sim/modes/defense/objective.h"

namespace totality {

struct DefenseMode {
    using Def = stage_kind::Defense;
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

DefenseMode create_mode(const DefenseMode::Def& def, const StageDef& stage, const Content& content, std::uint64_t seed,
                        Terrain& terrain);
Outcome step_mode(DefenseMode& mode, const DefenseMode::Def& def, const ModeContext& context);
void fill_mode_view(const DefenseMode& mode, const DefenseMode::Def& def, const Content& content,
                    const Terrain& terrain, View& view);

} // namespace totality
