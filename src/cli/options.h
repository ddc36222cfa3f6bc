/// The command line, parsed but not yet checked against the content.
#pragma once

#include "bot/bot.h"
#include "core/workers.h"
#include "protocol/quality.h"

#include <filesystem>
#include <variant>

namespace totality {

enum class Exit : std::uint8_t { success, bad_file, bad_command };

enum class Verb : std::uint8_t { play, sim, list, show, check, explain, lab_dps, bench_crowd, bench_render, sheet };

struct GiftOption {
    std::string name; ///< ID or KIND/ID
    int level = 1;
};

struct Options {
    Verb verb = Verb::play;
    std::vector<std::filesystem::path> mods;
    bool json = false;

    std::string kind;
    std::string id;
    std::vector<std::string> models;
    std::string weapon;
    std::optional<int> level;

    std::string stage;
    std::string character;
    std::vector<GiftOption> gifts;
    int players = 1;
    std::optional<std::uint64_t> seed;
    std::optional<Skill> bot;
    bool invulnerable = false;
    bool endless = false;
    std::optional<float> until;
    Execution execution;
    int enemies = 10000;

    CameraKind camera = CameraKind::overhead;
    bool orthographic = false;
    std::optional<Quality> quality;
    int width = 1280;
    int height = 720;
    std::filesystem::path screenshot;
    std::optional<float> at;
    bool trace = false;
};

/// Options to act on, or how to exit now that help, the version or a complaint has been printed.
std::variant<Options, Exit> parse_options(int count, const char* const* arguments);

} // namespace totality
