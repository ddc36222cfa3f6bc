/// Tests that an audio file is decoded faithfully, or that its damage is reported.
#include "content/assets/asset_files.h"
#include "content/assets/audio_file.h"
#include "content/defs/sound_def.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sndfile.h>

#include <cmath>

namespace totality {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string float_wav(std::initializer_list<float> samples, int channels = 1, int codec = 3) {
    const auto size = static_cast<int>(4 * samples.size());
    return "RIFF" + bytes_of({36 + size}) + "WAVEfmt " +
           bytes_of({16, codec | channels << 16, sample_rate, 4 * channels * sample_rate, 4 * channels | 32 << 16}) +
           "data" + bytes_of({size}) + bytes_of(samples);
}

TEST(Recordings, ChannelsThatAreOutOfPhaseDoNotCancel) {
    EXPECT_THAT(read_from(float_wav({1, -1, -0.5F, 0.5F}, 2), read_audio_file),
                ElementsAre(max_sample_value, -max_sample_value / 2));
}

TEST(Recordings, VeryQuietFileIsNormalized) {
    EXPECT_THAT(read_from(float_wav({2e-6F, -1e-6F}), read_audio_file),
                ElementsAre(max_sample_value, -max_sample_value / 2));
}

TEST(Recordings, DamageIsReported) {
    const std::string whole = float_wav({1, -1, 1, -1});
    EXPECT_EQ(warnings_from(whole, read_audio_file), "");
    EXPECT_THAT(warnings_from(whole.substr(0, whole.size() - 8), read_audio_file), HasSubstr("8 of its 16 bytes"));
    EXPECT_THAT(warnings_from(float_wav({1, std::nanf("")}), read_audio_file), HasSubstr("NaN or infinite"));
    EXPECT_THAT(warnings_from(float_wav({0, 0}), read_audio_file), HasSubstr("is silent"));
}

TEST(Recordings, WavWrittenToAPipeIsNotReportedAsTruncated) {
    const std::string piped = float_wav({1, -1}).replace(40, 4, bytes_of({-1}));
    EXPECT_EQ(read_from(piped, read_audio_file).size(), 2);
    EXPECT_EQ(warnings_from(piped, read_audio_file), "");
}

/// Two seconds of a rising tone, in several pages.
std::string opus_file() {
    const TestFolder folder;
    SF_INFO info{.samplerate = 8000, .channels = 1, .format = SF_FORMAT_OGG | SF_FORMAT_OPUS};
    std::vector<float> tone(16000);
    for (std::size_t i = 0; i < tone.size(); ++i) tone[i] = std::sin(static_cast<float>(i * i) * 3e-5F) / 2;
    SNDFILE* file = sf_open((folder.path / "tone.ogg").c_str(), SFM_WRITE, &info);
    sf_writef_float(file, tone.data(), std::ssize(tone));
    sf_close(file);
    return folder.read("tone.ogg");
}

TEST(Recordings, DamageAnywhereInAnOggIsReportedButATrailingTagIsNot) {
    const std::string whole = opus_file();
    EXPECT_EQ(warnings_from(whole, read_audio_file), "");
    EXPECT_EQ(warnings_from(whole + "TAG" + std::string(125, ' '), read_audio_file), "");
    EXPECT_THAT(warnings_from(whole + opus_file(), read_audio_file), HasSubstr("has 2 streams"));
    for (std::size_t at = 100; at < whole.size(); at += whole.size() / 8) {
        std::string changed = whole;
        changed[at] = static_cast<char>(~changed[at]);
        for (const std::string& damaged : {changed, whole.substr(0, at)}) {
            std::string warnings;
            const std::string error = thrown_message_of([&] { warnings = warnings_from(damaged, read_audio_file); });
            EXPECT_THAT(error + warnings, HasSubstr("cut short")) << at;
        }
    }
}

TEST(Recordings, AnMp3PlaysAsFarAsItsDamage) {
    // MPEG-1 layer I at 44.1 kHz and 32 kbit/s, in mono: 384 silent samples in each frame.
    const auto silence = [](int frames) {
        std::string bytes;
        for (int i = 0; i < frames; ++i) bytes += "\xFF\xFF\x10\xC0" + std::string(28, 0);
        return bytes;
    };
    const std::string junk(2000, 'x');
    EXPECT_GT(read_from(silence(115) + junk, read_audio_file).size(), 0.95 * sample_rate);
    EXPECT_THAT(warnings_from(silence(115) + junk, read_audio_file), HasSubstr("is damaged after 1.0 s"));
    EXPECT_THAT(warnings_from(silence(115), read_audio_file), testing::Not(HasSubstr("damaged")));
    EXPECT_THAT(thrown_message_of([&] { read_from(silence(2) + junk, read_music_file); }),
                HasSubstr("export it again"));
}

TEST(Recordings, UnsupportedFormatIsNotReportedAsDamage) {
    EXPECT_THAT(error_from(float_wav({1}, 1, 0x161), read_audio_file), HasSubstr("the WAV codec 0x0161"));
    EXPECT_THAT(error_from(float_wav({1}).replace(8, 4, "AVI "), read_audio_file), HasSubstr("is not a WAV"));
    EXPECT_THAT(error_from("ID3", read_audio_file), HasSubstr("damaged or cut short"));
    EXPECT_THAT(error_from("OggS" + std::string(200, 'x'), read_audio_file), HasSubstr("neither Vorbis nor Opus"));
}

} // namespace
} // namespace totality
