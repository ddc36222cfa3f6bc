#include "game/online_play.h"

#include "game/launch_options.h"
#include "game/online_session.h"
#include "game/run_choices.h"
#include "net/peer.h"
#include "platform/host.h"
#include "relay/background_relay.h"
#include "relay/room_code.h"
#include "runner/run_stats.h"

#include "platform/process.h"
#include <fmt/format.h>

namespace totality {
namespace {

constexpr std::size_t local_relay_rooms = 4;

void set_page_query(const RoomAddress* room) {
    if (WebPage* page = host().page) page->set_query(room != nullptr ? join_query(*room, page->address()) : "");
}

} // namespace

OnlinePlay::OnlinePlay(const LaunchOptions& launch, const std::shared_ptr<const Content>& own_content,
                       UserData& user_data, RunSetup& setup, CurrentRun& run)
    : launch_(launch), own_content_(own_content), user_data_(user_data), setup_(setup), run_(run),
      ticket_(user_data.paths().profile), network_(launch.network) {}

OnlinePlay::~OnlinePlay() = default;

RoomAddress OnlinePlay::open_local_relay() {
    const std::string& bind = launch_.local_relay_bind;
    try {
        if (!local_relay_)
            local_relay_ = std::make_unique<BackgroundRelay>(bind, default_relay_port, local_relay_rooms);
    } catch (const std::runtime_error&) {
        local_relay_ = std::make_unique<BackgroundRelay>(bind, 0, local_relay_rooms); // another game has that port
    }
    return {{.host = bind == "0.0.0.0" ? local_network_address() : bind, .port = local_relay_->port()}};
}

EarlierSave OnlinePlay::earlier_save(const ConfirmedRun& run) {
    EarlierSave found;
    user_data_.writer().run_now(
        [&](Profile& profile) { found = find_earlier_save(run.run(), run.content(), profile); });
    return found;
}

void OnlinePlay::connect(const RoomAddress& address, bool opens_room) {
    leave();
    if (!network_) network_ = open_network();
    const Content& own = *own_content_;
    ticket_token_ = opens_room ? MemberToken::none : ticket_.token_for(address);
    is_admitted_ = false;
    PeerOptions options{
        .address = address,
        .opens_room = opens_room,
        .token = ticket_token_,
        .content = own_content_,
        .info = {.name = launch_.bot ? "Bot" : user_data_.settings().name,
                 .plan = {.stage = own.stages.id_of(setup_.stage()),
                          .difficulty = setup_.difficulty() ? own.difficulties.id_of(setup_.difficulty()) : ""}},
        .saved_seats = [this](const ConfirmedRun& run) { return earlier_save(run).seats; },
        .on_desync =
            [](const DesyncReport& desync) { fmt::print(stderr, "{}: warning: {}\n", program_name(), desync.text()); },
        .execution = launch_.execution};
    for (const Id<HandicapDef> handicap : launch_.run_config.handicaps)
        options.info.plan.handicaps.push_back(own.handicaps.id_of(handicap));
    for (const Id<CharacterDef> character : setup_.characters())
        options.info.characters.push_back(own.characters.id_of(character));
    if (user_data_.saves_runs())
        options.setup_for = [this](Id<CharacterDef> character, const Content& content) {
            const MetaProgress& progress = user_data_.profile_view().meta_progress;
            PlayerSetup setup = player_setup(character, progress, content);
            add_chosen_abilities(setup.meta_upgrades, user_data_.settings(), progress, content);
            return setup;
        };
    peer_ = std::make_unique<Peer>(*network_, std::move(options));
}

void OnlinePlay::host(RoomAddress address, const Archive* suspended) {
    auto resumed =
        suspended != nullptr ? std::make_unique<SuspendedRun>(read_suspended(*suspended, own_content_)) : nullptr;
    if (address.code.empty()) address.code = new_room_code();
    connect(address, true);
    suspended_ = std::move(resumed);
    if (!suspended_) return;
    const RunRecord& record = suspended_->snapshot.record;
    peer_->set_plan({.stage = record.stage, .difficulty = record.difficulty, .is_resumed = true}, suspended_->content);
    std::vector<std::string> characters = own_info().characters;
    characters.front() = record.character;
    set_characters(std::move(characters));
}

void OnlinePlay::join(const RoomAddress& address) {
    connect(address, false);
}

void OnlinePlay::leave() {
    next_stage_.reset();
    if (!peer_) return;
    if (room().phase != PeerPhase::failed) {
        ticket_.discard();
        set_page_query(nullptr);
    }
    peer_->leave();
    peer_.reset();
    suspended_.reset();
}

void OnlinePlay::update_ticket() {
    if (room().phase == PeerPhase::reconnecting) return;
    const bool has_same_token = std::exchange(ticket_token_, peer_->token()) == peer_->token();
    if (!has_same_token) ticket_.keep(room().address, ticket_token_);
    if (std::exchange(is_admitted_, true)) return;
    set_page_query(&room().address);
    if (has_same_token && room().status.is_running) set_ready(true);
}

void OnlinePlay::update_lobby() {
    // Only the machine that opened the room has the save, and only until it has been started.
    if (RunPlan plan = room().plan;
        room().is_host() && !room().status.is_running && !suspended_ && std::exchange(plan.is_resumed, false))
        set_plan(plan);
    if (!launch_.bot) return;
    if (!room().is_host())
        set_ready(true);
    else if (room().ready_guests().size() >= launch_.awaited_guests)
        start_run();
}

void OnlinePlay::update(bool is_in_menu, float seconds, std::vector<Cue>& cues) {
    if (network_) network_->poll();
    OnlineSession* session = run_.online_session();
    if (peer_) {
        peer_->update(network_->now(), [&] {
            return is_in_run() ? session->take_inputs(user_data_.settings(), is_in_menu) : std::vector<SeatInput>{};
        });
        network_->poll();
        if (room().phase != PeerPhase::connecting && room().phase != PeerPhase::failed) update_ticket();
        if (room().phase == PeerPhase::lobby) update_lobby();
    }
    if (session != nullptr && (is_in_run() || !peer_)) session->present(seconds, cues);
}

void OnlinePlay::announce_hidden() {
    if (peer_) peer_->announce_hidden();
}

const OnlineRoom& OnlinePlay::room() const {
    return peer_->room();
}

std::string OnlinePlay::link() const {
    const RoomAddress& address = room().address;
    const std::string page = totality::host().page != nullptr ? totality::host().page->address()
                             : room().relay_serves_site       ? site_of(address.relay)
                                                              : "";
    return page.empty() ? address.url() : page + join_query(address, page);
}

const std::shared_ptr<const Content>& OnlinePlay::content() const {
    return peer_->content();
}

bool OnlinePlay::is_practice() const {
    return peer_->has_foreign_rules() && !suspended_;
}

int OnlinePlay::desyncs() const {
    return peer_->desyncs();
}

const MemberInfo& OnlinePlay::own_info() const {
    return peer_->info();
}

void OnlinePlay::set_name(const std::string& name) {
    peer_->set_name(name);
}

void OnlinePlay::set_characters(std::vector<std::string> characters) {
    peer_->set_characters(std::move(characters));
}

void OnlinePlay::set_ready(bool is_ready) {
    peer_->set_ready(is_ready);
}

void OnlinePlay::set_plan(const RunPlan& plan) {
    peer_->set_plan(plan, content());
}

void OnlinePlay::plan_next_stage() {
    next_stage_ = std::make_unique<RunConfig>();
    carry_into_next_stage(run_.session().run().state(), *content(), *next_stage_);
    RunPlan plan = room().plan;
    plan.stage = content()->stages.id_of(next_stage_->stage);
    set_plan(plan);
}

void OnlinePlay::start_run() {
    if (suspended_) return peer_->start(*suspended_);
    const Content& used = *content();
    const RunPlan& plan = room().plan;
    setup_.use_menu_choices();
    RunConfig config = setup_.next_run(user_data_, *own_content_);
    if (content() != own_content_) { // the ids in that config are of other content
        config = {.seed = config.seed, .assist = config.assist};
        config = apply_meta_progress(config, user_data_.profile_view().meta_progress, used);
        add_chosen_abilities(config.meta_upgrades, user_data_.settings(), user_data_.profile_view().meta_progress,
                             used);
    }
    const auto find = [&]<class Def>(const std::string& id, Id<Def> otherwise) {
        const Id<Def> found = catalog_of<Def>(used).find(id);
        return found ? found : otherwise;
    };
    config.stage = find(plan.stage, used.rules().stage);
    config.difficulty = find(plan.difficulty, used.rules().difficulty);
    config.handicaps.clear();
    for (const std::string& id : plan.handicaps)
        if (const Id<HandicapDef> handicap = used.handicaps.find(id);
            handicap && std::ranges::count(config.handicaps, handicap) == 0)
            config.handicaps.push_back(handicap);
    if (const std::unique_ptr<RunConfig> next = std::move(next_stage_); next && next->stage == config.stage) {
        config.carried = next->carried;
        config.level = next->level;
    }
    config.characters.clear();
    for (const std::string& id : own_info().characters) config.characters.push_back(find(id, used.rules().character));
    for (const std::vector<Id<CharacterDef>> cast = ids_in_display_order(used.characters);
         plan.fills_with_bots && config.characters.size() < max_players;)
        config.characters.push_back(cast[config.characters.size() % cast.size()]);
    SuspendedRun run{content(), snapshot_of(Run{used, config}, {})};
    run.snapshot.log.has_foreign_content = peer_->has_foreign_rules();
    peer_->start(std::move(run));
}

void OnlinePlay::set_locked(bool is_locked) {
    peer_->set_locked(is_locked);
}

void OnlinePlay::remove(MemberId member) {
    peer_->remove(member);
}

bool OnlinePlay::is_in_run() const {
    const OnlineSession* session = run_.online_session();
    return peer_ && session != nullptr && session->shared() == peer_->run();
}

bool OnlinePlay::has_new_run() const {
    return peer_->run() && !is_in_run();
}

void OnlinePlay::enter_run() {
    suspended_.reset();
    run_.enter_online(peer_->run(), earlier_save(peer_->run()->confirmed()).chunks);
}

void OnlinePlay::leave_run() {
    peer_->leave_run();
}

bool OnlinePlay::has_bot_seat() const {
    return is_in_run() &&
           std::ranges::count(peer_->run()->confirmed().roster().seats, MemberId{}, &RosterSeat::owner) > 0;
}

std::vector<SeatLabel> OnlinePlay::seat_labels(const Translator& tr) const {
    if (!is_in_run()) return {};
    const ConfirmedRun& run = run_.online_session()->shared()->confirmed();
    std::vector<SeatLabel> labels;
    for (const RosterSeat& seat : run.roster().seats) {
        const SeatMode mode = run.mode_of(PlayerId::at(labels.size()));
        SeatLabel& label = labels.emplace_back(SeatLabel{tr("Bot")});
        if (!seat.owner) continue;
        const MemberStatus& status = room().status.members[seat.owner.index];
        label.name =
            room().name_of(seat.owner, tr) + (seat.local_index > 0 ? fmt::format(" +{}", seat.local_index) : "");
        if (seat.owner == room().self) continue;
        constexpr int slow_round_trip_ms = 300;
        label.problem = status.link == LinkState::gone      ? tr.in("after a player's name", "gone")
                        : status.link == LinkState::lagging ? tr.in("after a player's name", "lagging")
                        : mode == SeatMode::bot             ? tr.in("after a player's name", "away")
                        : mode == SeatMode::in_menu         ? tr.in("after a player's name", "asks to pause")
                        : status.round_trip_ms > slow_round_trip_ms
                            ? tr("{milliseconds} ms", {{"milliseconds", status.round_trip_ms}})
                            : "";
    }
    return labels;
}

bool OnlinePlay::is_run_paused() const {
    return !is_in_run() || run_.online_session()->shared()->confirmed().is_paused();
}

std::optional<Tick> OnlinePlay::time_until_go_on() const {
    if (!is_in_run()) return std::nullopt;
    const ConfirmedRun& run = run_.online_session()->shared()->confirmed();
    std::optional<Tick> least;
    for (const Offer& offer : run.run().state().offers) {
        if (!offer.player || run.mode_of(offer.player) == SeatMode::bot) continue;
        if (const RosterSeat& seat = run.roster().seats[offer.player.index]; seat.owner != room().self)
            least = std::min(least.value_or(offer_timeout), offer_timeout - seat.choosing_for);
    }
    return least;
}

void OnlinePlay::go_on() {
    if (is_in_run()) run_.online_session()->shared()->go_on();
}

} // namespace totality
