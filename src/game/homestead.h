/// What the game keeps between runs, as its screens use it: the profile, and the settings file.
#pragma once

#include "client/settings.h"
#include "client/ui/matter.h"
#include "runner/steward.h"
#include "store/profile_file.h"

namespace totality {

/// Empty where nothing is to be kept.
struct Whereabouts {
    std::filesystem::path profile;
    std::filesystem::path settings;
};

struct StoredSettings {
    Settings settings;
    std::string fault; ///< empty if the file has none
};

/// The defaults, if the file has a fault: someone who started the game from an icon would not see why it refused.
StoredSettings stored_settings(const std::filesystem::path& file);

class Homestead {
public:
    /// A profile that is damaged or cannot be made gives way to one in memory. A foreign or newer one is a BadFile.
    /// `content` is whatever the game has loaded at the time, and must outlive this.
    Homestead(Whereabouts whereabouts, Settings settings, const std::shared_ptr<const Content>& content);

    /// Why the profile could not be opened, while that waits for the player's word.
    const std::string& damage() const { return damage_; }
    std::optional<std::int64_t> backup() const { return backup_date(whereabouts_.profile); }
    /// Returns where the damaged file went. Throws BadFile.
    std::filesystem::path recover(Recovery recovery);

    /// Whether runs are to be recorded and settled.
    bool keeps_runs() const { return !whereabouts_.profile.empty(); }
    Steward& steward() { return *steward_; }
    const Holdings& holdings() const { return holdings_; }

    /// Does something to the profile, and then reads it again. Returns whether it worked.
    bool change(const Steward::Task& task);
    void refresh();

    /// Stores whichever have changed.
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
