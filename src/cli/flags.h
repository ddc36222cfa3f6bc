/// Declares and parses the flags that several commands share.
#pragma once

#include "cli/options.h"
#include "core/parse_float.h"
#include "runner/shared_runs.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <charconv>

namespace totality {

/// Parses the entire text as a number within a range. Unlike in CLI11, "010" is ten, and "nan" and "-1" are refused.
template <class Number>
Number parse_flag_number(const std::string& flag, std::string_view text, Number min, Number max) {
    Number value{};
    std::from_chars_result parsed{};
    if constexpr (std::is_integral_v<Number>)
        parsed = std::from_chars(text.data(), text.data() + text.size(), value);
    else
        parsed = parse_float(text, value);
    if (parsed.ec != std::errc{} || parsed.ptr != text.data() + text.size() || !(value >= min && value <= max))
        throw CLI::ValidationError(flag,
                                   fmt::format("\"{}\" is not {} from {} to {}", text,
                                               std::is_integral_v<Number> ? "a whole number" : "a number", min, max));
    return value;
}

/// Declares groups of flags on one subcommand.
struct Flags {
    CLI::App& app;
    Options& options;

    template <class Number, class Into>
    CLI::Option* number(const std::string& flag, Into& into, Number min, Number max, const std::string& help) const {
        return app
            .add_option_function<std::string>(
                flag, [=, &into](const std::string& text) { into = parse_flag_number(flag, text, min, max); }, help)
            ->type_name(std::is_integral_v<Number> ? "N" : "SECONDS");
    }

    template <class Enum, class Into>
    CLI::Option* choice(const std::string& flag, Into& into, const std::string& help) const {
        const auto read = [flag, &into](const std::string& text) {
            const std::optional<Enum> value = enum_named<Enum>(text);
            if (!value)
                throw CLI::ValidationError(
                    flag, fmt::format("\"{}\" is not one of {}", text, fmt::join(names_of(Enum{}), ", ")));
            into = *value;
        };
        return app.add_option_function<std::string>(flag, read, help)
            ->type_name(fmt::format("{}", fmt::join(names_of(Enum{}), "|")));
    }

    void alerts() const {
        app.add_flag("--alerts", options.alerts, "Also show fatal errors in a dialog, for use without a terminal");
    }

    const Flags& mods() const {
        app.add_option("--mod", options.mods,
                       "A mod's folder or zip file, to load on top of the game's content; may be repeated")
            ->type_name("DIR")
            ->allow_extra_args(false);
        return *this;
    }

    const Flags& json() const {
        app.add_flag("--json", options.json, "Print one JSON value and nothing else");
        return *this;
    }

    CLI::Option* path(const std::string& flag, std::filesystem::path& into, const std::string& help,
                      const std::string& type = "FILE") const {
        const auto named = [](const std::string& text) -> std::string { return text.empty() ? "it needs a name" : ""; };
        return app
            .add_option_function<std::string>(
                flag, [&into](const std::string& text) { into = text; }, help)
            ->type_name(type)
            ->check(named);
    }

    const Flags& overwrite(const std::string& help) const {
        if (app.get_option_no_throw("--overwrite") == nullptr)
            app.add_flag_callback(
                "--overwrite", [&into = options] { into.overwrite = Overwrite::anything; }, help);
        return *this;
    }

    /// A file or folder that the command writes. It must also be listed in `require_safe_outputs`.
    CLI::Option* output(const std::string& flag, std::filesystem::path& into, const std::string& help,
                        const std::string& type = "FILE") const {
        CLI::Option* option = path(flag, into, help, type);
        overwrite("Let an output replace a file that is read-only, or is not an earlier output of its kind");
        return option;
    }

    const Flags& profile(const std::string& help = "The profile's folder (default: the player's own)") const {
        path("--profile", options.profile, help, "DIR");
        return *this;
    }

    CLI::Option* room(const std::string& flag, bool needs_code, const std::string& help) const {
        const auto read = [flag, needs_code, &into = options](const std::string& text) {
            try {
                into.room = parse_room_address(text);
                into.hosts = !needs_code;
                if (needs_code && into.room->code.empty()) throw BadAddress{"it names no room"};
            } catch (const BadAddress& error) {
                throw CLI::ValidationError(
                    flag, fmt::format("expected ws://HOST:PORT/ROOM, not \"{}\": {}", text, error.what()));
            }
        };
        return app.add_option_function<std::string>(flag, read, help)->type_name("URL");
    }

    /// Returns --join.
    CLI::Option* online() const {
        return room("--join", true, "Join an online room, such as ws://HOST:PORT/ROOM")
            ->excludes(room("--host", false, "Open an online room on that relay. Leave out the room to be given one"));
    }

    const Flags& execution() const {
        number("--threads", options.execution.threads, 1, 256, "Threads for large crowds (default: one per core)");
        choice<Simd>("--simd", options.execution.simd, "Instruction set of the crowd step (default: best)");
        return *this;
    }

    const Flags& build() const {
        app.add_option("--character", options.character, "The character to play")->type_name("ID");
        return starting_items();
    }

    const Flags& starting_items() const {
        const auto read = [&into = options.starting_items](const std::vector<std::string>& texts) {
            for (const std::string& text : texts) {
                const std::size_t colon = text.find(':');
                into.push_back(
                    {text.substr(0, colon),
                     colon == std::string::npos ? 1 : parse_flag_number("--with", text.substr(colon + 1), 1, 99)});
            }
        };
        app.add_option_function<std::vector<std::string>>(
               "--with", read, "Weapons, items, upgrades, blessings and Decrees to start with")
            ->type_name("ID[:LEVEL],...")
            ->delimiter(',')
            ->allow_extra_args(false);
        return *this;
    }

    void shared_runs() const {
        const auto read_day = [&into = options](const std::string& text) {
            into.daily = text == "today" ? current_day() : parse_day(text);
            if (!into.daily)
                throw CLI::ValidationError("--daily",
                                           fmt::format("\"{}\" is not today, or a date such as 2027-01-31", text));
        };
        CLI::Option* daily =
            app.add_option_function<std::string>("--daily", read_day, "Play the daily run of that date, or of today")
                ->type_name("DATE");
        CLI::Option* rival =
            app.add_option("--rival", options.rival, "Play the run that a friend has shared, with their score to beat")
                ->type_name("CODE")
                ->excludes(daily);
        for (CLI::Option* shared : {daily, rival})
            for (const char* decided : {"--stage", "--difficulty", "--character", "--ability", "--handicaps",
                                        "--challenge", "--seed", "--with", "--assist", "--players", "--invulnerable"})
                shared->excludes(decided);
    }

    const Flags& run() const {
        app.add_option("--stage", options.stage, "The stage to play")->type_name("ID");
        app.add_option("--difficulty", options.difficulty, "The difficulty")->type_name("ID");
        app.add_flag("--assist", options.assist, "Play with assist");
        build();
        app.add_option("--ability", options.ability, "An ability to use in place of its character's own")
            ->type_name("ID");
        app.add_option("--handicaps", options.handicaps, "Handicaps, which raise the score and the coins")
            ->type_name("ID,...")
            ->delimiter(',')
            ->allow_extra_args(false);
        CLI::Option* challenge =
            app.add_option("--challenge", options.challenge, "Play this challenge")->type_name("ID");
        for (const char* decided : {"--stage", "--difficulty", "--character", "--ability", "--handicaps"})
            challenge->excludes(decided);
        number("--players", options.players, 1, max_players,
               "The number of players; bots play any that no person does");
        number("--seed", options.seed, std::uint64_t{0}, std::numeric_limits<std::uint64_t>::max(),
               "The random seed, which decides the map and every roll");
        choice<Skill>("--bot", options.bot, "Let a bot play");
        app.add_flag("--invulnerable", options.invulnerable, "Players lose no health");
        shared_runs();
        return execution();
    }

    const Flags& window() const {
        choice<CameraKind>("--camera", options.camera, "The camera to start with");
        app.add_flag("--orthographic", options.orthographic, "Draw the overhead camera without perspective");
        choice<Quality>("--quality", options.quality, "Default: low on a software renderer, otherwise high");
        const auto read_size = [&into = options](const std::string& text) {
            const std::size_t cross = text.find_first_of("xX");
            if (cross == std::string::npos)
                throw CLI::ValidationError("--size", fmt::format("\"{}\" is not a size such as 1280x720", text));
            into.width = parse_flag_number("--size", std::string_view{text}.substr(0, cross), 320, 8192);
            into.height = parse_flag_number("--size", std::string_view{text}.substr(cross + 1), 240, 8192);
            into.has_size = true;
        };
        app.add_option_function<std::string>("--size", read_size, "The window size (default: 1280x720)")
            ->type_name("WxH");
        return *this;
    }
};

struct SubcommandFactory {
    Options& options;

    Flags operator()(CLI::App& parent, const std::string& name, Subcommand subcommand, const std::string& help) const {
        return Flags{*parent.add_subcommand(name, help)->callback([&into = options, subcommand] {
                         into.subcommand = subcommand;
                     }),
                     options};
    }
};

/// In lab_command_table.cpp.
void declare_lab(CLI::App& app, Options& options);

} // namespace totality
