#include "game/run_setup.h"

#include "content/loading/load_content.h"
#include "game/launch_options.h"
#include "game/run_choices.h"
#include "runner/run_stats.h"
#include "schema/remap_ids.h"

#include <random>

namespace totality {

std::uint64_t seed_after(std::uint64_t seed) {
    return mix_bits(seed + 1) % 1'000'000'000;
}

RunSetup::RunSetup(LaunchOptions& launch) : launch_(launch) {
    RunConfig& asked = launch.run_config;
    if (!asked.ignores_profiles()) return;
    use_fixed_run(asked);
    asked = {asked.stage, asked.characters, asked.seed, asked.mortality, asked.starting_items, asked.difficulty};
}

void RunSetup::use_challenge(Id<ChallengeDef> challenge, const Content& content) {
    use_fixed_run(with_challenge(launch_.run_config, challenge, content));
}

void RunSetup::use_fixed_run(const RunConfig& config) {
    fixed_run_ = std::make_shared<const RunConfig>(config);
}

std::optional<std::uint64_t> RunSetup::typed_seed() const {
    return launch_.same_seed ? std::optional{launch_.run_config.seed} : std::nullopt;
}

void RunSetup::set_typed_seed(std::optional<std::uint64_t> seed) {
    launch_.same_seed = seed.has_value();
    launch_.run_config.seed = seed.value_or(seed_after(launch_.run_config.seed + std::random_device{}()));
}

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

std::vector<std::string> RunSetup::take_handicaps(const Content& content) {
    std::vector<std::string> ids;
    for (const Id<HandicapDef> handicap : std::exchange(launch_.run_config.handicaps, {}))
        ids.push_back(content.handicaps.id_of(handicap));
    return ids;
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
    Id<ChallengeDef> challenge = fixed_run_ ? fixed_run_->challenge : Id<ChallengeDef>{};
    fixed_run_.reset();
    if (!named.stage && config.stage == before.stage) config.stage = {};
    if (!named.difficulty && config.difficulty == before.difficulty) config.difficulty = {};
    if (!named.character) std::ranges::replace(config.characters, before.character, Id<CharacterDef>{});
    remap_ids(config, id_registry_of(old), id_registry_of(content));

    const RulesDef& rules = content.rules();
    if (!config.stage) config.stage = rules.stage;
    if (!config.difficulty) config.difficulty = rules.difficulty;
    std::ranges::replace(config.characters, Id<CharacterDef>{}, rules.character);
    for (Build* build : {&config.starting_items, &config.meta_upgrades})
        std::erase_if(build->held, [](const auto& held) { return !held.id; });
    std::erase(config.handicaps, Id<HandicapDef>{});
    for (auto& [grantable, level] : config.starting_items.held)
        level = std::min(level, max_level_of(content, grantable));

    const auto remap_id = [&]<class Def>(Id<Def>& id) {
        if (id) id = catalog_of<Def>(content).find(catalog_of<Def>(old).id_of(id));
    };
    remap_id(named.stage);
    remap_id(named.character);
    remap_id(named.difficulty);
    remap_id(challenge);
    if (challenge) use_challenge(challenge, content);
}

RunConfig RunSetup::next_run(const UserData& user_data, const Content& content) {
    const Settings& settings = user_data.settings();
    const MetaProgress& progress = user_data.profile_view().meta_progress;
    if (fixed_run_ && (fixed_run_->daily > 0 || fixed_run_->rival_score > 0)) return *fixed_run_;
    RunConfig config = fixed_run_ ? *fixed_run_ : launch_.run_config;
    config.seed = launch_.run_config.seed;
    config.assist = settings.assist;
    if (user_data.saves_runs()) config = apply_meta_progress(config, progress, content);
    if (launch_.skip_title) {
        config.locked.clear();
    } else if (!fixed_run_) {
        add_chosen_abilities(config.meta_upgrades, settings, progress, content);
        if (config.handicaps.empty()) config.handicaps = chosen_handicaps(settings, progress, content);
    }
    if (!launch_.same_seed) launch_.run_config.seed = seed_after(launch_.run_config.seed);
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
