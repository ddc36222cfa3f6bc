#include "game/screens/online_flow.h"

#include "game/screens/connect_screens.h"
#include "game/screens/hud_screen.h"
#include "game/screens/lobby_screen.h"
#include "game/screens/notice_screen.h"
#include "game/screens/title_screen.h"

namespace totality {
namespace {

/// Returns a sentence that says what became of the run.
std::string suspend_online_run(AppServices& app) {
    if (!app.run.is_saved()) return "";
    return app.run.suspend()
               ? app.tr("Your run is saved: continue it alone, or host it again.")
               : app.tr("The run could not be saved: {cause}.", {{"cause", app.user_data.writer().take_error(app.tr)}});
}

void report_failure(AppServices& app) {
    const OnlineRoom room = app.online.room();
    const bool was_playing = app.screens.in_run();
    const RunId run = app.run.id();
    const std::string text = app.tr.sentences(room.failure.text(app.tr), was_playing ? suspend_online_run(app) : "");
    show_title(app);
    std::vector<Control> buttons{{app.tr.in("go to the title screen", "Title")}};
    const auto add = [&](const std::string& label, auto open) {
        buttons.push_back({label, [&app, open] {
                               app.screens.pop();
                               open();
                           }});
    };
    if (room.self || !room.is_opener)
        add(app.tr("Join again"), [&app, url = room.address.url()] { app.screens.open<JoinScreen>(url); });
    if (was_playing || room.is_opener) add(app.tr("Host again"), [&app, run] { app.screens.open<HostScreen>(run); });
    app.screens.open<NoticeScreen>(room.self ? app.tr("You are out of the room")
                                             : app.tr("Could not get into the room"),
                                   text, std::move(buttons));
    app.guard.interrupt();
}

} // namespace

void show_lobby(AppServices& app) {
    app.online.leave_run();
    app.run.use_title_backdrop(app.online.content());
    app.user_data.refresh();
    app.screens.reset<LobbyScreen>(false);
}

void sync_screens_with_room(AppServices& app) {
    OnlinePlay& online = app.online;
    if (!online.is_active() || app.run.viewer() != nullptr) return;
    const bool is_in_run = app.screens.in_run();
    // Whoever has finished a run sees its results first.
    if (is_in_run ? !app.run.is_running() : app.screens.bottom().traits().name != "lobby") return;
    if (online.room().phase == PeerPhase::failed) return report_failure(app);

    if (online.has_new_run()) {
        if (is_in_run) suspend_online_run(app);
        online.enter_run();
        app.screens.reset<HudScreen>();
    } else if (is_in_run && !online.is_in_run()) {
        const std::string text = app.tr.sentences(app.tr("The room no longer has this run."), suspend_online_run(app));
        show_lobby(app);
        app.screens.open<NoticeScreen>(app.tr("The run has stopped"), text);
    }
}

std::string connection_text(const Translator& tr, const OnlineRoom& room) {
    const std::string percent = tr.percent(std::to_string(static_cast<int>(100 * room.progress)));
    switch (room.phase) {
        case PeerPhase::connecting: return tr("Connecting to {relay}...", {{"relay", room.address.relay.authority()}});
        case PeerPhase::fetching_content: return tr("Fetching the host's mods: {percent}", {{"percent", percent}});
        case PeerPhase::waiting_for_run: return tr("Waiting for a player who has the run...");
        case PeerPhase::fetching_run: return tr("Fetching the run: {percent}", {{"percent", percent}});
        case PeerPhase::catching_up: return tr("Catching up...");
        case PeerPhase::reconnecting: return tr("The connection is lost. Trying again...");
        default: return "";
    }
}

} // namespace totality
