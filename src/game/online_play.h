/// The game's membership of an online room. It contacts nothing until `host` or `join` is called. Screens reach the
/// network only through this.
#pragma once

#include "client/ui/seat_label.h"
#include "game/current_run.h"
#include "game/room_ticket.h"
#include "net/online_room.h"

namespace totality {

class BackgroundRelay;
class ConfirmedRun;
struct EarlierSave;
class Peer;
struct SuspendedRun;

class OnlinePlay {
public:
    /// The arguments must outlive this. `own_content` refers to whatever the game currently has loaded.
    OnlinePlay(const LaunchOptions& launch, const std::shared_ptr<const Content>& own_content, UserData& user_data,
               RunSetup& setup, CurrentRun& run);
    OnlinePlay(const OnlinePlay&) = delete;
    OnlinePlay& operator=(const OnlinePlay&) = delete;
    ~OnlinePlay();

    /// Starts a relay in this program, unless it has already, and returns its address. Throws `std::runtime_error`.
    RoomAddress open_local_relay();
    /// Opens a room, for a new run or a suspended one. Throws `FileError`.
    void host(RoomAddress address, const Archive* suspended = nullptr);
    void join(const RoomAddress& address);
    /// Gives up the place in the room, unless the connection has failed.
    void leave();
    /// The URL of a room that this profile did not leave on purpose, or an empty string.
    std::string last_room() { return ticket_.url(); }

    /// Call once a frame, after the screens.
    void update(bool is_in_menu, float seconds, std::vector<Cue>& cues);
    void announce_hidden();

    bool is_active() const { return peer_ != nullptr; }
    // The rest need an active room.

    const OnlineRoom& room() const;
    /// What to send to friends.
    std::string link() const;
    /// The room's content, or until that has come, this machine's.
    const std::shared_ptr<const Content>& content() const;
    bool is_practice() const;
    int desyncs() const;

    const MemberInfo& own_info() const;
    void set_name(const std::string& name);
    void set_characters(std::vector<std::string> characters);
    void set_ready(bool is_ready);

    // For the host
    void set_plan(const RunPlan& plan);
    void start_run();
    /// Makes the stage that follows the won run the room's next, with what the party carries into it.
    void plan_next_stage();
    void set_locked(bool is_locked);
    void remove(MemberId member);

    /// Whether this machine has a seat in a run that `CurrentRun` does not show yet.
    bool has_new_run() const;
    void enter_run();
    /// Whether the run that `CurrentRun` shows is the room's.
    bool is_in_run() const;
    /// Goes back to the lobby.
    void leave_run();

    // For the run that `CurrentRun` shows, if it is online
    std::vector<SeatLabel> seat_labels(const Translator& tr) const;
    bool is_run_paused() const;
    bool has_bot_seat() const;
    /// How long until the others may go on without a player who is choosing. None if no other machine is.
    std::optional<Tick> time_until_go_on() const;
    void go_on();

private:
    void connect(const RoomAddress& address, bool opens_room);
    void update_ticket();
    void update_lobby();
    EarlierSave earlier_save(const ConfirmedRun& run);

    const LaunchOptions& launch_;
    const std::shared_ptr<const Content>& own_content_;
    UserData& user_data_;
    RunSetup& setup_;
    CurrentRun& run_;
    RoomTicket ticket_;
    MemberToken ticket_token_ = MemberToken::none; ///< that the ticket holds for this room
    bool is_admitted_ = false;
    std::unique_ptr<SuspendedRun> suspended_; ///< the run that the host will continue
    std::unique_ptr<RunConfig> next_stage_;   ///< only its stage, its level and what is carried
    std::unique_ptr<BackgroundRelay> local_relay_;
    std::shared_ptr<Network> network_;
    std::unique_ptr<Peer> peer_;
};

} // namespace totality
