/// The subcommands that need OpenGL, except `edit`: playing, watching replays, model sheets and render benchmarks.
#include "cli/commands.h"
#include "cli/messages.h"

#if TOTALITY_CLIENT
#include "cli/flag_checks.h"
#include "cli/outputs.h"
#include "cli/window_options.h"
#include "game/frame_timer.h"
#include "game/main_loop.h"
#include "game/model_sheet.h"
#include "lab/bench_tick.h"
#include "platform/user_folders.h"
#include "platform/user_languages.h"
#include "schema/json.h"

#include <fmt/format.h>

#include "game/bench_framing.h"
#include <cstdio>
#include <random>
#endif

namespace totality {

#if TOTALITY_CLIENT
namespace {

constexpr std::size_t max_sheet_models = 78;

std::vector<Id<ModelDef>> sheet_models(const Options& options, const Content& content) {
    std::vector<Id<ModelDef>> models;
    models.reserve(options.models.size());
    for (const std::string& id : options.models)
        models.push_back(Id<ModelDef>::at(require_id(content, ModelDef::kind, id)));
    if (models.empty()) {
        for (const CharacterDef& character : content.characters.defs) models.push_back(character.model);
        for (const EnemyDef& enemy : content.enemies.defs) models.push_back(enemy.model);
    }
    if (models.size() > max_sheet_models)
        throw BadCommand{"a sheet holds " + std::to_string(max_sheet_models) + " models; name those that you want"};
    return models;
}

/// With --profile, settings are stored in that folder, so that nothing outside it is written.
std::filesystem::path settings_file(const Options& options) {
    const std::filesystem::path folder =
        options.profile.empty() ? config_folder(save_folder_name(options)) : options.profile;
    return folder.empty() ? folder : folder / "settings.toml";
}

std::filesystem::path exports_folder(const Options& options) {
    return options.profile.empty() ? downloads_folder() : options.profile / "exports";
}

/// A screenshot is the same on every machine, so it does not follow the system's language.
LanguageOptions language_options(const Options& options, const Settings& settings) {
    const std::vector<std::filesystem::path> packs = content_folders_with_mods(content_folders(options), settings);
    require_language(options.language, packs);
    return {translations_folder(), packs, options.language,
            options.screenshot.empty() ? user_languages() : std::vector<std::string>{}};
}

CommandLineChoices named_by(const Options& options, const RunConfig& config) {
    return {options.stage.empty() ? Id<StageDef>{} : config.stage,
            options.character.empty() ? Id<CharacterDef>{} : config.characters.front(),
            options.difficulty.empty() ? Id<DifficultyDef>{} : config.difficulty, options.assist, options.players};
}

void save_screenshots(const Options& options, const Content& content, const LaunchOptions& launch,
                      const DisplayOptions& display) {
    const std::optional<Tick> at = options.at ? std::optional{ticks(*options.at)} : std::nullopt;
    const Tick shown = take_screenshot(content, launch, display, at, screenshot_outputs(options));
    if (at && std::abs(shown.count - at->count) > 1)
        print_warning(fmt::format("the picture is of {:.1f} s, where the run {}, and not of --at {:g}", shown.seconds(),
                                  shown < *at ? "ends" : "begins", *options.at));
}

void show_in_window(const Options& options, const std::shared_ptr<const Content>& content,
                    const LaunchOptions& launch) {
    const DisplayOptions display{{options.width, options.height}, options.quality};
    if (options.subcommand == Subcommand::bench_render)
        print(bench_render(*content, launch, display,
                           launch.benchmark_run ? Tick{} : ticks(options.at.value_or(default_bench_seconds))),
              options);
    else if (options.subcommand == Subcommand::bench_framing)
        print(bench_framing(*content, launch, display.size), options);
    else if (options.screenshot.empty())
        run_main_loop(content, launch, display, options.trace ? print_trace : nullptr);
    else
        save_screenshots(options, *content, launch, display);
}

} // namespace

Settings with_flags(Settings settings, const Options& options) {
    settings.camera = options.camera.value_or(settings.camera);
    settings.orthographic = settings.orthographic || options.orthographic;
    settings.assist = settings.assist || options.assist;
    if (options.quality) settings.quality = static_cast<QualityChoice>(*options.quality);
    if (options.has_size) settings.full_screen = false;
    return settings;
}

void print_trace(const Value& line) {
    std::puts(to_json(line).c_str());
    std::fflush(stdout);
}

void run_windowed(const Options& options, const std::shared_ptr<const Content>& given_content) {
    if (options.subcommand == Subcommand::sheet)
        return draw_model_sheet(*given_content, sheet_models(options, *given_content), options.screenshot);

    // Screenshots and benchmarks use a fixed seed. Interactive play gets a random one.
    const bool is_bench =
        options.subcommand == Subcommand::bench_render || options.subcommand == Subcommand::bench_framing;
    const bool runs_ahead = is_bench || options.at.has_value();
    const bool is_interactive = !is_bench && options.screenshot.empty();
    UserPaths paths;
    if (is_interactive && !options.bot) paths = {active_profile_folder(options), settings_file(options)};
    paths.downloads = exports_folder(options);
    const auto [stored, error] = load_user_settings(paths.settings);
    const Settings settings = with_flags(stored, options);
    // The game starts without any enabled mod that has an error, and reports that itself.
    std::optional<Content> modded =
        settings.mods.empty() ? std::nullopt : load_with_mods(content_folders(options), settings).content;
    const std::shared_ptr<const Content> content =
        modded ? std::make_shared<const Content>(std::move(*modded)) : given_content;
    // The menus open a friend's run, so that its player sees what it is before it begins.
    const bool previews_rival = is_interactive && !options.bot && !options.room;
    Options own = options;
    if (previews_rival) own.rival.clear();
    const RunConfig config =
        run_config_from(own, *content, is_interactive ? std::random_device{}() % 1'000'000'000 : 1);
    LaunchOptions launch{.run_config = config,
                         .cli_choices = named_by(options, config),
                         .skip_title = runs_ahead || options.bot || !options.stage.empty() || options.daily ||
                                       !options.challenge.empty(),
                         .same_seed = options.seed.has_value(),
                         .bot = runs_ahead ? options.bot.value_or(Skill::skilled) : options.bot,
                         .execution = options.execution,
                         .settings = settings,
                         .settings_error = error,
                         .language = language_options(options, settings),
                         .user_paths = paths,
                         .resume = options.resume,
                         .rival = previews_rival ? options.rival : "",
                         .folders = is_interactive ? content_folders(options) : std::vector<std::filesystem::path>{},
                         .mod_dirs = {paths.profile / "mods", "mods"},
                         .room = options.room,
                         .hosts = options.hosts,
                         .awaited_guests = static_cast<std::size_t>(options.players.value_or(1) - 1)};
    if (options.room) launch.run_config.characters.resize(1); // the other players join over the network
    if (options.enemies)
        launch.benchmark_run = std::make_shared<SuspendedRun>(
            make_bench_run(*content, bench_run_config(options, *content), *options.enemies, options.execution));
    show_in_window(options, content, launch);
}

ExitCode run_replay_watch(const Options& options) {
    const auto playback = std::make_shared<Playback>(Archive{replay_format, options.replay});
    const std::shared_ptr<const Content> content = playback->content(); // a copy, as playback may replace its own
    const Settings settings =
        with_flags(load_user_settings(options.screenshot.empty() ? settings_file(options) : "").settings, options);
    show_in_window(options, content,
                   {.run_config = run_config_from({}, *content, 1),
                    .settings = settings,
                    .language = language_options(options, settings),
                    .user_paths = {.downloads = exports_folder(options)},
                    .replay = playback});
    return ExitCode::success;
}

std::function<FrameCallback(const Arm&)> frame_timing_callback(const Options& options) {
    return [timer = std::make_shared<FrameTimer>(DisplayOptions{{options.width, options.height}, options.quality})](
               const Arm& arm) {
        timer->begin(arm.content);
        return [timer](const Run& run, std::span<const Command>, const Events& events) {
            return timer->on_step(run, events);
        };
    };
}

void alert(const Options& options, const char* message) {
    if (options.alerts) show_alert(message);
}

#else
void alert(const Options& /*options*/, const char* /*message*/) {}

void run_windowed(const Options& /*options*/, const std::shared_ptr<const Content>& /*given_content*/) {
    throw BadCommand{"this command needs a window, and this build has no window (TOTALITY_CLIENT is off)"};
}

ExitCode run_replay_watch(const Options& options) {
    run_windowed(options, {});
    return ExitCode::bad_command;
}

std::function<FrameCallback(const Arm&)> frame_timing_callback(const Options& options) {
    run_windowed(options, {});
    return {};
}

#endif

} // namespace totality
