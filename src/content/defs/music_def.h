/// Defines music as a file, or as layers of notes, each played with one sound. Layers start and stop with intensity and
/// the boss.
#pragma once

#include "core/ids.h"
#include "schema/field.h"

#include "schema/asset_data.h"
#include <optional>
#include <string>
#include <vector>

namespace totality {

struct SoundDef;

enum class BossPresence : std::uint8_t { either, absent, present };
constexpr auto names_of(BossPresence /*tag*/) {
    return names("either", "absent", "present");
}

struct MusicLayer {
    Id<SoundDef> sound;
    std::string notes;
    float step = 1;
    float volume = 0.5F;
    float pan = 0;
    float from = 0;
    float until = 1;
    BossPresence boss = BossPresence::either;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::sound>("sound",
                             {.help = "Its instrument. The sound at its own pitch is the note a3.", .required = true}),
            field<&S::notes>("notes", {.help = "A loop with one word per step: a note such as c#4 or bb2, "
                                               "several joined by +, or a dot for a rest. Bar lines are ignored.",
                                       .required = true}),
            field<&S::step>("step", {.min = 0.125, .max = 16, .unit = "beats"}),
            field<&S::volume>("volume", {.min = 0, .max = 1}),
            field<&S::pan>("pan", {.min = -1, .max = 1}),
            field<&S::from>(
                "from",
                {.min = 0,
                 .max = 1,
                 .help =
                     "It plays between these two intensities. Intensity is the eclipse's progress, or in a Descent or "
                     "a Vigil, how heavy the fighting is."}),
            field<&S::until>("until", {.min = 0, .max = 1}),
            field<&S::boss>("boss")};
    }
};

struct MusicDef {
    static constexpr std::string_view kind = "music";
    static constexpr ContentPart part = ContentPart::assets;

    float tempo = 100;
    std::vector<MusicLayer> layers;
    std::string file;
    float volume = 0.6F;
    float loop_from = 0;
    AssetData recording; ///< the file itself, which is decoded as it plays

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::tempo>("tempo", {.min = 20, .max = 300, .unit = "beats a minute"}),
            field<&S::layers>("layers", {.help = "All layers start together.", .max_count = 16}),
            field<&S::file>(
                "file",
                {.group = "From a file",
                 .help =
                     "An .ogg, .mp3, .flac or .wav file in the mod, which loops. It replaces any inherited layers."}),
            field<&S::volume>("volume", {.min = 0, .max = 2, .help = "Multiplies the file's own loudness."}),
            field<&S::loop_from>("loop_from", {.min = 0,
                                               .max = 3600,
                                               .unit = "s",
                                               .help = "Where it goes back to, so that an introduction plays once."}),
            field<&S::recording>("recording", {.imported = true})};
    }
};

struct Melody {
    std::vector<std::vector<int>> steps; ///< semitones above a3
    std::string invalid_word;            ///< the first word that is not a note, if any
};

Melody parse_melody(std::string_view notes);

} // namespace totality
