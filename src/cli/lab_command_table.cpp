/// Declares the `lab` commands and their flags.
#include "cli/flags.h"
#include "lab/tune/tune_spec.h"

namespace totality {
namespace {

void declare_sweep_spec(const Flags& flags, std::int64_t max_seed) {
    Options& options = flags.options;
    SweepSpec& spec = options.spec;
    const auto axis = [&](const char* flag, std::vector<std::string>& into, const char* type, const char* help) {
        return flags.app.add_option(flag, into, help)->type_name(type)->delimiter(',')->allow_extra_args(false);
    };
    flags.mods().json().starting_items().execution();
    axis("--stage", spec.stages, "ID,...", "Or all. Every combination of these lists is played");
    axis("--character", spec.characters, "ID,...", "Or all");
    axis("--difficulty", spec.difficulties, "ID,...", "Or all");
    axis("--bot", spec.bots, "SKILL,...", "idle, novice, skilled (the default), expert, or all but idle");
    axis("--force", spec.forced, "ID,...",
         "Held from the start, and levelled up when offered: none, an id, ID+ID, weapons, items, decrees or random. Or "
         "build:ID+ID, the only weapons and items offered");
    axis("--ban", spec.banned, "ID,...",
         "Never offered, levelled up or evolved into: none, an id, weapons, items or decrees");
    axis("--without", spec.ablations, "WHAT,...", "A bot behaviour to disable: none, firing, shrines or moving");
    axis("--variant", spec.variants, "DIR,...", "Mods to try one at a time, or none");
    axis("--set", spec.overrides, "KIND/ID.FIELD=VALUE,...",
         "Such as enemies/shade.health=8,12 or 'enemies/*.health=x1,x1.25'; may be repeated")
        ->delimiter('\0');
    flags.app.add_flag("--plan", spec.planned, "Let the seed alone decide the build, whatever else differs");
    flags.app.add_flag("--assist", spec.assist, "Play with assist");
    flags.app.add_flag("--invulnerable", spec.invulnerable, "Players lose no health");
    flags.number("--players", spec.players, 1, max_players, "The number of players");
    flags.number("--enemies", spec.enemies, 1, static_cast<int>(max_enemy_population),
                 "Cap the enemies that a director keeps alive, to sweep a large horde quickly");
    flags.number("--seed", spec.seed, std::int64_t{0}, max_seed, "The first seed (default: 1)");
    flags.number("--until", spec.until, 1.0F, 36000.0F, "Stop each run at this game time (default: an hour)");
}

void declare_pin(const Flags& flags) {
    RunPin& pin = flags.options.pin;
    CLI::Option* sweep =
        flags.path("--sweep", flags.options.pinned_to, "Fail unless it is the run that this sweep played", "DIR");
    const auto hash = [&](const char* flag, std::string& into, const char* help) {
        const auto named = [](const std::string& text) -> std::string { return text.empty() ? "it needs a hash" : ""; };
        flags.app.add_option(flag, into, help)->type_name("HASH")->check(named)->excludes(sweep);
    };
    flags.number("--expect-simulation", pin.simulation_version, 0, 1000000, "Fail if the simulation version differs")
        ->excludes(sweep);
    hash("--expect-content", pin.content_hash, "Fail if the content hash differs");
    hash("--expect-state", pin.state_hash, "Fail if the final state hash differs");
}

void declare_career(const Flags& flags) {
    Options& options = flags.options;
    flags.mods().json().number("--runs", options.spec.runs, 1, 10000, "The number of runs to play")->required();
    flags.choice<Skill>("--bot", options.bot, "Default: skilled");
    flags.number("--seed", options.seed, std::uint64_t{0}, std::numeric_limits<std::uint64_t>::max(),
                 "Decides every run and every choice (default: 1)");
    flags.number("--enemies", options.enemies, 1, static_cast<int>(max_enemy_population),
                 "Cap the enemies that a director keeps alive (default: 5000)");
    flags.output("--out", options.out, "A folder for the report, career.html", "DIR");
}

void declare_tune(const Flags& flags) {
    Options& options = flags.options;
    declare_sweep_spec(flags, max_sweep_seed - max_sweep_runs);
    flags.app.get_option("--threads")->description("Runs to play at once (default: one per core)");
    flags.app.get_option("--set")
        ->description("A field and its bounds, such as enemies/shade.health=8..20 or 'enemies/*.health=x0.5..x3'; may "
                      "be repeated")
        ->type_name("KIND/ID.FIELD=LOW..HIGH")
        ->required();
    flags.app.add_option("--target", options.targets, "Such as win_rate=0.5 or boss_fight_seconds=60; may be repeated")
        ->type_name("MEASURE=VALUE")
        ->allow_extra_args(false)
        ->required();
    flags.number("--runs", options.spec.runs, min_tune_runs, max_sweep_runs,
                 "Runs in all, for the search and the check (default: 600)");
    flags
        .output("--out", options.out,
                "The results folder, whose mod/ is the tuned mod. An interrupted tuning there is resumed", "DIR")
        ->required();
    flags.app.add_flag("--afresh", options.afresh, "Replace any tuning in --out");
}

} // namespace

void declare_lab(CLI::App& app, Options& options) {
    const SubcommandFactory command{options};
    CLI::App& lab = *app.add_subcommand("lab", "Measure the game")->require_subcommand(1);
    command(lab, "dps", Subcommand::lab_dps,
            "Measure every weapon at every level, against one dummy and against a crowd")
        .mods()
        .json()
        .execution()
        .app.add_option("--weapon", options.weapon, "Measure only this weapon")
        ->type_name("ID");
    const Flags run = command(lab, "run", Subcommand::lab_run, "Let bots play many runs, and report on them");
    declare_sweep_spec(run, max_sweep_seed);
    run.app.get_option("--threads")->description("Runs to play at once (default: one per core)");
    run.number("--runs", options.spec.runs, 1, max_sweep_runs, "Runs per combination, on the same seeds")->required();
    run.output("--out", options.out, "The results folder. An interrupted sweep there is resumed", "DIR")->required();
    run.app.add_flag("--afresh", options.afresh, "Replace any sweep in --out");
    const auto read_shard = [&shard = options.shard](std::string_view text) {
        const std::size_t slash = text.find('/');
        if (slash == std::string_view::npos)
            throw CLI::ValidationError("--shard", fmt::format("expected a shard such as 2/8, not \"{}\"", text));
        shard.count = parse_flag_number("--shard", text.substr(slash + 1), 1, 100000);
        shard.index = parse_flag_number("--shard", text.substr(0, slash), 1, shard.count);
    };
    run.app.add_option_function<std::string>("--shard", read_shard, "Play only the Ith of N shards, counting from 1")
        ->type_name("I/N");
    run.app.add_flag("--draw", options.spec.draw, "Time frames too, one run at a time");
    run.choice<Quality>("--quality", options.quality, "The render quality for --draw");

    declare_career(command(lab, "career", Subcommand::lab_career,
                           "Let a bot play from a new profile, and report its unlocks, coins and wins"));
    declare_tune(command(lab, "tune", Subcommand::lab_tune,
                         "Find the values of fields that meet targets, and write them as a mod"));

    const Flags replay = command(lab, "replay", Subcommand::lab_replay, "Play one run of a sweep again, into a replay");
    declare_sweep_spec(replay, max_sweep_seed + max_sweep_runs);
    declare_pin(replay);
    replay.output("--record", options.record.path, "The replay to write")->required();

    const Flags compare = command(lab, "compare", Subcommand::lab_compare,
                                  "Say what changed between two sweeps, and what is within noise")
                              .json();
    compare.app.add_option("DIR", options.sweeps, "The sweep before, and the sweep after")->expected(1, 2)->required();
    CLI::Option* resample =
        compare.number("--resample", options.splits, 1, 1000000,
                       "Split one sweep into random halves this many times, and count the false alarms");
    compare.app
        .add_option("--across", options.across, "Flags that may differ between compared runs, such as bot or ban")
        ->type_name("FLAG,...")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->excludes(resample);

    const Flags merge = command(lab, "merge", Subcommand::lab_merge, "Join the shards of a sweep").json();
    merge.app.add_option("DIR", options.sweeps, "Every shard's folder")->required();
    merge.app.add_flag("--afresh", options.afresh, "Replace any sweep in --out");
    merge.output("--out", options.out, "The results folder", "DIR")->required();
}

} // namespace totality
