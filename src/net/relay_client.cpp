#include "net/relay_client.h"

#include "core/match.h"

namespace totality {
namespace {

constexpr Seconds ping_interval = 0.5;
constexpr Seconds retry_interval = 1;
constexpr std::size_t round_trips_kept = 8;

std::uint32_t wrapped_milliseconds(Seconds time) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(time * 1000));
}

std::int64_t framed_size(std::size_t size, bool is_masked) {
    return static_cast<std::int64_t>(size) + (size < 126 ? 2 : 4) + (is_masked ? 4 : 0);
}

Message refusal_message(const from_relay::Refusal& refusal, const to_relay::Hello& hello, const RoomAddress& address) {
    switch (refusal.reason) {
        case RefusalReason::wrong_protocol:
            return Message{translatable("The relay speaks protocol version {theirs}, and this game speaks version "
                                        "{ours}. Update the older."),
                           {{"theirs", refusal.version}, {"ours", hello.protocol}}};
        case RefusalReason::wrong_game_version:
            return Message{translatable("The room plays simulation version {theirs}, and this game has version {ours}. "
                                        "Everyone needs the same release."),
                           {{"theirs", refusal.version}, {"ours", hello.game_version}}};
        case RefusalReason::no_such_room:
            return Message{translatable("{relay} has no room {code}. Check the code, or ask the host for a new link: a "
                                        "room closes when everyone has left."),
                           {{"relay", address.relay.authority()}, {"code", address.code}}};
        case RefusalReason::room_exists:
            return Message{translatable("A room with that code is already open. Join it, or use another code.")};
        case RefusalReason::bad_room_code:
            return Message{translatable("The relay found no room code in the address. Check the link.")};
        case RefusalReason::room_locked: return Message{translatable("The room is locked. Ask the host to unlock it.")};
        case RefusalReason::room_full:
            return Message{translatable("The room is full. The host can remove a player who has gone.")};
        case RefusalReason::relay_full:
            return Message{translatable("The relay is full. Try again later, or use another relay.")};
        case RefusalReason::too_many_tries:
            return Message{translatable("There have been too many tries from your address. Wait a minute.")};
        case RefusalReason::too_many_rooms:
            return Message{translatable("Your address has too many rooms open. Close one, or wait a minute.")};
        case RefusalReason::removed: return Message{translatable("The host has removed you from the room.")};
        case RefusalReason::replaced:
            return Message{translatable("You have joined this room from another window, which now has your seat.")};
        case RefusalReason::relay_stopping:
            return Message{translatable("The relay has stopped. Try again later, or use another relay.")};
        case RefusalReason::too_much_traffic:
            return Message{translatable("The relay says that this game sent too much. Join again.")};
        case RefusalReason::bad_message: break;
    }
    return Message{translatable(
        "The relay could not use a message from this game. Join again, and check that both are up to date.")};
}

} // namespace

RelayClient::RelayClient(Network& network, RoomAddress address, const to_relay::Hello& hello)
    : network_(network), address_(std::move(address)), hello_(hello) {
    connect();
}

void RelayClient::connect() {
    socket_ = network_.connect(address_.socket());
    silent_for_ = 0;
    last_frame_.reset();
    transmit(hello_);
}

void RelayClient::transmit(MemberMessage message) {
    const std::string bytes = encode_message(std::move(message));
    traffic_.sent_bytes += framed_size(bytes.size(), true);
    socket_->send(bytes);
}

void RelayClient::send(MemberMessage message) {
    if (is_admitted_) transmit(std::move(message));
}

void RelayClient::leave(Message reason) {
    send(to_relay::Leave{});
    fail(std::move(reason));
}

void RelayClient::fail(Message failure) {
    if (failure_.empty()) failure_ = std::move(failure);
    is_admitted_ = false;
    socket_.reset();
}

std::optional<Seconds> RelayClient::round_trip() const {
    return round_trips_.empty() ? std::nullopt : std::optional{std::ranges::min(round_trips_)};
}

void RelayClient::receive(std::string_view bytes, std::vector<RoomEvent>& events) {
    auto message = decode_message<RelayMessage>(bytes);
    if (const auto* refusal = std::get_if<from_relay::Refusal>(&message))
        return fail(refusal_message(*refusal, hello_, address_));
    if (is_admitted_ == std::holds_alternative<from_relay::Welcome>(message))
        throw BadMessage{"a message is out of place"};
    match(
        message, [&](auto& event) { events.emplace_back(std::move(event)); }, [](from_relay::Refusal&) {},
        [&](from_relay::Welcome& welcome) {
            welcome_ = welcome;
            is_admitted_ = true;
            lost_for_ = 0;
            pinged_at_ = *now_ - ping_interval;
            hello_.token = welcome.token;
            hello_.opens_room = false;
            events.emplace_back(Connected{});
        },
        [&](from_relay::EncodedFrame& encoded) {
            InputFrame frame = decode_frame(encoded.bytes, last_frame_ ? &*last_frame_ : nullptr);
            if (last_frame_ && frame.number != last_frame_->number + 1) throw BadMessage{"a frame is out of order"};
            last_frame_ = frame;
            events.emplace_back(std::move(frame));
        },
        [&](from_relay::Pong& pong) {
            round_trips_.push_back(static_cast<Seconds>(wrapped_milliseconds(*now_) - pong.sent_at_ms) / 1000);
            if (round_trips_.size() > round_trips_kept) round_trips_.pop_front();
        });
}

void RelayClient::handle_loss(const std::string& reason) {
    if (!welcome_.member)
        return fail(Message{translatable("Could not connect to {relay}: {cause}. Check the address, and that the "
                                         "relay is running and its port is open."),
                            {{"relay", address_.relay.url()}, {"cause", reason}}});
    is_admitted_ = false;
    silent_for_ = 0;
    socket_.reset();
}

std::vector<RoomEvent> RelayClient::update(Seconds now) {
    constexpr Seconds max_step = 0.5;
    const Seconds passed = std::min(now - std::exchange(now_, now).value_or(now), max_step);
    std::vector<RoomEvent> events;
    if (!failure_.empty()) return events;
    silent_for_ += passed;
    try {
        for (std::optional<std::string> bytes; socket_ && (bytes = socket_->receive());) {
            silent_for_ = 0;
            traffic_.received_bytes += framed_size(bytes->size(), false);
            receive(*bytes, events);
        }
    } catch (const BadMessage& error) {
        fail(Message{translatable("{relay} does not answer as a relay does: {cause}. Check the address."),
                     {{"relay", address_.relay.url()}, {"cause", error.what()}}});
    }

    if (const std::string reason = socket_ ? socket_->failure() : ""; !reason.empty())
        handle_loss(reason);
    else if (socket_ && silent_for_ > (welcome_.member ? silence_timeout : connect_timeout))
        handle_loss("it did not answer");
    if (!failure_.empty()) return events;

    if (is_admitted_ && now - pinged_at_ >= ping_interval) {
        pinged_at_ = now;
        const Seconds shown = std::min(round_trip().value_or(0), 60.0);
        send(to_relay::Ping{wrapped_milliseconds(now), static_cast<std::uint16_t>(wrapped_milliseconds(shown))});
    } else if (!is_admitted_ && welcome_.member) {
        lost_for_ += passed;
        if (lost_for_ > reconnect_timeout)
            fail(Message{translatable("The connection to {relay} was lost. Check your network, or use another relay."),
                         {{"relay", address_.relay.authority()}}});
        else if (!socket_ && silent_for_ >= retry_interval)
            connect();
    }
    return events;
}

} // namespace totality
