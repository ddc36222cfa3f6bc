#include "game/screens/lobby_screen.h"

#include "client/window/clipboard.h"
#include "game/run_choices.h"
#include "game/screens/connect_screens.h"
#include "game/screens/handicaps_screen.h"
#include "game/screens/notice_screen.h"
#include "game/screens/online_flow.h"
#include "game/screens/title_screen.h"

namespace totality {
namespace {

std::string member_state(const Translator& tr, const OnlineRoom& room, MemberId member) {
    const MemberStatus& status = room.status.members[member.index];
    if (status.link == LinkState::gone) return tr.in("state of a player in the room", "Gone");
    if (status.link == LinkState::away) return tr.in("state of a player in the room", "Away");
    if (status.has_run) return tr.in("state of a player in the room", "Playing");
    if (room.members[member.index].plan.content != room.plan.content)
        return tr.in("state of a player in the room", "Loading");
    if (room.members[member.index].is_ready) return tr.in("state of a player in the room", "Ready");
    return member == room.status.host ? tr.in("state of a player in the room", "Choosing")
                                      : tr.in("state of a player in the room", "Not ready");
}

std::string lobby_status(const AppServices& app) {
    const Translator& tr = app.tr;
    const OnlineRoom& room = app.online.room();
    if (std::string text = connection_text(tr, room); !text.empty()) return text;
    const std::string practice =
        app.online.is_practice() ? tr("The host's mods change the rules, so for you it is practice.") : "";
    if (room.phase == PeerPhase::playing)
        return room.status.is_locked ? tr("Nobody new can join.") : tr("Friends can still join.");
    if (room.status.is_running) return tr.sentences(tr("A run is under way."), practice);
    if (room.is_host()) return tr("Send the link to your friends. They can also join once you have begun.");
    return tr.sentences(tr("{player} will start the run.", {{"player", room.name_of(room.status.host, tr)}}), practice);
}

} // namespace

LobbyScreen::LobbyScreen(AppServices& app, bool is_in_run)
    : FormScreen(app, {.name = "lobby", .pauses_game = true, .input_delay = 0.25F, .party_is_open = !is_in_run}),
      is_in_run_(is_in_run) {
    if (!is_in_run)
        menu_.on_back = [&app] {
            app.screens.open<NoticeScreen>(
                app.tr("Leave the room?"), app.tr("The others stay in it."),
                std::vector<Control>{{app.tr.in("room", "Stay")},
                                     {app.tr.in("room", "Leave"), [&app] { show_title(app); }}});
        };
    lay_out();
}

void LobbyScreen::update(const Input& /*input*/, float /*seconds*/) {
    OnlinePlay& online = app_.online;
    if (!online.is_active()) return;
    if (!is_in_run_) {
        std::vector<std::string> characters = online.own_info().characters;
        characters.resize(app_.setup.characters().size(), characters.front()); // pads join and leave
        online.set_characters(std::move(characters));
        app_.run.use_title_backdrop(online.content());
    }
    lay_out();
}

void LobbyScreen::add_character_rows(std::vector<FormRow>& rows) {
    OnlinePlay& online = app_.online;
    const std::vector<std::string>& characters = online.own_info().characters;
    for (std::size_t i = 0; i < characters.size(); ++i)
        rows.push_back({i == 0 ? tr("Character") : tr("Player {number} here", {{"number", i + 1}}),
                        name_or_id(app_.room_content().characters, characters[i]),
                        {},
                        [this, &online, i](int step) {
                            std::vector<std::string> all = online.own_info().characters;
                            all[i] = next_unlocked<CharacterDef>(*online.content(), app_.profile().meta_progress,
                                                                 all[i], step);
                            online.set_characters(std::move(all));
                        }});
    const Content& content = app_.room_content();
    const MetaProgress& progress = app_.profile().meta_progress;
    const Id<CharacterDef> character = content.characters.find(characters.front());
    const std::vector<Id<AbilityDef>> abilities =
        character ? abilities_open_to(character, progress, content) : std::vector<Id<AbilityDef>>{};
    if (abilities.size() < 2) return;
    const Id<AbilityDef> chosen = chosen_ability(character, app_.settings(), progress, content);
    const auto place = std::ranges::find(abilities, chosen) - abilities.begin();
    rows.push_back({tr("Ability"),
                    (chosen ? content.abilities[chosen].ability : content.characters[character].ability).name,
                    {},
                    [this, character, abilities, place](int step) {
                        app_.user_data.change_settings([&](Settings& settings) {
                            choose_ability(settings, character,
                                           abilities[(place + std::ssize(abilities) + step) % std::ssize(abilities)],
                                           *app_.online.content());
                        });
                    }});
}

void LobbyScreen::add_plan_rows(std::vector<FormRow>& rows) {
    OnlinePlay& online = app_.online;
    const OnlineRoom& room = online.room();
    const Content& content = *online.content();
    const Content& shown = app_.room_content();
    const bool is_fixed = !room.is_host() || room.status.has_active_runner() || room.plan.is_resumed;
    const auto add = [&](const std::string& label, std::string value, auto change) {
        rows.push_back({.label = label, .value = std::move(value), .locked = is_fixed});
        if (is_fixed) return;
        rows.back().on_step = [&online, change](int step) {
            RunPlan plan = online.room().plan;
            change(plan, step);
            online.set_plan(plan);
        };
    };
    const MetaProgress& progress = app_.profile().meta_progress;
    add(room.plan.is_resumed ? tr.in("the stage of a suspended run", "Continuing") : tr("Stage"),
        name_or_id(shown.stages, room.plan.stage),
        [&](RunPlan& plan, int step) { plan.stage = next_unlocked<StageDef>(content, progress, plan.stage, step); });
    if (!room.plan.difficulty.empty())
        add(tr("Difficulty"), name_or_id(shown.difficulties, room.plan.difficulty), [&](RunPlan& plan, int step) {
            plan.difficulty = next_unlocked<DifficultyDef>(content, progress, plan.difficulty, step);
        });
    const std::vector<Id<HandicapDef>> handicaps = ids_in_display_order(content.handicaps);
    const bool can_choose =
        !is_fixed && online.content() == app_.library.content() &&
        std::ranges::any_of(handicaps, [&](Id<HandicapDef> id) { return !locking_achievement(id, progress, content); });
    if (can_choose || !room.plan.handicaps.empty()) {
        std::vector<std::string> chosen;
        chosen.reserve(room.plan.handicaps.size());
        for (const std::string& id : room.plan.handicaps) chosen.push_back(name_or_id(shown.handicaps, id));
        const auto change = [&online](const std::vector<std::string>& ids) {
            RunPlan plan = online.room().plan;
            plan.handicaps = ids;
            online.set_plan(plan);
        };
        rows.push_back({.label = tr("Handicaps"),
                        .value = chosen.empty()      ? tr.in("handicaps", "None")
                                 : chosen.size() > 2 ? std::to_string(chosen.size())
                                                     : tr.series(chosen),
                        .on_press = opens<HandicapsScreen>(room.plan.handicaps, HandicapsScreen::OnChange{change}),
                        .locked = !can_choose});
    }
    if (!room.plan.is_resumed)
        add(tr("Empty seats"),
            room.plan.fills_with_bots ? tr.in("empty seats", "Bots fill them") : tr.in("empty seats", "Stay empty"),
            [](RunPlan& plan, int) { plan.fills_with_bots = !plan.fills_with_bots; });
}

std::vector<FormRow> LobbyScreen::lobby_rows() {
    OnlinePlay& online = app_.online;
    const OnlineRoom& room = online.room();
    const bool is_ready = online.own_info().is_ready;
    const auto copy_link = [this] {
        app_.toast = {
            copy_to_clipboard(app_.online.link()) ? tr("The link is copied") : tr("The link could not be copied"), 3};
    };
    std::vector<FormRow> rows{{.label = tr("Copy the link"), .on_press = copy_link, .locked = !room.self}};
    if (!is_in_run_) {
        const FormRow start{.label = room.status.is_running ? tr("Start another run") : tr("Start the run"),
                            .on_press = [&online] { online.start_run(); },
                            .locked = room.phase != PeerPhase::lobby};
        const FormRow ready{.label = is_ready                 ? tr.in("I am not ready after all", "Not yet")
                                     : room.status.is_running ? tr("Join the run")
                                                              : tr("I am ready"),
                            .on_press = [&online, is_ready] { online.set_ready(!is_ready); }};
        if (room.is_host() && !room.status.has_active_runner()) rows.insert(rows.begin(), start);
        if (!room.is_host() || room.status.is_running) rows.insert(rows.begin(), ready);
        rows.push_back(name_row(app_));
        add_character_rows(rows);
        add_plan_rows(rows);
    }
    rows.push_back({.label = tr("Newcomers"),
                    .value = room.status.is_locked ? tr.in("newcomers", "Locked out") : tr.in("newcomers", "Welcome"),
                    .locked = !room.is_host()});
    if (room.is_host()) rows.back().on_step = [&online](int) { online.set_locked(!online.room().status.is_locked); };
    rows.push_back({.label = is_in_run_ ? tr("Back") : tr("Leave the room"), .on_press = menu_.on_back});
    return rows;
}

void LobbyScreen::ask_to_remove(MemberId member) {
    AppServices& app = app_;
    const auto remove = [&app, member] {
        app.online.remove(member);
        app.screens.pop();
    };
    const auto remove_and_lock = [&app, remove] {
        app.online.set_locked(true);
        remove();
    };
    app.screens.open<NoticeScreen>(tr("Remove {player}?", {{"player", app.online.room().name_of(member, tr)}}),
                                   tr("They still have the link, so they can come back unless the room is locked."),
                                   std::vector<Control>{{tr("Back")},
                                                        {tr.in("a player from the room", "Remove"), remove},
                                                        {tr("Remove and lock"), remove_and_lock}});
}

void LobbyScreen::lay_out() {
    if (!app_.online.is_active()) return;
    Box rows{{20, -196}, {510, 310}};
    Box people{{-510, -196}, {-20, 310}};
    if (shape().is_compact()) {
        rows = form_area();
        people = shape().is_portrait() ? rows : rows.cut_left(0.48F * rows.size().x);
        rows.low.x += shape().is_portrait() ? 0.0F : 12.0F;
    }
    link_ = people.cut_top(30);
    for (Box& box : members_)
        box = shape().is_compact() ? people.cut_top(touch_row).cut_top(touch_size) : people.cut_top(90).cut_top(84);
    status_ = people.cut_top(78);
    if (shape().is_portrait()) rows = people;

    std::vector<Control> controls = place_rows(lobby_rows(), rows);
    const OnlineRoom& room = app_.online.room();
    for (std::size_t i = 0; i < max_members && room.is_host(); ++i)
        if (const MemberId member = MemberId::at(i);
            member != room.self && room.status.members[i].link != LinkState::vacant)
            controls.push_back({tr("Remove {player}", {{"player", room.name_of(member, tr)}}),
                                [this, member] { ask_to_remove(member); }, members_[i]});
    menu_.replace_controls(std::move(controls));
}

void LobbyScreen::draw_member(const UiContext& ui, MemberId member, Box box, bool is_focused) const {
    Canvas& canvas = ui.canvas;
    const OnlineRoom& room = app_.online.room();
    const MemberStatus& status = room.status.members[member.index];
    canvas.fill(box, {canvas.theme().raised(), 0.85F}, 6);
    canvas.outline(box, {canvas.theme().accent, is_focused ? 0.9F : member == room.self ? 0.45F : 0.12F}, 1, 6);
    if (status.link == LinkState::vacant)
        return canvas.fitted_text(Font::note, box.centre(), box.size().x - 16, tr("An open place"),
                                  canvas.theme().faded * 0.6F, Align::centre);

    const MemberInfo& info = room.members[member.index];
    const Box face = box.cut_left(box.size().y);
    std::vector<std::string> characters;
    for (const std::string& id : info.characters)
        if (const Id<CharacterDef> found = ui.content.characters.find(id)) {
            if (characters.empty())
                canvas.icon(ui.icons.of(ui.content.characters[found].model), face.grown(-4),
                            status.is_present() ? Color{} : dim_tint);
            characters.push_back(ui.content.characters[found].name);
        }
    const Box right = box.cut_right(104);
    const float y = box.centre().y;
    canvas.fitted_text(Font::heading, {box.low.x + 4, y - 12}, box.size().x - 8, room.name_of(member, tr),
                       canvas.theme().text, Align::left);
    canvas.fitted_text(Font::note, {box.low.x + 4, y + 14}, box.size().x - 8,
                       tr.sentences(member == room.status.host ? tr.in("this player is the host", "Host.") : "",
                                    tr.series(characters)),
                       canvas.theme().faded, Align::left);
    const std::string state = is_focused ? tr.in("a player from the room", "Remove") : member_state(tr, room, member);
    canvas.fitted_text(Font::number, {right.high.x - 12, y - 12}, right.size().x - 12, state,
                       is_focused || !status.is_present() ? canvas.theme().warning
                       : info.is_ready                    ? canvas.theme().good
                                                          : canvas.theme().faded,
                       Align::right);
    if (status.is_present())
        canvas.fitted_text(Font::small, {right.high.x - 12, y + 14}, right.size().x - 12,
                           tr("{milliseconds} ms", {{"milliseconds", status.round_trip_ms}}), canvas.theme().faded,
                           Align::right);
}

void LobbyScreen::draw_contents(const UiContext& ui) const {
    if (!app_.online.is_active()) return;
    Canvas& canvas = ui.canvas;
    const std::string heading = tr("Room {code}", {{"code", app_.online.room().address.code}});
    if (!shape().is_compact()) draw_panel_background(canvas, Box::centred_at({}, {1080, 660}));
    // Digits and capitals are easier to tell apart in this font.
    canvas.fitted_text(Font::large_number,
                       shape().is_compact() ? compact_area(shape()).cut_top(touch_size).centre() : Vec2{0, -272},
                       canvas.bounds().size().x - 40, heading, canvas.theme().text, Align::centre);
    if (!shape().is_compact()) draw_divider(canvas, {0, -236}, 420);
    canvas.fitted_text(Font::small, link_.centre() - Vec2{0, 4}, link_.size().x, app_.online.link(),
                       canvas.theme().accent, Align::centre);
    const Box focus = menu_.controls[menu_.focus].box;
    for (std::size_t i = 0; i < max_members; ++i)
        draw_member(ui, MemberId::at(i), members_[i], focus.low == members_[i].low);
    canvas.paragraph(Font::note, status_.grown(-4), lobby_status(app_), canvas.theme().text);
    draw_rows(canvas);
}

} // namespace totality
