/// What a sweep is asked to play, and the arms that this comes to: one for each combination of its settings.
#pragma once

#include "bot/bot.h"
#include "content/mods.h"
#include "lab/lookup.h"
#include "lab/sweep/conditions.h"
#include "sim/state.h"
#include <functional>
#include <memory>

namespace totality {

/// As typed. In any list of ids, "all" stands for every one; an empty list, for the default.
struct Design {
    std::vector<std::string> stages;
    std::vector<std::string> characters;
    std::vector<std::string> difficulties;
    std::vector<std::string> bots;
    std::vector<std::string> forced; ///< gifts, "none", or a kind for all of it that is ever offered
    std::vector<std::string> banned; ///< likewise
    std::vector<std::string> lapses;
    std::vector<std::string> variants;       ///< mods' folders, or "none"
    std::vector<std::string> settings;       ///< KIND/ID.FIELD=VALUE,VALUE...
    std::vector<std::filesystem::path> mods; ///< under every arm; only its commands are made from this
    std::vector<GiftOption> gifts;
    bool planned = false;
    bool assist = false;
    bool invulnerable = false;
    int players = 1;
    float until = 3600;
    std::optional<int> enemies; ///< the most that a director keeps alive
    std::int64_t seed = 1;      ///< of each arm's first run
    int runs = 1;               ///< of each arm
    bool draw = false;          ///< frames are timed too
    std::optional<Quality> quality;
};

Conditions conditions_of(const Design& design);

/// The axes that every sweep has, in order. Its settings' follow.
enum class Axis : std::uint8_t { stage, character, difficulty, bot, force, ban, without, variant };
constexpr auto names_of(Axis /*tag*/) {
    return names("stage", "character", "difficulty", "bot", "force", "ban", "without", "variant");
}

struct Arm {
    std::vector<std::string> values;        ///< on each axis
    std::string flags;                      ///< that ask for it alone, as a shell takes them
    std::shared_ptr<const Content> edition; ///< as the mods, the variant and the settings have it
    std::shared_ptr<const Content> content; ///< as it is played: that, held to `--enemies` and the ban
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

/// The game and its mods, with one more laid over them unless the folder is empty.
using LayerSource = std::function<std::vector<Layer>(const std::filesystem::path& variant, Diagnostics&)>;

/// The values on each of the axes that every sweep has, with defaults, `all` and whole kinds taken from this content.
std::vector<std::vector<std::string>> listed_values(const Design& design, const Content& content);

/// Nothing, if any arm's content has a problem. Throws BadCommand.
std::optional<Sweep> plan_sweep(const Design& design, const LayerSource& source, Diagnostics& diagnostics);

/// The arm as it is played on one seed. In a planned sweep the seed alone picks the weapons and items that may be
/// offered, and the order in which cards are preferred.
Arm seeded(Arm arm, std::int64_t seed, bool planned);

} // namespace totality
