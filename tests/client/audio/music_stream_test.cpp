#include "client/audio/music_stream.h"
#include "content/assets/asset_files.h"
#include "content/defs/sound_def.h"

#include <gtest/gtest.h>

namespace totality {
namespace {

TEST(MusicStream, StaysStereoIsResampledAndLoopsFromItsLoopPoint) {
    // At half the game's rate: a second with only the left channel, and then one with only the right.
    constexpr int rate = sample_rate / 2;
    std::string samples;
    for (int frame = 0; frame < 2 * rate; ++frame)
        samples += frame < rate ? bytes_of<std::int16_t>({16384, 0}) : bytes_of<std::int16_t>({0, 16384});
    const std::string wav = "RIFF" + bytes_of({36 + 8 * rate}) + "WAVEfmt " +
                            bytes_of({16, 1 | 2 << 16, rate, 4 * rate, 4 | 16 << 16}) + "data" + bytes_of({8 * rate}) +
                            samples;
    MusicStream stream{{.volume = 1, .loop_from = 1, .recording = AssetData{wav}}};
    std::vector<float> out(std::size_t{2} * 4 * sample_rate);
    stream.mix_into(out, 1);
    EXPECT_NEAR(out[sample_rate], 0.5, 1e-3);
    EXPECT_NEAR(out[sample_rate + 1], 0, 1e-3);
    for (std::size_t i = 2 * sample_rate + 20; i < out.size(); i += 2) {
        ASSERT_NEAR(out[i], 0, 1e-3) << i;
        ASSERT_NEAR(out[i + 1], 0.5, 1e-3) << i;
    }
}

TEST(MusicStream, IsSilentIfItsDataIsNotAudio) {
    MusicStream stream{{.recording = AssetData{"from a damaged replay"}}};
    std::vector<float> out(2000);
    stream.mix_into(out, 1);
    EXPECT_EQ(out, std::vector<float>(2000));
}

} // namespace
} // namespace totality
