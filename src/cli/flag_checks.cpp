#include "cli/flag_checks.h"

#include <fmt/format.h>

namespace totality {

void warn_no_effect(std::string_view flag, std::string_view reason) {
    fmt::print(stderr, "totality: warning: {} has no effect: {}\n", flag, reason);
}

void warn_of_unused_flags(const Options& options) {
    const auto unused = [&](bool condition, std::initializer_list<const char*> flags, std::string_view reason) {
        for (const char* flag : flags)
            if (condition && options.given_flags.contains(flag)) warn_no_effect(flag, reason);
    };
    const auto is = [&](auto... verbs) { return ((options.verb == verbs) || ...); };
    const bool resumes = !options.resume.empty() || options.continues;
    const bool pictured = !options.screenshot.empty();

    unused(resumes && is(Verb::sim), {"--mod"}, "a suspended run carries its own content");
    if (resumes && is(Verb::play) && !options.mods.empty())
        warn_no_effect("--mod", "a suspended run carries its own content, so only a new run uses these mods");
    unused(is(Verb::replay_info, Verb::replay_verify, Verb::replay_watch), {"--mod"},
           "a replay carries its own content");
    unused(options.manual, {"--mod"}, "the manual lists fields, which mods do not change");
    unused(is(Verb::make) && options.kind == "mod", {"--like"}, "a new mod starts empty");

    unused(is(Verb::play) && (options.bot || pictured), {"--profile"},
           "no profile is read or written with --bot or --screenshot; `sim --profile` uses one");
    unused(pictured, {"--trace"}, "with --screenshot there is no window to drive");
    unused((pictured || is(Verb::bench_render)) && options.camera == CameraKind::shoulder, {"--orthographic"},
           "it changes only the overhead camera");
    unused(options.camera == CameraKind::shoulder && options.players.value_or(1) > 1, {"--camera"},
           "a party shares the overhead camera");
    unused(is(Verb::play) && pictured && !options.at && !options.bot && options.stage.empty() && !resumes,
           {"--difficulty", "--assist", "--with", "--players", "--invulnerable"},
           "the picture is of the title screen; add --at SECONDS for one of a run");

    unused(is(Verb::lab_run) && !options.design.draw, {"--quality"}, "nothing is drawn without --draw");
    unused(is(Verb::bench_tick, Verb::bench_store) && options.bot != Skill::skilled, {"--bot"},
           "the skilled bot plays this benchmark, so that its results can be compared");
    unused(is(Verb::bench_store) && options.execution.threads != 1, {"--threads"},
           "this benchmark ticks on one thread");
    unused(is(Verb::bench_store) && options.execution.simd != Simd::best, {"--simd"},
           "this benchmark uses the best that the processor has");

    unused(is(Verb::play, Verb::sim, Verb::edit, Verb::replay_watch, Verb::schema) && !pictured &&
               options.record.empty() && options.suspend.empty() && options.out.empty(),
           {"--overwrite"}, "no output file is named");

    for (auto gift = options.gifts.begin(); gift != options.gifts.end(); ++gift)
        for (const auto& [name, level] : std::span{gift + 1, options.gifts.end()})
            if (const auto& [own_name, own_level] = *gift; name == own_name && level != own_level)
                warn_no_effect(fmt::format("--with {}:{}", name, own_level),
                               fmt::format("it is given again at level {}", level));
}

void require_same_run(const Options& options, const Suspended& run) {
    const RunRecord& record = run.snapshot.record;
    const Setup& setup = run.snapshot.state.setup;
    const auto require = [](bool agrees, const char* flag) {
        if (!agrees)
            throw BadCommand{fmt::format("{} differs from the suspended run's, which cannot be changed", flag)};
    };
    require(options.stage.empty() || options.stage == record.stage, "--stage");
    require(options.character.empty() || options.character == record.character, "--character");
    require(options.difficulty.empty() || options.difficulty == record.difficulty, "--difficulty");
    require(options.seed.value_or(setup.seed) == setup.seed, "--seed");
    require(options.players.value_or(record.players) == record.players, "--players");
    require(!options.invulnerable || setup.mortality == Mortality::invulnerable, "--invulnerable");
    require(!options.assist || setup.assist, "--assist");
    require(options.gifts.empty() || require_build(*run.content, options.gifts) == setup.gifts, "--with");
}

} // namespace totality
