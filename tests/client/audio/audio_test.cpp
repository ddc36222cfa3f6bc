#include "client/audio/event_sounds.h"
#include "client/audio/synth.h"
#include "client/render/mesh.h"
#include "client/vfx.h"
#include "fuzz/all_features.h"
#include "fuzz/extreme_values.h"
#include "support/scenario.h"

namespace totality {
namespace {

float peak(std::span<const float> samples, std::size_t first = 0, std::size_t stride = 1) {
    float max_value = 0;
    for (std::size_t i = first; i < samples.size(); i += stride) max_value = std::max(max_value, std::abs(samples[i]));
    return max_value;
}

TEST(CueVisitor, PeakAtTheirVolumeAndStartAndEndWithoutAClick) {
    for (const SoundDef& sound : shipped_content().sounds.defs) {
        const std::vector<float> samples = synthesise(sound);
        EXPECT_NEAR(peak(samples), sound.volume, 1e-4);
        EXPECT_NEAR(samples.front(), 0, 0.01);
        EXPECT_NEAR(samples.back(), 0, 0.01);
    }
}

TEST(CueVisitor, ToneHasItsDefinedPitch) {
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

TEST(Vfx, HitsOnOneEnemySumIntoOneDamageNumber) {
    Scenario run;
    Vfx vfx{run.content, run.content.stages.defs.front()};
    const EnemyHandle enemy = run.spawn("dummy", {9, 0});
    for (const float damage : {3.0F, 4.5F}) {
        run.damage(enemy, damage);
        run.step();
        vfx.handle_events(run.scratch.events, run.view());
        vfx.advance(0.1F);
    }
    ASSERT_EQ(vfx.damage_numbers.size(), 1);
    EXPECT_EQ(vfx.damage_numbers.front().value, 7.5F);
}

TEST(Vfx, AThousandDeathsStayWithinItsBudgetAndFadeAway) {
    Scenario run;
    Vfx vfx{run.content, run.content.stages.defs.front()};
    for (int i = 0; i < 1000; ++i) run.damage(run.spawn("dummy", {9, 0}), 100);
    run.step();
    vfx.handle_events(run.scratch.events, run.view());
    EXPECT_THAT(vfx.particles.size() + vfx.corpses.size() + vfx.damage_numbers.size(),
                testing::AllOf(testing::Gt(100), testing::Lt(600)));
    vfx.advance(2);
    EXPECT_EQ(vfx.particles.size() + vfx.corpses.size() + vfx.damage_numbers.size(), 0);
}

TEST(Meshes, PrimitivesAreClosedAndFaceOutwardMirroredOrNot) {
    const auto volume = [](const ModelPart& part) {
        const Mesh mesh = build_mesh({.parts = {part}});
        float sum = 0;
        for (std::size_t i = 0; i < mesh.vertices.size(); i += 3)
            sum +=
                dot(mesh.vertices[i].position, cross(mesh.vertices[i + 1].position, mesh.vertices[i + 2].position)) / 6;
        return sum;
    };
    EXPECT_NEAR(volume({.at = {1, 3, 2}, .size = {1, 2, 3}, .turn = {10, 20, 30}, .mirror = true}), 12, 1e-3);
    EXPECT_NEAR(volume({.at = {1, 0, 0}, .to = Vec3{1, 4, 3}, .repeat = 2}), 10, 1e-3);
    EXPECT_NEAR(volume({.shape = PrimitiveShape::ball, .size = {2, 2, 2}, .sides = 24}), 4 * pi / 3, 0.1);
    EXPECT_NEAR(volume({.shape = PrimitiveShape::cone, .at = {0, 0, 1}, .size = {2, 2, 3}, .sides = 24}), pi, 0.05);
}

TEST(Extremes, EveryModelAndSoundIsMadeOfFiniteNumbers) {
    const Content plain{.models = all_features_content().models, .sounds = all_features_content().sounds};
    Content content = plain;
    for (std::size_t end = 2 * ranged_fields_of(content).size(); end-- > 0; content = plain) {
        const RangedField ranged_field = ranged_fields_of(content)[end / 2];
        if (ranged_field.is_length && end % 2 == 0) continue; // an empty list is rejected
        ranged_field.set_extreme(end % 2 == 1);
        const Mesh mesh = build_mesh(content.models.defs.front());
        float sum = mesh.radius + mesh.horizontal_radius;
        for (const MeshVertex& vertex : mesh.vertices)
            sum += length(vertex.position + vertex.normal + vertex.axis + vertex.pivot) + vertex.swing;
        for (const float sample : synthesise(content.sounds.defs.front())) sum += sample;
        EXPECT_TRUE(std::isfinite(sum)) << ranged_field.path << (end % 2 == 1 ? " up" : " down");
    }
}

} // namespace
} // namespace totality
