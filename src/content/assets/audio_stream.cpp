#include "content/assets/audio_stream.h"

#include <fmt/format.h>
#include <sndfile.h>

#include <algorithm>

namespace totality {

AudioStream::AudioStream(std::string_view bytes) : bytes_(bytes) {
    const auto length = [](void* self) -> sf_count_t { return std::ssize(static_cast<AudioStream*>(self)->bytes_); };
    const auto seek_bytes = [](sf_count_t offset, int whence, void* self) -> sf_count_t {
        AudioStream& stream = *static_cast<AudioStream*>(self);
        const sf_count_t from = whence == SEEK_SET   ? 0
                                : whence == SEEK_CUR ? stream.position_
                                                     : std::ssize(stream.bytes_);
        constexpr sf_count_t max_offset = sf_count_t{1} << 40U;
        if (offset < -from || offset > max_offset - from) return -1;
        return stream.position_ = from + offset;
    };
    const auto read_bytes = [](void* into, sf_count_t wanted, void* self) -> sf_count_t {
        AudioStream& stream = *static_cast<AudioStream*>(self);
        const sf_count_t count = std::min<sf_count_t>(wanted, std::ssize(stream.bytes_) - stream.position_);
        if (count <= 0) return 0;
        stream.bytes_.copy(static_cast<char*>(into), static_cast<std::size_t>(count),
                           static_cast<std::size_t>(stream.position_));
        stream.position_ += count;
        return count;
    };
    const auto tell = [](void* self) -> sf_count_t { return static_cast<AudioStream*>(self)->position_; };
    SF_VIRTUAL_IO reader{.get_filelen = length, .seek = seek_bytes, .read = read_bytes, .tell = tell};
    SF_INFO info{};
    file_ = sf_open_virtual(&reader, SFM_READ, &info, this);
    channels_ = info.channels;
    rate_ = info.samplerate;
    if (info.frames != SF_COUNT_MAX) frames_ = info.frames;
    if (file_ == nullptr || std::min(channels_, rate_) < 1)
        error_ = fmt::format("is damaged or cut short; export it again ({})", sf_strerror(nullptr));
    else if (channels_ > max_audio_channels)
        error_ = fmt::format("has {} channels; export it with at most {}", channels_, max_audio_channels);
    else if (rate_ > max_audio_rate)
        error_ = fmt::format("is sampled at {} Hz; export it at up to {} Hz", rate_, max_audio_rate);
}

AudioStream::~AudioStream() {
    if (file_ != nullptr) sf_close(file_);
}

std::size_t AudioStream::read(std::span<float> samples) {
    const sf_count_t wanted = std::ssize(samples) / channels_;
    sf_count_t frames = 0;
    while (frames < wanted) {
        const sf_count_t block = std::min<sf_count_t>(wanted - frames, audio_block_frames);
        const sf_count_t count = sf_readf_float(file_, &samples[static_cast<std::size_t>(frames * channels_)], block);
        frames += std::max<sf_count_t>(count, 0);
        if (count < block) break;
    }
    return static_cast<std::size_t>(frames);
}

bool AudioStream::met_damage() const {
    return sf_error(file_) != SF_ERR_NO_ERROR;
}

bool AudioStream::seek(std::int64_t frame) {
    return sf_seek(file_, frame, SEEK_SET) == frame;
}

} // namespace totality
