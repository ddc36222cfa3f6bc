/// The choices for the next run, as the command line, the last run and the menus have left them.
#pragma once

#include "client/ui/profile_view.h"

#include <filesystem>
#include <memory>

namespace totality {

struct LaunchOptions;
struct RunConfig;
class UserData;

/// The next run's seed, which is short enough to read out to a friend.
std::uint64_t seed_after(std::uint64_t seed);

/// Choices given on the command line. The menus preselect them and ignore their locks. Neither the last run nor a mod's
/// default overrides them.
struct CommandLineChoices {
    Id<StageDef> stage;
    Id<CharacterDef> character;
    Id<DifficultyDef> difficulty;
    bool assist = false;
    std::optional<int> players;
};

class RunSetup {
public:
    /// The choices are kept in `launch`, which must outlive this.
    explicit RunSetup(LaunchOptions& launch);

    Id<StageDef>& stage();
    /// One for each player.
    std::vector<Id<CharacterDef>>& characters();
    Id<DifficultyDef>& difficulty();
    const CommandLineChoices& cli_choices() const;
    /// Whether the command line's options make the run earn nothing.
    bool is_practice() const;

    /// The suspended run that the command line asked for, or an empty path.
    const std::filesystem::path& file_to_resume() const;
    /// Whether the command line asked for a new run at once. Such runs ignore locks.
    bool skips_title() const;
    void stop_skipping_title();

    /// The ids of the command line's handicaps. From then on, the settings decide them.
    std::vector<std::string> take_handicaps(const Content& content);

    /// Repeats a run's choices, where the content still has them, they are unlocked, and no flag overrides them.
    void restore_choices(const RunRecord& record, const MetaProgress& meta_progress, const Content& content);
    /// Carries the choices over to reloaded content. A choice takes the new default if it no longer exists, or if it
    /// was the old default and was not given on the command line.
    void remap(const Content& old, const Content& content);

    /// Each of these replaces the menus' choices for every new run, until `use_menu_choices`.
    void use_challenge(Id<ChallengeDef> challenge, const Content& content);
    void use_fixed_run(const RunConfig& config);
    void use_menu_choices() { fixed_run_.reset(); }

    /// A seed that the player typed is used for every run, until it is cleared.
    std::optional<std::uint64_t> typed_seed() const;
    void set_typed_seed(std::optional<std::uint64_t> seed);

    /// Returns the config of a new run, and moves on to the next seed.
    RunConfig next_run(const UserData& user_data, const Content& content);
    /// Whether the command line asks for something that a resumed run, which has `run_content`, was not started with.
    bool flags_differ_from(const RunConfig& run, const Content& run_content, const Content& content) const;

private:
    LaunchOptions& launch_;
    std::shared_ptr<const RunConfig> fixed_run_; ///< a challenge, a daily run or a friend's run
};

} // namespace totality
