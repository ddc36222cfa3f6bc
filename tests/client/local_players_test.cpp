#include "client/audio/event_sounds.h"
#include "client/vfx.h"
#include "support/scenario.h"

namespace totality {
namespace {

TEST(LocalPlayers, OnlyTheirInjuriesShakeTheScreen) {
    const Scenario run{"", 2};
    for (const std::size_t hurt_seat : {0, 1}) {
        Vfx vfx{run.content, run.content.stages.defs.front(), LocalPlayers{PlayerId::at(1)}};
        vfx.handle_events({event::PlayerHurt{PlayerId::at(hurt_seat), 10}}, run.view());
        for (const float effect : {vfx.shake, vfx.hurt, vfx.hit_stop}) EXPECT_EQ(effect > 0, hurt_seat == 1);
        EXPECT_FALSE(vfx.particles.empty());
    }
}

TEST(LocalPlayers, SoundsArePannedForTheListenersSeat) {
    Scenario run{"[sounds.cry]\ntones = [{}]\n[enemies.dummy]\ndeath_sound = 'cry'", 2};
    run.state.players[0].position = {-4, 0};
    run.state.players[1].position = {4, 0};
    run.damage(run.spawn("dummy", {0, 0}), 1000);
    run.step();
    for (const std::size_t seat : {0, 1}) {
        std::vector<Cue> cues;
        EventSounds{PlayerId::at(seat)}.collect_cues(run.scratch.events, run.view(), {1, 0}, run.content,
                                                     run.content.stages.defs.front(), cues);
        EXPECT_EQ(cues.at(0).pan > 0, seat == 0);
    }
}

} // namespace
} // namespace totality
