#include "cli/commands.h"

#include "cli/flag_checks.h"
#include "cli/outputs.h"
#include "content/load.h"
#include "lab/chase.h"
#include "lab/storage.h"
#include "schema/json.h"
#include "schema/toml.h"

#include "lab/flood.h"
#include <fmt/format.h>

namespace totality {
namespace {

void list(const Options& options, const Content& content) {
    require_kind(options.kind);
    const Directory directory = directory_of(content);
    Value::List ids;
    for (const std::string& id : directory.ids(options.kind)) {
        if (options.json)
            ids.push_back({id});
        else
            fmt::print("{}\n", id);
    }
    if (options.json) print({ids}, options);
}

void show(const Options& options, const Content& content) {
    require_kind(options.kind);
    require_id(content, options.kind, options.id);
    print(definition_of(content, options.kind, options.id), options);
}

} // namespace

std::vector<std::filesystem::path> content_folders(const Options& options) {
    const std::filesystem::path home = std::filesystem::read_symlink("/proc/self/exe").parent_path();
    // A build has a link to the game's content beside the program.
    std::vector folders{std::filesystem::weakly_canonical(
        home / (is_directory(home / "content") ? "content" : TOTALITY_INSTALLED_CONTENT))};
    folders.insert(folders.end(), options.mods.begin(), options.mods.end());
    return folders;
}

std::optional<Content> load_game(const Options& options) {
    Diagnostics diagnostics;
    std::optional<Content> content = load_content(content_folders(options), diagnostics);
    for (const std::string& line : diagnostics.lines()) fmt::print(stderr, "{}\n", line);
    if (!content) alert(options, "Its content has errors. `totality check` in a terminal lists them.");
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

Setup setup_from(const Options& options, const Content& content, std::uint64_t default_seed) {
    const auto chosen = [&]<class Def>(const std::string& id, Id<Def> otherwise) {
        return id.empty() ? otherwise : Id<Def>::at(require_id(content, Def::kind, id));
    };

    return {chosen(options.stage, content.rules().stage),
            std::vector(options.players.value_or(1), chosen(options.character, content.rules().character)),
            options.seed.value_or(default_seed),
            options.invulnerable ? Mortality::invulnerable : Mortality::mortal,
            require_build(content, options.gifts),
            chosen(options.difficulty, content.rules().difficulty),
            options.assist};
}

Setup flood_setup(const Options& options, const Content& content) {
    Setup setup = setup_from(options, content, 1);
    if (options.stage.empty() && content.rules().bench.stage) setup.stage = content.rules().bench.stage;
    return setup;
}

Exit run_command(const Options& options) {
    require_safe_outputs(options);
    warn_of_unused_flags(options);
    if (options.verb == Verb::play && !options.resume.empty())
        require_same_run(options, read_suspended(Archive{suspended_format, options.resume}));

    // These load content themselves: stored files embed their own, and editing commands need the source files.
    switch (options.verb) {
        case Verb::man: fmt::print("{}", man_page()); return Exit::success;
        case Verb::edit: return run_edit(options);
        case Verb::undo:
        case Verb::redo: return run_history_step(options);
        case Verb::sim: return run_sim(options);
        case Verb::lab_run: return run_lab_sweep(options);
        case Verb::lab_replay: return run_lab_replay(options);
        case Verb::lab_compare: return run_lab_compare(options);
        case Verb::lab_merge: return run_lab_merge(options);
        case Verb::replay_info: return run_replay_info(options);
        case Verb::replay_verify: return run_replay_verify(options);
        case Verb::replay_watch: return run_replay_watch(options);
        case Verb::profile_show:
        case Verb::profile_reset:
        case Verb::profile_restore: return run_profile(options);
        case Verb::check:
        case Verb::make:
        case Verb::rename:
        case Verb::schema:
        case Verb::csv_export:
        case Verb::csv_import: return run_authoring(options);
        default: break;
    }

    const std::optional<Content> content = load_game(options);
    if (!content) return Exit::bad_file;
    switch (options.verb) {
        case Verb::list: list(options, *content); break;
        case Verb::show: show(options, *content); break;

        case Verb::bench_store:
            print(bench_store(*content, setup_from(options, *content, 1),
                              ticks(options.at.value_or(default_bench_moment))),
                  options);
            break;
        case Verb::explain: run_explain(options, *content); break;
        case Verb::lab_dps: run_lab_dps(options, *content); break;
        case Verb::bench_crowd:
            print(report(bench_crowd(options.enemies.value_or(10000), content->rules(), options.execution)), options);
            break;
        case Verb::bench_tick:
            print(report(bench_tick(*content, flood_setup(options, *content), options.enemies.value_or(100000),
                                    options.execution, {options.ticks})),
                  options);
            break;
        default: run_windowed(options, *content);
    }
    return Exit::success;
}

} // namespace totality
