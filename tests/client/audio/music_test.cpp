#include "client/audio/mixer.h"
#include "support/scenario.h"
#include <set>

namespace totality {
namespace {

constexpr const char* layered_music = R"(
[sounds.low]
tones = [{ from = 220 }]
[sounds.high]
tones = [{ from = 880 }]
[sounds.horn]
tones = [{ from = 440 }]
[music.air]
tempo = 120
layers = [{ sound = "low", notes = "a3 . | a4+e4 ." },
          { sound = "high", notes = "a3", from = 0.5 },
          { sound = "horn", notes = "a3", boss = "present" }]
)";

TEST(Music, NotesAreSampleAccurateAtAnyBlockSize) {
    const Content content = test_content(layered_music);
    for (const std::size_t block : {100, 1024}) {
        Sequencer sequencer{content.music};
        sequencer.set_music({Id<MusicDef>::at(0)});
        std::vector<std::pair<std::size_t, long>> heard;
        for (std::size_t at = 0; at < 5 * sample_rate / 2; at += block) {
            std::vector<Sequencer::Note> notes;
            sequencer.advance(block, notes);
            for (const Sequencer::Note& note : notes)
                heard.emplace_back(at + note.offset, std::lround(220 * note.pitch));
        }
        EXPECT_THAT(heard, testing::ElementsAre(testing::Pair(0, 220), testing::Pair(sample_rate, 440),
                                                testing::Pair(sample_rate, 330), testing::Pair(2 * sample_rate, 220)));
    }
}

TEST(Music, LayersFollowIntensityAndTheBoss) {
    const Content content = test_content(layered_music);
    Sequencer sequencer{content.music};
    const auto layers_at = [&](float intensity, bool boss) {
        std::vector<Sequencer::Note> notes;
        sequencer.set_music({Id<MusicDef>::at(0), intensity, boss});
        sequencer.advance(std::size_t{4} * sample_rate, notes);
        std::set<int> sounds;
        for (const Sequencer::Note& note : notes) sounds.insert(note.sound.index);
        return sounds.size();
    };
    EXPECT_EQ(layers_at(0.2F, false), 1);
    EXPECT_EQ(layers_at(0.7F, false), 2);
    EXPECT_EQ(layers_at(1, true), 3);
    EXPECT_EQ(layers_at(0, false), 1);
}

TEST(Music, AnInvalidNoteIsNamedInTheError) {
    EXPECT_THAT(errors_in("[sounds.low]\ntones = [{}]\n[music.air]\nlayers = [{ sound = 'low', notes = 'a3 h4' }]"),
                testing::ElementsAre(testing::HasSubstr("h4")));
}

TEST(Mixer, AWarningIsHeardOverAThousandDeathsASecond) {
    const Content& content = shipped_content();
    // All deaths are panned left, so the right channel has only the warning, as loud as the mix allows.
    const auto energies = [&](bool warned) {
        Mixer mixer{content.sounds};
        std::vector<float> block(2 * sample_rate / 100);
        Vec2 energy;
        for (std::size_t step = 0; step < 130; ++step) {
            for (std::size_t death = 0; death < 10; ++death)
                mixer.play({content.enemies.defs[(10 * step + death) % content.enemies.size()].death_sound, -1});
            if (step == 100 && warned) mixer.play({.sound = content.rules().cues.boss, .pan = 1, .is_warning = true});
            mixer.mix(block);
            for (std::size_t i = 0; step >= 110 && i < block.size(); i += 2)
                energy += {square(block[i]), square(block[i + 1])};
        }
        return energy;
    };
    const Vec2 warned = energies(true);
    EXPECT_LT(warned.x, 0.3 * energies(false).x);
    EXPECT_GT(warned.y, warned.x);
}

} // namespace
} // namespace totality
