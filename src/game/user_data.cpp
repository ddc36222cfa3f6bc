#include "game/user_data.h"

#include "platform/host.h"
#include "store/settings_file.h"

namespace totality {

LoadedSettings load_user_settings(const std::filesystem::path& file) {
    try {
        // On a phone, one thumb is then enough. Dragging with the other still aims.
        const bool is_phone = host().page != nullptr && host().page->prefers_touch();
        Settings settings{.auto_aim = is_phone, .auto_fire = is_phone};
        read_settings(file, type_of<Settings>(), &settings);
        return {settings};
    } catch (const FileError& error) {
        return {.error = error.what()};
    }
}

UserData::UserData(UserPaths paths, Settings settings, const std::shared_ptr<const Content>& content)
    : paths_(std::move(paths)), settings_(settings), written_settings_(std::move(settings)), content_(content) {
    open();
}

void UserData::open() {
    profile_error_.clear();
    try {
        writer_.emplace(Profile{paths_.profile});
    } catch (const DamagedDatabase& error) {
        profile_error_ = error.what();
        writer_.emplace(Profile{});
    } catch (const WriteError& error) {
        writer_.emplace(Profile{});
        writer_->report(
            {.error = error.what(), .notice = Message{translatable("You can play, but nothing will be saved")}});
    }
    refresh();
    if (!profile_view_.runs.empty() || (saves_runs() && backup_time())) writer_->post(&Profile::run_maintenance);
}

std::filesystem::path UserData::recover(Recovery recovery) {
    std::filesystem::path aside = recover_profile(paths_.profile, recovery);
    open();
    return aside;
}

void UserData::refresh() {
    writer_->run_now([&](Profile& profile) {
        ProfileView read{profile.meta_progress(*content_), profile.suspended_runs()};
        std::ranges::move(profile.history(), std::back_inserter(read.runs));
        std::error_code unreachable;
        for (RunRecord& run : read.runs)
            if (!std::filesystem::exists(run.replay, unreachable)) run.replay.clear(); // the file was moved
        profile_view_ = std::move(read);
    });
}

bool UserData::modify_profile(const ProfileWriter::Task& task) {
    const bool worked = writer_->run_now(task);
    refresh();
    return worked;
}

void UserData::toggle_camera() {
    if (content_->rules().theme.is_flat()) return;
    change_settings([](Settings& settings) {
        settings.camera = settings.camera == CameraKind::overhead ? CameraKind::shoulder : CameraKind::overhead;
    });
}

void UserData::toggle_full_screen() {
    change_settings([](Settings& settings) { settings.full_screen = !settings.full_screen; });
}

void UserData::set_settings(const Settings& settings) {
    if (std::exchange(settings_, settings) == settings || paths_.settings.empty()) return;
    writer_->post([this, settings](Profile&) {
        write_settings(paths_.settings, written_settings_, settings);
        written_settings_ = settings;
    });
}

} // namespace totality
