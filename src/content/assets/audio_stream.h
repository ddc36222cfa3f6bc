/// Decodes an audio file that is in memory, a piece at a time.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

struct sf_private_tag;

namespace totality {

constexpr int max_audio_channels = 8;
constexpr int max_audio_rate = 192000;
/// Frames are decoded this many at a time, because libsndfile drops all of a read that meets damage in an MP3.
constexpr int audio_block_frames = 1024;

class AudioStream {
public:
    /// The bytes must outlive the stream.
    explicit AudioStream(std::string_view bytes);
    AudioStream(const AudioStream&) = delete;
    AudioStream& operator=(const AudioStream&) = delete;
    ~AudioStream();

    /// Why it cannot be played, as the end of a sentence about the file. If this is not empty, nothing else may be
    /// called.
    const std::string& error() const { return error_; }
    int channels() const { return channels_; }
    int rate() const { return rate_; }
    /// An OGG file that does not end on a page boundary, such as one with a tag appended, has no stated length.
    std::optional<std::int64_t> frames() const { return frames_; }

    /// Reads interleaved samples, and returns the number of frames. That is fewer than fit only at the end.
    std::size_t read(std::span<float> samples);
    /// Whether the last read stopped at bytes that could not be decoded.
    bool met_damage() const;
    bool seek(std::int64_t frame);

private:
    std::string_view bytes_;
    std::int64_t position_ = 0;
    sf_private_tag* file_ = nullptr;
    std::string error_;
    int channels_ = 1;
    int rate_ = 1;
    std::optional<std::int64_t> frames_;
};

} // namespace totality
