#include "game/screens/connect_screens.h"

#include "client/ui/run_history.h"
#include "game/screens/online_flow.h"
#include "game/screens/text_entry_screen.h"
#include "platform/host.h"
#include "relay/room_code.h"
#include "store/archive.h"

namespace totality {
namespace {

/// The relay that was last used, or else the one that may have served this page.
std::string suggested_relay(const AppServices& app) {
    if (!app.settings().relay.empty() || host().page == nullptr) return app.settings().relay;
    const std::string page = host().page->address();
    return "ws" + page.substr(4, page.rfind('/') - 3);
}

void remember_relay(AppServices& app, const RoomAddress& address) {
    app.user_data.change_settings([&](Settings& settings) { settings.relay = address.relay.url(); });
}

MenuAction text_entry_action(AppServices& app, const std::string& heading, std::string& text) {
    return [&app, heading, &text] {
        const auto keep = [&app, &text](const std::string& typed) {
            text = typed;
            app.screens.lay_out();
        };
        app.screens.open<TextEntryScreen>(TextRequest{.heading = heading, .text = text, .on_done = keep});
    };
}

void draw_explanation(Canvas& canvas, Box box, const std::string& problem, std::string_view text) {
    TextColumn column{canvas, box.grown(-10)};
    // This font tells the digits of an address from its letters.
    column.add(Font::number, problem.empty() ? text : problem,
               problem.empty() ? canvas.theme().faded : canvas.theme().warning);
}

} // namespace

FormRow name_row(AppServices& app) {
    const auto keep = [&app](const std::string& typed) {
        app.user_data.change_settings([&](Settings& settings) { settings.name = clean_name(typed); });
        if (app.online.is_active()) app.online.set_name(typed);
        app.screens.lay_out();
    };
    const std::string name = clean_name(app.settings().name);
    return {app.tr("Your name"), name.empty() ? app.tr("None yet") : name, [&app, name, keep] {
                app.screens.open<TextEntryScreen>(TextRequest{app.tr("Your name"), name, max_name_bytes, true, keep});
            }};
}

HostScreen::HostScreen(AppServices& app, RunId run)
    : FormScreen(app, {.name = "host", .has_back_corner = true}),
      is_local_(host().page == nullptr && app.settings().relay.empty()), relay_(suggested_relay(app)) {
    std::ranges::copy_if(app.profile().runs, std::back_inserter(suspended_),
                         [](const RunRecord& record) { return record.outcome == RunStatus::running; });
    if (const auto found = std::ranges::find(suspended_, run, &RunRecord::run); found != suspended_.end())
        chosen_run_ = static_cast<int>(found - suspended_.begin()) + 1;
    lay_out();
}

void HostScreen::lay_out() {
    problem_.clear();
    try {
        if (!is_local_) parse_room_address(relay_);
    } catch (const BadAddress& error) {
        problem_ = relay_.empty()
                       ? tr("Give the address of a relay, such as wss://relay.example.org.")
                       : tr("That is not a relay's address: {reason}.", {{"reason", error.message.text(tr)}});
    }
    std::vector<FormRow> rows{
        {.label = tr("Open the room"), .on_press = [this] { open_room(); }, .locked = !problem_.empty()},
        name_row(app_)};
    if (!suspended_.empty()) {
        const RunRecord* run = chosen_run_ > 0 ? &suspended_[chosen_run_ - 1] : nullptr;
        rows.push_back({tr.in("which run to host", "Run"),
                        run != nullptr ? tr("{run}, at {time}",
                                            {{"run", run_text(*run, app_.content())}, {"time", clock_text(run->ticks)}})
                                       : tr.in("which run to host", "A new one"),
                        {},
                        [this, count = static_cast<int>(suspended_.size()) + 1](int step) {
                            chosen_run_ = (chosen_run_ + count + step) % count;
                            lay_out();
                        }});
    }
    if (host().page == nullptr)
        rows.push_back(
            {tr.in("where friends are", "Friends are"),
             is_local_ ? tr.in("where friends are", "On this network") : tr.in("where friends are", "Anywhere"),
             {},
             [this](int) {
                 is_local_ = !is_local_;
                 lay_out();
             }});
    if (!is_local_)
        rows.push_back({tr.in("server", "Relay"), relay_.empty() ? tr("None yet") : relay_,
                        text_entry_action(app_, tr("The relay's address"), relay_)});
    text_ = form_area();
    menu_.replace_controls(place_rows(std::move(rows), text_));
}

void HostScreen::open_room() {
    try {
        const RoomAddress address = is_local_ ? app_.online.open_local_relay() : parse_room_address(relay_);
        if (!is_local_) remember_relay(app_, address);
        SavedRun saved;
        if (chosen_run_ == 0)
            app_.online.host(address);
        else if (app_.user_data.writer().run_now(
                     [&](Profile& profile) { saved = profile.load_save(suspended_[chosen_run_ - 1]); })) {
            const Archive archive{suspended_format, "The suspended run", saved.snapshot};
            app_.online.host(address, &archive);
        }
        if (app_.online.is_active()) show_lobby(app_);
    } catch (const std::runtime_error& error) {
        problem_ = tr("The room cannot be opened: {reason}.", {{"reason", error_text(tr, error)}});
    }
}

void HostScreen::draw_contents(const UiContext& ui) const {
    draw_form_frame(ui.canvas, tr("Host a run"));
    draw_rows(ui.canvas);
    draw_explanation(
        ui.canvas, text_, problem_,
        is_local_ ? tr("Friends on your network connect straight to this machine, for as long as the game is open.")
                  : tr("You and your friends meet at the relay, a small server that anyone can run with "
                       "this game's \"serve\" command. You get a link to send them."));
}

JoinScreen::JoinScreen(AppServices& app, std::string link)
    : FormScreen(app, {.name = "join", .has_back_corner = true}),
      link_(link.empty() ? app.online.last_room() : std::move(link)) {
    lay_out();
    if (!address_) menu_.focus = 1;
}

void JoinScreen::lay_out() {
    address_.reset();
    problem_.clear();
    try {
        const std::string relay = suggested_relay(app_);
        const std::optional<std::string> code = canonical_room_code(link_);
        if (code && relay.empty())
            throw BadAddress{translatable("a code needs its relay's address before it, as in {example}"),
                             {{"example", "192.168.1.5:8061/" + *code}}};
        if (code)
            address_ = {parse_room_address(relay).relay, *code};
        else if (!link_.empty())
            address_ = parse_room_address(link_);
        if (address_ && address_->code.empty()) throw BadAddress{translatable("it names no room")};
    } catch (const BadAddress& error) {
        address_.reset();
        problem_ = tr("That is not a room's link: {reason}.", {{"reason", error.message.text(tr)}});
    }
    const MenuAction join = [this] {
        app_.online.join(*address_);
        show_lobby(app_);
    };
    text_ = form_area();
    menu_.replace_controls(place_rows({{.label = tr.in("room", "Join"), .on_press = join, .locked = !address_},
                                       {tr("Link or code"), link_.empty() ? tr("None yet") : link_,
                                        text_entry_action(app_, tr("The room's link or code"), link_)},
                                       name_row(app_)},
                                      text_));
    if (address_) menu_.focus = 0;
}

void JoinScreen::draw_contents(const UiContext& ui) const {
    draw_form_frame(ui.canvas, tr("Join a run"));
    draw_rows(ui.canvas);
    draw_explanation(ui.canvas, text_, problem_,
                     address_ ? tr("This connects to {relay}, and joins room {code}. That server will see your "
                                   "network address, and the other players your name.",
                                   {{"relay", address_->relay.authority()}, {"code", address_->code}})
                              : tr("Paste the link that the host sent you, or type the room's code."));
}

} // namespace totality
