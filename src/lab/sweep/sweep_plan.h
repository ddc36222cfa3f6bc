/// The specification of a sweep, and its expansion into arms: one arm for each combination of axis values.
#pragma once

#include "bot/bot.h"
#include "content/loading/content_pack.h"
#include "lab/content_lookup.h"
#include "lab/sweep/conditions.h"
#include "sim/state.h"

#include <functional>
#include <memory>

namespace totality {

/// The values as typed on the command line. In a list of ids, "all" means every id and an empty list means the default.
struct SweepSpec {
    std::vector<std::string> stages;
    std::vector<std::string> characters;
    std::vector<std::string> difficulties;
    std::vector<std::string> bots;
    std::vector<std::string> forced; ///< see `force_cards`; or a kind, meaning each of it that can be offered
    std::vector<std::string> banned; ///< ids, "none", or a kind
    std::vector<std::string> ablations;
    std::vector<std::string> variants;       ///< mod folders, or "none"
    std::vector<std::string> overrides;      ///< KIND/ID.FIELD=VALUE,VALUE...
    std::vector<std::filesystem::path> mods; ///< loaded for every arm; used here only to build its flags
    std::vector<StartingItemOption> starting_items;
    bool planned = false;
    bool assist = false;
    bool invulnerable = false;
    int players = 1;
    float until = 3600;
    std::optional<int> enemies; ///< caps the enemies that a director keeps alive
    std::int64_t seed = 1;      ///< of each arm's first run
    int runs = 1;               ///< per arm
    bool draw = false;          ///< also render and time frames
    std::optional<Quality> quality;
};

Conditions conditions_of(const SweepSpec& spec);

/// Limits how many enemies each stage's director keeps alive. The spawn ring's depth shrinks in proportion, or most of
/// a small horde would be far from the fight.
void cap_enemy_counts(Content& content, int enemies);

/// The axes that every sweep has, in order. One axis for each `--set` override follows.
enum class Axis : std::uint8_t { stage, character, difficulty, bot, force_grantable, ban, without, variant };
constexpr auto names_of(Axis /*tag*/) {
    return names("stage", "character", "difficulty", "bot", "force", "ban", "without", "variant");
}

struct Arm {
    std::vector<std::string> values;             ///< one per axis
    std::string flags;                           ///< shell-quoted flags that select only this arm
    std::shared_ptr<const Content> base_content; ///< with the mods, the variant and the overrides applied
    std::shared_ptr<const Content> content;      ///< as played: also has `--enemies` and the ban applied
    RunConfig config;
    Skill skill = Skill::skilled;
    BotConfig bot_config;
    std::vector<GrantableId> forced;

    const std::string& on(Axis axis) const { return values[static_cast<std::size_t>(axis)]; }
};

struct Sweep {
    SweepSpec spec;
    std::vector<std::string> axes;
    std::vector<Arm> arms;
};

/// Loads the game's content and its mods, followed by the `variant` mod unless that path is empty.
using PackSource = std::function<std::vector<ContentPack>(const std::filesystem::path& variant, Diagnostics&)>;

/// The values of each standard axis, with defaults, `all` and kinds expanded from this content.
std::vector<std::vector<std::string>> listed_values(const SweepSpec& spec, const Content& content);

/// Returns nothing if any arm's content has an error. Throws BadCommand.
std::optional<Sweep> plan_sweep(const SweepSpec& spec, const PackSource& source, Diagnostics& diagnostics);

/// The arm as played on one seed. With `--plan`, the seed alone picks the weapons and items that may be offered, and
/// the bot's order of preference.
Arm arm_for_seed(Arm arm, std::int64_t seed, bool planned);

} // namespace totality
