#include "client/audio/event_sounds.h"
#include "client/audio/synth.h"
#include "support/scenario.h"

namespace totality {
namespace {

float peak(std::span<const float> samples, std::size_t first = 0, std::size_t stride = 1) {
    float max_value = 0;
    for (std::size_t i = first; i < samples.size(); i += stride) max_value = std::max(max_value, std::abs(samples[i]));
    return max_value;
}

TEST(Synth, SoundsPeakAtTheirVolumeAndStartAndEndWithoutAClick) {
    for (const SoundDef& sound : shipped_content().sounds.defs) {
        const std::vector<float> samples = synthesise(sound);
        EXPECT_NEAR(peak(samples), sound.volume, 1e-4);
        EXPECT_NEAR(samples.front(), 0, 0.01);
        EXPECT_NEAR(samples.back(), 0, 0.01);
    }
}

TEST(Synth, ToneHasItsDefinedPitch) {
    const std::vector<float> samples = synthesise({.tones = {{.from = 440, .length = 1}}});
    int rises = 0;
    for (std::size_t i = 1; i < sample_rate; ++i) rises += samples[i - 1] < 0 && samples[i] >= 0 ? 1 : 0;
    EXPECT_NEAR(rises, 440, 1);
}

TEST(Mixer, NeverClipsAndGivesASoundFourVoicesAtMost) {
    const Catalog<SoundDef>& sounds = shipped_content().sounds;
    Mixer mixer{sounds, shipped_content().music};
    mixer.set_music({shipped_content().rules().title_music, 1});
    std::vector<float> block(1024);
    float loudest = 0;
    for (int i = 0; i < 100; ++i) {
        for (std::size_t sound = 0; sound < 20 * sounds.size(); ++sound)
            mixer.play({.sound = Id<SoundDef>::at(sound % sounds.size()), .is_warning = sound % 2 == 0});
        mixer.mix(block);
        loudest = std::max(loudest, peak(block));
    }
    EXPECT_THAT(loudest, testing::AllOf(testing::Gt(0.9), testing::Lt(1)));
    EXPECT_LE(mixer.voices_playing(), 4 * std::ssize(sounds.defs));
}

TEST(EventSounds, PansADeathOnTheRightToTheRightChannel) {
    Scenario run{"[sounds.cry]\ntones = [{}]\n[enemies.dummy]\ndeath_sound = 'cry'"};
    run.damage(run.spawn("dummy", {9, 0}), 100);
    run.step();
    std::vector<Cue> cues;
    EventSounds{PlayerId::at(0)}.collect_cues(run.scratch.events, run.view(), {1, 0}, run.content,
                                              run.content.stages.defs.front(), cues);
    ASSERT_EQ(cues.size(), 1);

    Mixer mixer{run.content.sounds};
    mixer.play(cues.front());
    std::vector<float> block(4096);
    mixer.mix(block);
    EXPECT_GT(peak(block, 1, 2), 3 * peak(block, 0, 2));
}

} // namespace
} // namespace totality
