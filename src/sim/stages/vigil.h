/// Defense mode: levels of enemy waves that follow lanes to steal the objective, with an intermission before each wave.
#pragma once

#include "sim/director/waves.h"
#include "sim/stages/ember.h"

namespace totality {

struct VigilGoal {
    using Def = stage_kind::Vigil;
    static constexpr std::string_view verb = Def::verb;

    int level = 0;
    int round = 0; ///< as in `VigilView`
    bool begun = false;
    bool quiet = true;
    Tick quiet_ends;
    WaveClock wave;
    int foes = 0;
    Ember ember;
    std::vector<Fixture> fixtures; ///< the potions in order, a marker for each lane, the cauldron and the base

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::level>("level"), field<&S::round>("round"),           field<&S::begun>("begun"),
            field<&S::quiet>("quiet"), field<&S::quiet_ends>("quiet_ends"), field<&S::wave>("wave"),
            field<&S::foes>("foes"),   field<&S::ember>("ember"),           field<&S::fixtures>("fixtures")};
    }
};

VigilGoal set_up(const VigilGoal::Def& def, const StageDef& stage, const Content& content, std::uint64_t seed,
                 Terrain& terrain);
Outcome pursue(VigilGoal& goal, const VigilGoal::Def& def, const Stagehands& hands);
void describe_scene(const VigilGoal& goal, const VigilGoal::Def& def, const Content& content, const Terrain& terrain,
                    View& view);

} // namespace totality
