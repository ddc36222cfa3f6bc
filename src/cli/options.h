/// The command line, parsed but not yet checked against the content.
#pragma once

#include "bot/bot.h"
#include "core/workers.h"
#include "lab/sweep/replay_pin.h"
#include "lab/sweep/sweep_plan.h"
#include "net/room_address.h"
#include "packaging/export_game.h"
#include "protocol/graphics_quality.h"
#include "relay/limits.h"
#include "store/output_kinds.h"

#include <filesystem>
#include <set>
#include <variant>

namespace totality {

constexpr auto names_of(Simd /*tag*/) {
    return names("scalar", "sse4", "avx2", "avx512", "best");
}

enum class ExitCode : std::uint8_t { success, bad_file, bad_command };

enum class Subcommand : std::uint8_t {
    play,
    sim,
    serve,
    list,
    show,
    edit,
    check,
    test,
    create,
    rename,
    undo,
    redo,
    schema,
    csv_export,
    csv_import,
    extract,
    pack,
    export_game,
    explain,
    lab_run,
    lab_replay,
    lab_compare,
    lab_merge,
    lab_dps,
    lab_career,
    lab_tune,
    bench_crowd,
    bench_tick,
    bench_render,
    bench_framing,
    bench_store,
    bench_relay,
    bench_prediction,
    sheet,
    man,
    replay_info,
    replay_verify,
    replay_watch,
    profile_show,
    profile_reset,
    profile_restore
};

struct Options {
    Subcommand subcommand = Subcommand::play;
    std::vector<std::filesystem::path> mods;
    bool json = false;
    Overwrite overwrite = Overwrite::same_kind;
    std::set<std::string> given_flags; ///< spelt like "--mod"

    std::string kind;
    std::string id;
    std::string new_id;
    std::string like;
    std::filesystem::path asset;
    std::filesystem::path table;
    std::filesystem::path out;
    bool apply = false;
    bool decimal_comma = false;
    bool write_bom = false;
    bool manual = false;
    bool card = false;
    Output package{.kind = output_kind::package};
    Output message_template{.kind = output_kind::message_template};
    ExportTarget target = ExportTarget::web;
    std::filesystem::path runtime;
    std::vector<std::string> models;
    std::vector<std::string> scenarios;
    std::string weapon;
    std::optional<int> level;

    std::string stage;
    std::string character;
    std::string difficulty;
    std::string ability;
    std::vector<std::string> handicaps;
    std::string challenge;
    std::optional<int> daily; ///< the day
    std::string rival;
    bool assist = false;
    std::vector<StartingItemOption> starting_items;
    std::optional<int> players;
    std::optional<std::uint64_t> seed;
    std::optional<Skill> bot;
    bool invulnerable = false;
    bool endless = false;
    bool triggers = false;
    std::optional<float> until;
    ExecutionOptions execution;
    std::optional<int> enemies;
    int ticks = 3600;
    int predicted_ticks = 8;

    SweepSpec spec; ///< only the flags that are specific to sweeps
    std::vector<std::string> targets;
    Shard shard;
    std::vector<std::filesystem::path> sweeps;
    std::optional<int> splits;
    std::vector<std::string> across;
    RunPin pin;
    std::filesystem::path pinned_to; ///< a sweep's folder

    std::filesystem::path profile;
    Output record{.kind = output_kind::replay};
    Output suspend{.kind = output_kind::suspended_run};
    std::filesystem::path resume;
    std::filesystem::path replay;
    bool continue_latest = false;
    bool confirmed = false;
    bool afresh = false;

    std::optional<RoomAddress> room;
    bool hosts = false;
    std::string bind = "127.0.0.1";
    std::uint16_t port = default_relay_port;
    std::filesystem::path site;
    std::string proxy;
    std::size_t max_rooms = relay_limits::default_rooms;
    int rooms = 200;

    std::string language;
    std::optional<CameraKind> camera;
    bool orthographic = false;
    std::optional<Quality> quality;
    int width = 1280;
    int height = 720;
    bool has_size = false;
    Output screenshot{.kind = output_kind::screenshot};
    std::optional<float> at;
    int frames = 1;
    bool trace = false;
    bool alerts = false;
};

/// Returns the options, or the exit code if help, the version or an error has already been printed.
std::variant<Options, ExitCode> parse_options(int count, const char* const* arguments);

} // namespace totality
