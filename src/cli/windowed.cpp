#include "cli/commands.h"

#if TOTALITY_CLIENT
#include "game/play.h"
#include "game/sheet.h"
#include "schema/json.h"

#include <cstdio>
#include <random>
#endif

namespace totality {

#if TOTALITY_CLIENT
namespace {

constexpr float default_bench_moment = 540;
constexpr std::size_t most_on_a_sheet = 78;

std::vector<Id<ModelDef>> sheet_models(const Options& options, const Content& content) {
    std::vector<Id<ModelDef>> models;
    models.reserve(options.models.size());
    for (const std::string& id : options.models)
        models.push_back(Id<ModelDef>::at(require_id(content, ModelDef::kind, id)));
    if (models.empty()) {
        for (const CharacterDef& character : content.characters.defs) models.push_back(character.model);
        for (const EnemyDef& enemy : content.enemies.defs) models.push_back(enemy.model);
    }
    if (models.size() > most_on_a_sheet)
        throw BadCommand{"a sheet holds " + std::to_string(most_on_a_sheet) + " models; name those that you want"};
    return models;
}

void print_trace(const Value& line) {
    std::puts(to_json(line).c_str());
    std::fflush(stdout);
}

} // namespace

void run_windowed(const Options& options, const Content& content) {
    if (options.verb == Verb::sheet) return draw_sheet(content, sheet_models(options, content), options.screenshot);

    // Pictures and benchmarks are the same every time; a person gets a new map.
    const bool bench = options.verb == Verb::bench_render;
    const bool runs_ahead = bench || options.at.has_value();
    const bool watched = !bench && options.screenshot.empty();
    const Launch launch{.setup = setup_from(options, content, watched ? std::random_device{}() : 1),
                        .skip_title = runs_ahead || options.bot || !options.stage.empty(),
                        .same_seed = options.seed.has_value(),
                        .bot = runs_ahead ? options.bot.value_or(Skill::skilled) : options.bot,
                        .execution = options.execution,
                        .settings = {.camera = options.camera, .orthographic = options.orthographic}};
    const DisplayOptions display{{options.width, options.height}, options.quality};

    if (bench)
        print(bench_render(content, launch, display, ticks(options.at.value_or(default_bench_moment))), options);
    else if (watched)
        play(content, launch, display, options.trace ? print_trace : nullptr);
    else
        take_screenshot(content, launch, display, options.at ? std::optional{ticks(*options.at)} : std::nullopt,
                        options.screenshot);
}
#else
void run_windowed(const Options& /*options*/, const Content& /*content*/) {
    throw BadCommand{"this build has no window (TOTALITY_CLIENT is off); it has sim, list, show, check, explain, lab "
                     "and bench crowd"};
}
#endif

} // namespace totality
