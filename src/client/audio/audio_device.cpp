#include "client/audio/audio_device.h"

#include "client/audio/synth.h"
#include "platform/host.h"

#include <SDL.h>

namespace totality {

AudioDevice::AudioDevice(const Content& content) : mixer_(content.sounds, content.music) {
    const auto fill = [](void* mixer, Uint8* bytes, int count) {
        static_cast<Mixer*>(mixer)->mix({reinterpret_cast<float*>(bytes), count / sizeof(float)});
    };
    // With no threads, sound is mixed between frames, so its buffer must outlast a slow one.
    const Uint16 buffer_samples = host().has_threads ? 1024 : 2048;
    const SDL_AudioSpec wanted{.freq = sample_rate,
                               .format = AUDIO_F32SYS,
                               .channels = 2,
                               .samples = buffer_samples,
                               .callback = fill,
                               .userdata = &mixer_};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

AudioDevice::~AudioDevice() {
    if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void AudioDevice::play(std::span<const Cue> cues, const MusicState& music_state, Volumes volumes) {
    if (device_ == 0) return;
    SDL_LockAudioDevice(device_);
    mixer_.set_volumes(volumes);
    mixer_.set_music(music_state);
    for (const Cue& cue : cues) mixer_.play(cue);
    SDL_UnlockAudioDevice(device_);
}

} // namespace totality
