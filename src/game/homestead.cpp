#include "game/homestead.h"

#include "store/settings_file.h"

namespace totality {

StoredSettings stored_settings(const std::filesystem::path& file) {
    try {
        Settings settings;
        read_settings(file, type_of<Settings>(), &settings);
        return {settings};
    } catch (const BadFile& problem) {
        return {.fault = problem.what()};
    }
}

Homestead::Homestead(Whereabouts whereabouts, Settings settings, const std::shared_ptr<const Content>& content)
    : whereabouts_(std::move(whereabouts)), remembered_(std::move(settings)), content_(content) {
    open();
}

void Homestead::open() {
    damage_.clear();
    try {
        steward_.emplace(Profile{whereabouts_.profile});
    } catch (const DamagedDatabase& problem) {
        damage_ = problem.what();
        steward_.emplace(Profile{});
    } catch (const Unwritable& problem) {
        steward_.emplace(Profile{});
        steward_->complain(std::string{problem.what()} + ". You can play, but nothing will be saved");
    }
    refresh();
    if (!holdings_.runs.empty() || (keeps_runs() && backup())) steward_->post(&Profile::tidy_up);
}

std::filesystem::path Homestead::recover(Recovery recovery) {
    std::filesystem::path aside = set_aside(whereabouts_.profile, recovery);
    open();
    return aside;
}

void Homestead::refresh() {
    steward_->attempt([&](Profile& profile) {
        Holdings read{profile.career(*content_), profile.suspended()};
        std::ranges::move(profile.history(), std::back_inserter(read.runs));
        std::error_code unreachable;
        for (RunRecord& run : read.runs)
            if (!std::filesystem::exists(run.replay, unreachable)) run.replay.clear(); // the file was moved
        holdings_ = std::move(read);
    });
}

bool Homestead::change(const Steward::Task& task) {
    const bool worked = steward_->attempt(task);
    refresh();
    return worked;
}

void Homestead::remember(const Settings& settings) {
    if (settings == remembered_ || whereabouts_.settings.empty()) return;
    steward_->post([file = whereabouts_.settings, before = std::exchange(remembered_, settings), settings](Profile&) {
        write_settings(file, before, settings);
    });
}

} // namespace totality
