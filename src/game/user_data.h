/// The player's persistent data as the screens use it: the profile and the settings file.
#pragma once

#include "client/settings.h"
#include "client/ui/profile_view.h"
#include "runner/profile_writer.h"
#include "store/profile_file.h"

namespace totality {

/// An empty path means that the data is not saved.
struct UserPaths {
    std::filesystem::path profile;
    std::filesystem::path settings;
    std::filesystem::path downloads; ///< where files are exported to, and first looked for
};

struct LoadedSettings {
    Settings settings;
    std::string error; ///< empty if the file is valid
};

/// Falls back to the defaults if the file is invalid. Exiting instead would hide the error from anyone who started the
/// game from an icon.
LoadedSettings load_user_settings(const std::filesystem::path& file);

class UserData {
public:
    /// Falls back to an in-memory profile if the file is damaged or cannot be created. Throws `FileError` for a foreign
    /// or newer one. `content` refers to whatever the game currently has loaded, and must outlive this.
    UserData(UserPaths paths, Settings settings, const std::shared_ptr<const Content>& content);

    /// Why the profile could not be opened. Non-empty until the player chooses how to recover.
    const std::string& profile_error() const { return profile_error_; }
    std::optional<std::int64_t> backup_time() const { return backup_date(paths_.profile); }
    /// Returns the damaged file's new path. Throws `FileError`.
    std::filesystem::path recover(Recovery recovery);

    /// Whether runs are recorded and rewarded.
    bool saves_runs() const { return !paths_.profile.empty(); }
    const UserPaths& paths() const { return paths_; }
    ProfileWriter& writer() { return *writer_; }
    const ProfileView& profile_view() const { return profile_view_; }

    /// Runs a task on the profile, then refreshes the profile view. Returns whether the task succeeded.
    bool modify_profile(const ProfileWriter::Task& task);
    void refresh();

    const Settings& settings() const { return settings_; }
    /// Calls `change(Settings&)`, and writes the settings that it changed, and any that an earlier write lost.
    template <class Change> void change_settings(Change change) {
        Settings changed = settings_;
        change(changed);
        set_settings(changed);
    }
    /// Switches between the overhead and shoulder cameras.
    void toggle_camera();
    void toggle_full_screen();

private:
    void open();
    void set_settings(const Settings& settings);

    UserPaths paths_;
    Settings settings_;
    Settings written_settings_; ///< as of the last write that succeeded; only the writer's tasks touch it
    const std::shared_ptr<const Content>& content_;
    std::string profile_error_;
    ProfileView profile_view_;
    std::optional<ProfileWriter> writer_;
};

} // namespace totality
