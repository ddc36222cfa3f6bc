/// The player's persistent data as the screens use it: the profile and the settings file.
#pragma once

#include "client/settings.h"
#include "client/ui/matter.h"
#include "runner/steward.h"
#include "store/profile_file.h"

namespace totality {

/// An empty path means that the data is not saved.
struct Whereabouts {
    std::filesystem::path profile;
    std::filesystem::path settings;
};

struct StoredSettings {
    Settings settings;
    std::string fault; ///< empty if the file is valid
};

/// Falls back to the defaults if the file is invalid. Exiting instead would hide the error from anyone who started the
/// game from an icon.
StoredSettings stored_settings(const std::filesystem::path& file);

class Homestead {
public:
    /// Falls back to an in-memory profile if the file is damaged or cannot be created. Throws `BadFile` for a foreign
    /// or newer one. `content` refers to whatever the game currently has loaded, and must outlive this.
    Homestead(Whereabouts whereabouts, Settings settings, const std::shared_ptr<const Content>& content);

    /// Why the profile could not be opened. Non-empty until the player chooses how to recover.
    const std::string& damage() const { return damage_; }
    std::optional<std::int64_t> backup() const { return backup_date(whereabouts_.profile); }
    /// Returns the damaged file's new path. Throws `BadFile`.
    std::filesystem::path recover(Recovery recovery);

    /// Whether runs are recorded and rewarded.
    bool keeps_runs() const { return !whereabouts_.profile.empty(); }
    Steward& steward() { return *steward_; }
    const Holdings& holdings() const { return holdings_; }

    /// Runs a task on the profile, then refreshes the profile view. Returns whether the task succeeded.
    bool change(const Steward::Task& task);
    void refresh();

    /// Writes the settings that have changed.
    void remember(const Settings& settings);

private:
    void open();

    Whereabouts whereabouts_;
    Settings remembered_;
    const std::shared_ptr<const Content>& content_;
    std::string damage_;
    Holdings holdings_;
    std::optional<Steward> steward_;
};

} // namespace totality
