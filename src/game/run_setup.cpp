#include "game/run_setup.h"

#include "game/launch_options.h"
#include "runner/run_stats.h"
#include "schema/remap_ids.h"

namespace totality {

Id<StageDef>& RunSetup::stage() {
    return launch_.run_config.stage;
}

std::vector<Id<CharacterDef>>& RunSetup::characters() {
    return launch_.run_config.characters;
}

Id<DifficultyDef>& RunSetup::difficulty() {
    return launch_.run_config.difficulty;
}

const CommandLineChoices& RunSetup::cli_choices() const {
    return launch_.cli_choices;
}

bool RunSetup::is_practice() const {
    return totality::is_practice(launch_.run_config);
}

const std::filesystem::path& RunSetup::file_to_resume() const {
    return launch_.resume;
}

bool RunSetup::skips_title() const {
    return launch_.skip_title;
}

void RunSetup::stop_skipping_title() {
    launch_.skip_title = false;
}

void RunSetup::restore_choices(const RunRecord& record, const MetaProgress& meta_progress, const Content& content) {
    const auto recall = [&]<class Def>(Id<Def>& chosen, const Catalog<Def>& catalog, const std::string& id) {
        if (const Id<Def> found = catalog.find(id); found && !locking_achievement(found, meta_progress, content))
            chosen = found;
    };
    if (!cli_choices().stage) recall(stage(), content.stages, record.stage);
    if (!cli_choices().character) recall(characters().front(), content.characters, record.character);
    if (!cli_choices().difficulty) recall(difficulty(), content.difficulties, record.difficulty);
}

void RunSetup::remap(const Content& old, const Content& content) {
    RunConfig& config = launch_.run_config;
    CommandLineChoices& named = launch_.cli_choices;
    const RulesDef& before = old.rules();
    if (!named.stage && config.stage == before.stage) config.stage = {};
    if (!named.difficulty && config.difficulty == before.difficulty) config.difficulty = {};
    if (!named.character) std::ranges::replace(config.characters, before.character, Id<CharacterDef>{});
    remap_ids(config, id_registry_of(old), id_registry_of(content));

    const RulesDef& rules = content.rules();
    if (!config.stage) config.stage = rules.stage;
    if (!config.difficulty) config.difficulty = rules.difficulty;
    std::ranges::replace(config.characters, Id<CharacterDef>{}, rules.character);
    std::erase_if(config.starting_items.held, [](const auto& held) { return !held.id; });
    for (auto& [grantable, level] : config.starting_items.held)
        level = std::min(level, max_level_of(content, grantable));

    const auto remap_id = [&]<class Def>(Id<Def>& id) {
        if (id) id = catalog_of<Def>(content).find(catalog_of<Def>(old).id_of(id));
    };
    remap_id(named.stage);
    remap_id(named.character);
    remap_id(named.difficulty);
}

RunConfig RunSetup::next_run(const UserData& user_data, const Content& content) {
    RunConfig config = user_data.saves_runs()
                           ? apply_meta_progress(launch_.run_config, user_data.profile_view().meta_progress, content)
                           : launch_.run_config;
    config.assist = user_data.settings().assist;
    if (launch_.skip_title) config.locked.clear();
    if (!launch_.same_seed) launch_.run_config.seed = mix_bits(launch_.run_config.seed + 1);
    return config;
}

bool RunSetup::flags_differ_from(const RunConfig& run, const Content& run_content, const Content& content) const {
    const RunConfig& asked = launch_.run_config;
    const CommandLineChoices& flags = launch_.cli_choices;
    // String ids are compared, because the two contents may number things differently.
    const auto differs = [&]<class Def>(Id<Def> named, Id<Def> played) {
        return named &&
               (!played || catalog_of<Def>(content).id_of(named) != catalog_of<Def>(run_content).id_of(played));
    };
    const auto lacks = [&](const auto& grantable) {
        return std::ranges::none_of(run.starting_items.held, [&](const auto& held) {
            return label_of(run_content, held.id).id == label_of(content, grantable.id).id;
        });
    };
    return differs(flags.stage, run.stage) || differs(flags.character, run.characters.front()) ||
           differs(flags.difficulty, run.difficulty) || (launch_.same_seed && asked.seed != run.seed) ||
           (asked.mortality == Mortality::invulnerable && run.mortality != asked.mortality) ||
           (flags.players && *flags.players != std::ssize(run.characters)) ||
           std::ranges::any_of(asked.starting_items.held, lacks) || (flags.assist && !run.assist);
}

} // namespace totality
