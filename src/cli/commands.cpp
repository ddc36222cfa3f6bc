#include "cli/commands.h"

#include "cli/flag_checks.h"
#include "cli/messages.h"
#include "cli/outputs.h"
#include "content/loading/load_content.h"
#include "runner/shared_runs.h"
#include "runner/snapshot.h"
#include "schema/json.h"
#include "schema/toml.h"
#include "store/archive.h"

#include <fmt/format.h>

namespace totality {
namespace {

RunConfig shared_run_from(const Options& options, const Content& content) {
    if (options.daily) {
        if (!has_daily_run(content)) throw BadCommand{"--daily: this game has no daily run"};
        return daily_run(*options.daily, content);
    }
    try {
        const RivalRun run = decode_run_code(options.rival, content);
        if (!run.is_exact)
            print_warning("--rival: the code is from another version or other mods, so this is only a similar run");
        return run.config;
    } catch (const BadRunCode& error) {
        throw BadCommand{fmt::format("--rival: {}", error.what())};
    }
}

} // namespace

std::optional<Content> load_game(const Options& options) {
    Diagnostics diagnostics;
    std::optional<Content> content = load_content(content_folders(options), diagnostics);
    print_diagnostics(diagnostics);
    if (!content) alert(options, "Its content has errors. Its `check` command, in a terminal, lists them.");
    return content;
}

void print(const Value& table, const Options& options) {
    fmt::print("{}", options.json ? to_json(table) + "\n" : to_toml(table));
}

std::string plural_kind(const std::string& typed) {
    for (const std::string_view kind : content_kinds())
        if (kind == typed + "s" || (typed.ends_with('y') && kind == typed.substr(0, typed.size() - 1) + "ies"))
            return std::string{kind};
    require_kind(typed);
    return typed;
}

RunConfig run_config_from(const Options& options, const Content& content, std::uint64_t default_seed) {
    const auto chosen = [&]<class Def>(const std::string& id, Id<Def> otherwise) {
        return id.empty() ? otherwise : Id<Def>::at(require_id(content, Def::kind, id));
    };

    if (!options.rival.empty() || options.daily) return shared_run_from(options, content);
    RunConfig config{chosen(options.stage, content.rules().stage),
                     std::vector(options.players.value_or(1), chosen(options.character, content.rules().character)),
                     options.seed.value_or(default_seed),
                     options.invulnerable ? Mortality::invulnerable : Mortality::mortal,
                     require_build(content, options.starting_items),
                     chosen(options.difficulty, content.rules().difficulty),
                     options.assist};
    for (const std::string& id : options.handicaps)
        if (const auto handicap = chosen(id, Id<HandicapDef>{});
            handicap && std::ranges::count(config.handicaps, handicap) == 0)
            config.handicaps.push_back(handicap);
    if (const auto ability = chosen(options.ability, Id<AbilityDef>{})) {
        if (const Id<CharacterDef> owner = content.abilities[ability].character; options.character.empty())
            std::ranges::fill(config.characters, owner);
        else if (owner != config.characters.front())
            throw BadCommand{fmt::format("the ability {} belongs to {}", quote(options.ability),
                                         quote(content.characters.id_of(owner)))};
        config.meta_upgrades.set(ability, 1);
    }
    if (const auto challenge = chosen(options.challenge, Id<ChallengeDef>{}))
        return with_challenge(config, challenge, content);
    return config;
}

ExitCode run_command(const Options& options) {
    require_supported_simd(options.execution.simd);
    require_safe_outputs(options);
    warn_of_unused_flags(options);
    if (options.subcommand == Subcommand::play && !options.resume.empty())
        require_same_run(options, read_suspended(Archive{suspended_format, options.resume}));

    // These load content themselves: stored files embed their own, and editing commands need the source files.
    switch (options.subcommand) {
        case Subcommand::man: fmt::print("{}", man_page()); return ExitCode::success;
        case Subcommand::edit: return run_edit(options);
        case Subcommand::extract: return run_extract(options);
        case Subcommand::pack:
        case Subcommand::export_game: return run_package(options);
        case Subcommand::undo:
        case Subcommand::redo: return run_history_step(options);
        case Subcommand::sim: return run_sim(options);
        case Subcommand::serve: return run_serve(options);
        case Subcommand::bench_relay: return run_bench_relay(options);
        case Subcommand::lab_run: return run_lab_sweep(options);
        case Subcommand::lab_career: return run_lab_career(options);
        case Subcommand::lab_tune: return run_lab_tune(options);
        case Subcommand::lab_replay: return run_lab_replay(options);
        case Subcommand::lab_compare: return run_lab_compare(options);
        case Subcommand::lab_merge: return run_lab_merge(options);
        case Subcommand::replay_info: return run_replay_info(options);
        case Subcommand::replay_verify: return run_replay_verify(options);
        case Subcommand::replay_watch: return run_replay_watch(options);
        case Subcommand::profile_show:
        case Subcommand::profile_reset:
        case Subcommand::profile_restore: return run_profile(options);
        case Subcommand::check:
        case Subcommand::create:
        case Subcommand::rename:
        case Subcommand::schema:
        case Subcommand::csv_export:
        case Subcommand::csv_import: return run_authoring(options);
        default: break;
    }

    std::optional<Content> content = load_game(options);
    if (!content) return ExitCode::bad_file;
    switch (options.subcommand) {
        case Subcommand::list: run_list(options, *content); break;
        case Subcommand::show: run_show(options, *content); break;
        case Subcommand::test: return run_test(options, *content);
        case Subcommand::explain: run_explain(options, *content); break;
        case Subcommand::lab_dps: run_lab_dps(options, *content); break;
        case Subcommand::bench_crowd: run_bench_crowd(options, *content); break;
        case Subcommand::bench_tick: run_bench_tick(options, *content); break;
        case Subcommand::bench_store: run_bench_store(options, *content); break;
        case Subcommand::bench_prediction: run_bench_prediction(options, *content); break;
        default: run_windowed(options, std::make_shared<const Content>(std::move(*content)));
    }
    return ExitCode::success;
}

} // namespace totality
