#include "cli/flag_checks.h"

#include "cli/messages.h"

#include <fmt/format.h>

namespace totality {

void warn_no_effect(std::string_view flag, std::string_view reason) {
    print_warning(fmt::format("{} has no effect: {}", flag, reason));
}

void warn_of_unused_flags(const Options& options) {
    const auto unused = [&](bool condition, std::initializer_list<const char*> flags, std::string_view reason) {
        for (const char* flag : flags)
            if (condition && options.given_flags.contains(flag)) warn_no_effect(flag, reason);
    };
    const auto is = [&](auto... subcommands) { return ((options.subcommand == subcommands) || ...); };
    const bool resumes = !options.resume.empty() || options.continue_latest;
    const bool takes_screenshot = !options.screenshot.empty();

    unused(resumes && is(Subcommand::sim), {"--mod"}, "a suspended run carries its own content");
    if (resumes && is(Subcommand::play) && !options.mods.empty())
        warn_no_effect("--mod", "a suspended run carries its own content, so only a new run uses these mods");
    unused(is(Subcommand::replay_info, Subcommand::replay_verify, Subcommand::replay_watch), {"--mod"},
           "a replay carries its own content");
    unused(options.manual, {"--mod"}, "the manual lists fields, which mods do not change");
    unused(is(Subcommand::create) && options.kind == "mod", {"--like"}, "a new mod starts empty");

    unused(is(Subcommand::play) && (options.bot || takes_screenshot), {"--profile"},
           "no profile is read or written with --bot or --screenshot; `sim --profile` uses one");
    unused(takes_screenshot, {"--trace"}, "with --screenshot there is no window to drive");
    unused((takes_screenshot || is(Subcommand::bench_render)) && options.camera == CameraKind::shoulder,
           {"--orthographic"}, "it changes only the overhead camera");
    unused(!options.room && options.camera == CameraKind::shoulder && options.players.value_or(1) > 1, {"--camera"},
           "a party shares the overhead camera");
    unused(is(Subcommand::play) && takes_screenshot && !options.at && !options.bot && options.stage.empty() && !resumes,
           {"--difficulty", "--assist", "--with", "--players", "--invulnerable"},
           "the picture is of the title screen; add --at SECONDS for one of a run");

    unused(options.room && !options.hosts,
           {"--stage", "--difficulty", "--seed", "--assist", "--with", "--invulnerable", "--until", "--players",
            "--handicaps", "--challenge", "--daily", "--rival"},
           "the host chooses the run");
    unused(is(Subcommand::play) && options.room && options.hosts && !options.bot, {"--players"},
           "players join in the lobby, where bots can fill the empty seats");
    unused(is(Subcommand::play) && options.room && options.hosts, {"--challenge", "--daily", "--rival"},
           "an online run is chosen in the lobby");

    unused(is(Subcommand::lab_run) && !options.spec.draw, {"--quality"}, "nothing is drawn without --draw");
    unused(is(Subcommand::bench_tick, Subcommand::bench_store, Subcommand::bench_prediction) &&
               options.bot != Skill::skilled,
           {"--bot"}, "the skilled bot plays this benchmark, so that its results can be compared");
    unused(is(Subcommand::bench_store) && options.execution.threads != 1, {"--threads"},
           "this benchmark ticks on one thread");
    unused(is(Subcommand::bench_store) && options.execution.simd != Simd::best, {"--simd"},
           "this benchmark uses the best that the processor has");

    unused(is(Subcommand::play, Subcommand::sim, Subcommand::edit, Subcommand::replay_watch, Subcommand::schema) &&
               !takes_screenshot && options.record.empty() && options.suspend.empty() && options.out.empty(),
           {"--overwrite"}, "no output file is named");

    for (auto item = options.starting_items.begin(); item != options.starting_items.end(); ++item)
        for (const auto& [name, level] : std::span{item + 1, options.starting_items.end()})
            if (const auto& [own_name, own_level] = *item; name == own_name && level != own_level)
                warn_no_effect(fmt::format("--with {}:{}", name, own_level),
                               fmt::format("it is given again at level {}", level));
}

void require_supported_simd(Simd simd) {
    if (simd_name(simd) == nullptr)
        throw BadCommand{
            fmt::format("--simd: this processor lacks {}; its best is {}", name_of(simd), simd_name(Simd::best))};
}

void require_same_run(const Options& options, const SuspendedRun& run) {
    const RunRecord& record = run.snapshot.record;
    const RunConfig& config = run.snapshot.state.config;
    const auto require = [](bool agrees, const char* flag) {
        if (!agrees)
            throw BadCommand{fmt::format("{} differs from the suspended run's, which cannot be changed", flag)};
    };
    require(options.stage.empty() || options.stage == record.stage, "--stage");
    require(options.character.empty() || options.character == record.character, "--character");
    require(options.difficulty.empty() || options.difficulty == record.difficulty, "--difficulty");
    require(options.seed.value_or(config.seed) == config.seed, "--seed");
    require(options.room || options.players.value_or(record.players) == record.players, "--players");
    require(!options.invulnerable || config.mortality == Mortality::invulnerable, "--invulnerable");
    const Content& content = *run.content;
    require(options.challenge.empty() ||
                (config.challenge && options.challenge == content.challenges.id_of(config.challenge)),
            "--challenge");
    require(options.ability.empty() || config.meta_upgrades.has(content.abilities.find(options.ability)), "--ability");
    for (const std::string& id : options.handicaps)
        require(std::ranges::count(config.handicaps, content.handicaps.find(id)) > 0, "--handicaps");
    require(options.daily.value_or(config.daily) == config.daily, "--daily");
    require(options.rival.empty() || config.rival_score > 0, "--rival");
    require(!options.assist || config.assist, "--assist");
    require(options.starting_items.empty() ||
                require_build(*run.content, options.starting_items) == config.starting_items,
            "--with");
}

} // namespace totality
