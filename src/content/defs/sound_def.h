/// Defines a sound: an audio file, or a sum of tones and noises that each have a pitch slide and an envelope.
#pragma once

#include "schema/field.h"

#include "schema/asset_data.h"
#include <cstdint>
#include <string>
#include <vector>

namespace totality {

enum class Waveform : std::uint8_t { sine, triangle, square, saw, noise };
constexpr auto names_of(Waveform /*tag*/) {
    return names("sine", "triangle", "square", "saw", "noise");
}

struct Tone {
    Waveform wave = Waveform::sine;
    float from = 440;
    float to = 0;
    float start = 0;
    float attack = 0.005F;
    float length = 0.2F;
    float volume = 1;
    float lowpass = 20000;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::wave>("wave"),
            field<&S::from>(
                "from",
                {.min = 10, .max = 20000, .unit = "Hz", .help = "The pitch at its start; for noise, its brightness."}),
            field<&S::to>("to",
                          {.min = 0, .max = 20000, .unit = "Hz", .help = "The pitch at its end; 0 holds the pitch."}),
            field<&S::start>("start", {.min = 0, .max = 5, .unit = "s"}),
            field<&S::attack>("attack",
                              {.min = 0.001, .max = 5, .unit = "s", .help = "The time to reach full volume."}),
            field<&S::length>("length",
                              {.min = 0.01, .max = 5, .unit = "s", .help = "The time that it then takes to fade out."}),
            field<&S::volume>("volume", {.min = 0, .max = 1}),
            field<&S::lowpass>("lowpass",
                               {.min = 20, .max = 20000, .unit = "Hz", .help = "Attenuates frequencies above this."}),
        };
    }
};

constexpr int sample_rate = 44100;
constexpr int max_audio_seconds = 30;
constexpr int max_sample_value = 32767;

struct SoundDef {
    static constexpr std::string_view kind = "sounds";
    static constexpr ContentPart part = ContentPart::assets;

    float volume = 0.5F;
    float variation = 0.06F;
    std::vector<Tone> tones;
    std::string file;
    AssetData samples; ///< mono, of 16 bits each

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::volume>("volume", {.min = 0, .max = 1, .help = "Its peak volume."}),
            field<&S::variation>("variation",
                                 {.min = 0, .max = 0.5, .help = "How much the pitch varies each time that it plays."}),
            field<&S::tones>("tones", {.help = "The tones that are mixed to make it.", .max_count = 16}),
            field<&S::file>("file",
                            {.help = "A .wav, .ogg, .flac or .mp3 file in the mod. It replaces any inherited tones."}),
            field<&S::samples>("recording", {.imported = true}),
        };
    }
};

} // namespace totality
