/// The specification of a sweep, and its expansion into arms: one arm for each combination of axis values.
#pragma once

#include "bot/bot.h"
#include "content/mods.h"
#include "lab/lookup.h"
#include "lab/sweep/conditions.h"
#include "sim/state.h"
#include <functional>
#include <memory>

namespace totality {

/// The values as typed on the command line. In a list of ids, "all" means every id and an empty list means the default.
struct Design {
    std::vector<std::string> stages;
    std::vector<std::string> characters;
    std::vector<std::string> difficulties;
    std::vector<std::string> bots;
    std::vector<std::string> forced; ///< ids, "none", or a kind, meaning all of that kind that can be offered
    std::vector<std::string> banned; ///< as for `forced`
    std::vector<std::string> lapses;
    std::vector<std::string> variants;       ///< mod folders, or "none"
    std::vector<std::string> settings;       ///< KIND/ID.FIELD=VALUE,VALUE...
    std::vector<std::filesystem::path> mods; ///< loaded for every arm; used here only to build its flags
    std::vector<GiftOption> gifts;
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

Conditions conditions_of(const Design& design);

/// The axes that every sweep has, in order. One axis for each `--set` override follows.
enum class Axis : std::uint8_t { stage, character, difficulty, bot, force, ban, without, variant };
constexpr auto names_of(Axis /*tag*/) {
    return names("stage", "character", "difficulty", "bot", "force", "ban", "without", "variant");
}

struct Arm {
    std::vector<std::string> values;        ///< one per axis
    std::string flags;                      ///< shell-quoted flags that select only this arm
    std::shared_ptr<const Content> edition; ///< with the mods, the variant and the overrides applied
    std::shared_ptr<const Content> content; ///< as played: also has `--enemies` and the ban applied
    Setup setup;
    Skill skill = Skill::skilled;
    Briefing briefing;

    const std::string& on(Axis axis) const { return values[static_cast<std::size_t>(axis)]; }
};

struct Sweep {
    Design design;
    std::vector<std::string> axes;
    std::vector<Arm> arms;
};

/// Loads the game's content and its mods, followed by the `variant` mod unless that path is empty.
using LayerSource = std::function<std::vector<Layer>(const std::filesystem::path& variant, Diagnostics&)>;

/// The values of each standard axis, with defaults, `all` and kinds expanded from this content.
std::vector<std::vector<std::string>> listed_values(const Design& design, const Content& content);

/// Returns nothing if any arm's content has an error. Throws BadCommand.
std::optional<Sweep> plan_sweep(const Design& design, const LayerSource& source, Diagnostics& diagnostics);

/// The arm as played on one seed. With `--plan`, the seed alone picks the weapons and items that may be offered, and
/// the bot's order of preference.
Arm seeded(Arm arm, std::int64_t seed, bool planned);

} // namespace totality
