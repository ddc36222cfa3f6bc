#include "cli/command_table.h"
#include "cli/flags.h"
#include "platform/process.h"

namespace totality {

namespace {

constexpr float max_run_seconds = 360000;

void declare_viewing_flags(const Flags& flags) {
    flags.window()
        .app
        .add_option("--language", flags.options.language,
                    "One of `list languages` (default: the setting, or else the system's)")
        ->type_name("CODE");
    CLI::Option* screenshot =
        flags.output("--screenshot", flags.options.screenshot.path, "Save one frame and exit", "FILE.png");
    flags.number("--at", flags.options.at, 0.0F, max_run_seconds, "Run ahead to this time before the screenshot")
        ->needs(screenshot);
    flags
        .number("--frames", flags.options.frames, 1, 9999,
                "Save this many frames, 20 per second, as FILE-0001.png and so on")
        ->needs(screenshot);
    flags.app.add_flag("--trace", flags.options.trace,
                       "Print the screen and the run's stats as JSON lines, for scripts that drive the window");
}

constexpr const char* resume_help = "Resume a suspended run, with the content and options stored in it";

void declare_play(const Flags& flags) {
    declare_viewing_flags(flags.mods().run().profile());
    flags.online()->excludes(flags.path("--resume", flags.options.resume, resume_help))->excludes("--screenshot");
    flags.app.get_option("--host")->excludes("--screenshot");
    flags.alerts();
}

void declare_sim(const Flags& flags) {
    flags.mods().json().run().number("--until", flags.options.until, 0.0F, max_run_seconds,
                                     "Stop at this game time (default: when the run ends, or after an hour)");
    flags.app.add_flag("--endless", flags.options.endless, "Keep playing after an Eclipse is won");
    flags.profile("Play with this profile's keepsakes and unlocked weapons, and save the run and its rewards to it");
    flags.app.add_flag("--triggers", flags.options.triggers,
                       "Also report how often each trigger fired, and what stopped it");
    flags.output("--record", flags.options.record.path, "Write a replay");
    flags.output("--suspend", flags.options.suspend.path, "Write a suspended run when play stops");
    CLI::Option* resume = flags.path("--resume", flags.options.resume, resume_help);
    flags.app.add_flag("--continue", flags.options.continue_latest, "Resume the profile's latest suspended run")
        ->needs("--profile")
        ->excludes(resume);
    flags.online()->excludes(resume)->excludes("--continue")->excludes("--triggers");
}

void declare_serve(const Flags& flags) {
    Options& options = flags.options;
    flags.json().app.get_option("--json")->description("Print the address, and then each event, as JSON lines");
    flags.number("--port", options.port, std::uint16_t{0}, std::numeric_limits<std::uint16_t>::max(),
                 fmt::format("The port, or 0 for any free one (default: {})", default_relay_port));
    flags.app.add_option("--bind", options.bind, "The IP address to listen on, such as 0.0.0.0 (default: loopback)")
        ->type_name("ADDRESS");
    flags.path("--site", options.site, "Also serve the web build in this folder", "DIR");
    flags.app
        .add_option("--proxy", options.proxy, "A reverse proxy on another machine, whose X-Real-IP header is trusted")
        ->type_name("ADDRESS");
    flags.number("--max-rooms", options.max_rooms, std::size_t{1}, std::size_t{2000},
                 fmt::format("The most rooms at once (default: {})", relay_limits::default_rooms));
}

void declare_explain(const Flags& flags) {
    flags.mods()
        .json()
        .build()
        .app
        .add_option("STAT", flags.options.id, "A player's stat, or a weapon's with --weapon, such as damage; or var.ID")
        ->required();
    flags.app.add_option("--difficulty", flags.options.difficulty, "The difficulty")->type_name("ID");
    flags.app.add_flag("--assist", flags.options.assist, "With assist");
    CLI::Option* weapon =
        flags.app.add_option("--weapon", flags.options.weapon, "The weapon whose stat to explain")->type_name("ID");
    flags.number("--level", flags.options.level, 1, 99, "The weapon's level")->needs(weapon);
}

/// Adds --mod and a required KIND argument.
Flags with_kind(const Flags& flags, const char* help = "Such as enemies") {
    flags.mods().app.add_option("KIND", flags.options.kind, help)->required();
    return flags;
}

void declare_edit(CLI::App& app, Options& options) {
    const SubcommandFactory command{options};
    const Flags edit = command(app, "edit", Subcommand::edit,
                               "Open the workshop. It writes into the last --mod, or with none, the game's own content")
                           .mods()
                           .run()
                           .window();
    CLI::Option* opened = edit.app.add_option("KIND", options.kind, "With an ID, the definition to open");
    opened->needs(edit.app.add_option("ID", options.id, "Such as seraph"));
    edit.alerts();
    edit.output("--screenshot", options.screenshot.path, "Save one frame and exit", "FILE.png");
    edit.app.add_flag("--trace", options.trace,
                      "Print its state and its controls' positions as JSON lines, for scripts that drive the window");
}

void declare_new(CLI::App& app, Options& options) {
    const SubcommandFactory command{options};
    CLI::App& make =
        with_kind(command(app, "new", Subcommand::create, "Start a game, a mod, or a definition in the last --mod"),
                  "game, mod, map, or a kind such as enemies")
            .json()
            .overwrite("Let a new mod's schemas replace other files of their names")
            .app;
    make.add_option("NAME", options.id, "The game's or the mod's folder, or the new id")->required();
    make.add_option("--like", options.like, "The definition that it extends; for a map: arena, room or lanes")
        ->type_name("ID");
    Flags{make, options}
        .path("--file", options.asset, "A model, a picture or audio, to copy into the mod and use")
        ->excludes("--like");
}

void declare_csv(CLI::App& app, Options& options) {
    const SubcommandFactory command{options};
    CLI::App& csv = *app.add_subcommand("csv", "Edit content in a spreadsheet")->require_subcommand(1);
    CLI::App& exporter = with_kind(command(csv, "export", Subcommand::csv_export, "Print a kind as a table")).app;
    exporter.add_flag("--decimal-comma", options.decimal_comma,
                      "Write 1,5 for 1.5, and separate cells with semicolons");
    exporter.add_flag("--bom", options.write_bom, "Start with a byte order mark, so that Excel detects UTF-8");
    const Flags importer = with_kind(command(csv, "import", Subcommand::csv_import,
                                             "Check a table, and show what it would change in the last --mod"))
                               .json()
                               .overwrite("Change read-only files too, and import cells older than a mod's own values");
    importer.path("FILE", options.table, "The table")->required();
    importer.app.add_flag("--apply", options.apply, "Write the changes: all of them, or none");
}

void declare_authoring(CLI::App& app, Options& options) {
    const SubcommandFactory command{options};
    declare_edit(app, options);
    command(app, "check", Subcommand::check, "Check and audit all content, mods included").mods().json();
    command(app, "test", Subcommand::test, "Play the scenarios of the mods given, and check what they expect")
        .mods()
        .json()
        .app.add_option("SCENARIO", options.scenarios, "Default: all of them");

    declare_new(app, options);

    CLI::App& rename =
        with_kind(command(app, "rename", Subcommand::rename, "Change the id of a mod's definition, in every mod given"))
            .json()
            .overwrite("Change read-only files too")
            .app;
    rename.add_option("ID", options.id, "The current id")->required();
    rename.add_option("NEW_ID", options.new_id, "The new id")->required();

    const Flags schema =
        command(app, "schema", Subcommand::schema, "Print the JSON Schema of a kind, or of every kind").mods().json();
    CLI::Option* kind = schema.app.add_option("KIND", options.kind, "Such as enemies");
    CLI::Option* out =
        schema.output("--out", options.out, "Write KIND.json for every kind into a folder", "DIR")->excludes(kind);
    schema.app.add_flag("--manual", options.manual, "Print the reference manual, in Markdown")
        ->excludes(kind)
        ->excludes(out)
        ->excludes("--json");

    command(app, "extract", Subcommand::extract, "Write the template from which the last --mod is translated")
        .mods()
        .json()
        .output("--out", options.message_template.path, "Default: translations/template.pot in the mod", "FILE.pot");

    declare_csv(app, options);
}

void declare_packaging(CLI::App& app, Options& options) {
    const SubcommandFactory command{options};
    const Flags pack = command(app, "pack", Subcommand::pack, "Check the last --mod, and make a zip of it to share");
    const Flags exporter = command(app, "export", Subcommand::export_game, "Make a zip of a game that runs by itself");
    for (const Flags& flags : {pack, exporter}) {
        flags.mods().json().app.get_option("--mod")->required();
        flags.output("--out", options.package.path, "The zip to write", "FILE.zip")->required();
    }
    exporter.choice<ExportTarget>("--for", options.target, "The platform")->required();
    exporter.path("--runtime", options.runtime, "That platform's runtime, if this installation lacks it", "DIR");
}

void declare_history(CLI::App& app, Options& options) {
    const SubcommandFactory command{options};
    for (const Flags& flags :
         {command(app, "undo", Subcommand::undo, "Undo the last edit that a command or the workshop made to a mod"),
          command(app, "redo", Subcommand::redo, "Redo the last edit that was undone")})
        flags.mods()
            .json()
            .overwrite("Replace files that are read-only or have been changed since, keeping a copy")
            .app.get_option("--mod")
            ->description("The mod (default: the game's own content)");
}

void declare_replay_and_profile(CLI::App& app, Options& options) {
    const SubcommandFactory command{options};
    CLI::App& replay = *app.add_subcommand("replay", "Inspect, verify or watch a recorded run")->require_subcommand(1);
    const auto replay_command = [&](const std::string& name, Subcommand subcommand, const std::string& help) {
        const Flags flags = command(replay, name, subcommand, help);
        flags.path("FILE", options.replay, "The replay")->required();
        flags.mods().app.get_option("--mod")->description("Not read: a replay carries its own content");
        return flags;
    };
    replay_command("info", Subcommand::replay_info, "Print a summary of the replay").json();
    replay_command("verify", Subcommand::replay_verify, "Simulate its commands again, and compare every checkpoint")
        .json()
        .execution();
    declare_viewing_flags(replay_command("watch", Subcommand::replay_watch, "Watch the replay"));

    CLI::App& profile = *app.add_subcommand("profile", "Inspect or repair a player's profile")->require_subcommand(1);
    command(profile, "show", Subcommand::profile_show, "Print its history, clears, achievements and the rest")
        .profile()
        .json();
    command(profile, "reset", Subcommand::profile_reset, "Erase all progress, keeping a copy")
        .profile()
        .json()
        .app.add_flag("--yes", options.confirmed, "Do not ask for confirmation");
    command(profile, "restore", Subcommand::profile_restore, "Set a damaged profile aside, and go back to its backup")
        .profile()
        .json()
        .app.add_flag("--afresh", options.afresh, "Start an empty profile instead of using the backup");
}

void declare_bench(CLI::App& app, Options& options) {
    const SubcommandFactory command{options};
    CLI::App& bench = *app.add_subcommand("bench", "Measure speed")->require_subcommand(1);
    command(bench, "crowd", Subcommand::bench_crowd, "Time the crowd step on discs that chase a target")
        .mods()
        .json()
        .execution()
        .number("--enemies", options.enemies, 1, static_cast<int>(max_enemy_population), "Default: 10000");
    const Flags tick = command(bench, "tick", Subcommand::bench_tick,
                               "Time whole ticks of a large horde, with a bot and a late-game build")
                           .mods()
                           .json()
                           .run();
    tick.number("--enemies", options.enemies, 1, static_cast<int>(max_enemy_population),
                "The number of enemies to keep alive (default: 100000)");
    tick.number("--ticks", options.ticks, 1, 360000, "The number of ticks to time (default: 3600)");
    command(bench, "store", Subcommand::bench_store,
            "Time recording, suspending and seeking, compared with a run's ticks")
        .mods()
        .json()
        .run()
        .number("--at", options.at, 0.0F, max_run_seconds, "The game time to measure at (default: 540)");
    const Flags prediction = command(bench, "prediction", Subcommand::bench_prediction,
                                     "Time an online frame's simulation, compared with an offline tick")
                                 .mods()
                                 .json()
                                 .run();
    prediction.number("--at", options.at, 0.0F, max_run_seconds, "The game time to measure at (default: 540)");
    prediction.number("--ticks", options.predicted_ticks, 0, 60, "The number of ticks to predict (default: 8)");
    const Flags relay = command(bench, "relay", Subcommand::bench_relay, "Load a relay with rooms of four").json();
    relay.room("URL", false, "The relay, such as ws://127.0.0.1:8061")->required();
    relay.number("--rooms", options.rooms, 1, 2000, "Default: 200");
    relay.number("--until", options.until, 1.0F, max_run_seconds, "How long to measure for (default: 20)");
    command(bench, "framing", Subcommand::bench_framing,
            "Measure how much of each boss's fight the cameras keep it in view")
        .mods()
        .json()
        .run()
        .window();
    const Flags render = command(bench, "render", Subcommand::bench_render,
                                 "Time frames of a run, compared with frames of its empty terrain")
                             .mods()
                             .json()
                             .run()
                             .window();
    CLI::Option* moment =
        render.number("--at", options.at, 0.0F, max_run_seconds, "The game time to measure at (default: 540)");
    render
        .number("--enemies", options.enemies, 1, static_cast<int>(max_enemy_population),
                "Draw the scene of `bench tick`, with this many enemies")
        ->excludes(moment);
}

} // namespace

void declare_commands(CLI::App& app, Options& options) {
    app.name(program_name())->description("A horde-survival game, and the tools to change it.")->require_subcommand(1);
    app.set_version_flag("--version", program_name() + " " TOTALITY_VERSION);
    const SubcommandFactory command{options};
    declare_play(command(app, "play", Subcommand::play, "Play the game (the default)"));

    declare_sim(command(app, "sim", Subcommand::sim, "Play one run with a bot and no window"));
    declare_serve(command(app, "serve", Subcommand::serve, "Run a relay for online play"));
    command(app, "list", Subcommand::list, "List the ids of a kind of content")
        .mods()
        .json()
        .app.add_option("KIND", options.kind, "Such as enemies; or languages")
        ->required();

    CLI::App& show = command(app, "show", Subcommand::show, "Print one definition, with everything that it inherits")
                         .mods()
                         .json()
                         .app;
    show.add_option("KIND", options.kind, "Such as enemies")->required();
    show.add_option("ID", options.id, "Such as shade")->required();
    show.add_flag("--card", options.card, "Print what its card says at each level instead");

    declare_authoring(app, options);
    declare_history(app, options);
    declare_packaging(app, options);

    declare_explain(command(app, "explain", Subcommand::explain, "Print how a stat is calculated, step by step"));

    declare_replay_and_profile(app, options);

    declare_lab(app, options);

    const Flags sheet =
        command(app, "sheet", Subcommand::sheet, "Draw models at play size, in colour and as silhouettes").mods();
    sheet.output("FILE.png", options.screenshot.path, "Where to save the picture")->required();
    sheet.app.add_option("MODEL", options.models, "Default: every character's and enemy's");
    declare_bench(app, options);
    command(app, "man", Subcommand::man, "Print the man page");
}

} // namespace totality
