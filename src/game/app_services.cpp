#include "game/app_services.h"

#include "game/launch_options.h"
#include "game/screens/screen.h"

namespace totality {

AppServices::AppServices(const Content& initial_content, LaunchOptions& launch)
    : localisation(launch.language), library(initial_content, launch.folders, launch.mod_dirs, launch.settings),
      user_data(launch.user_paths, launch.settings, library.content()), setup(launch),
      run(launch, library.content(), user_data, cues), online(launch, library.content(), user_data, setup, run) {
    update_language(0);
}

void AppServices::update_language(float seconds) {
    constexpr float error_seconds = 8;
    if (localisation.update(settings().language, library.pack_folders(), seconds)) screens.refresh();
    if (std::string error = localisation.take_error(); !error.empty()) toast = {std::move(error), error_seconds, true};
}

bool AppServices::in_control() const {
    return screens.top().traits().is_gameplay && run.has_human_player() && run.is_running();
}

std::size_t AppServices::local_index_of(PlayerId seat) const {
    if (const LocalPlayers local_players = run.local_players(); local_players.contains(seat))
        return local_players.index_of(seat);
    return screens.in_run() ? 0
                            : seat.index; // players who are choosing a run are numbered in the order that they joined
}

void AppServices::modify_profile(const ProfileWriter::Task& task) {
    user_data.modify_profile(task);
    screens.refresh();
}

} // namespace totality
