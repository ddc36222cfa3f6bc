#include "relay/relay.h"

#include "relay/room_code.h"

#include <fmt/format.h>

namespace totality {

void Relay::log(const RelayEvent& event) const {
    if (options_.log) options_.log(event);
}

void Relay::on_open(ConnectionId id, std::string_view path, const ClientAddress& address) {
    clients_[id] = {address, canonical_room_code(path.substr(path.rfind('/') + 1)), now_};
    if (addresses_.size() >= relay_limits::addresses && !addresses_.contains(address.network))
        refuse(id, {RefusalReason::relay_full});
    else if (!address.is_loopback && !addresses_[address.network].connections.take(now_))
        refuse(id, {RefusalReason::too_many_tries});
}

std::optional<Relay::Refusal> Relay::open_room(const Client& client, const to_relay::Hello& hello) {
    std::size_t& rooms_of_address = addresses_[client.address.network].rooms;
    if (rooms_.size() >= options_.max_rooms) return Refusal{RefusalReason::relay_full};
    if (!client.address.is_loopback && rooms_of_address >= relay_limits::rooms_per_address)
        return Refusal{RefusalReason::too_many_rooms};
    ++rooms_of_address;
    rooms_.emplace(*client.code,
                   OpenRoom{RelayRoom{connections_}, ++rooms_opened_, hello.game_version, client.address.network});
    log({"room_opened", {{"room", std::to_string(rooms_opened_)}}});
    return std::nullopt;
}

std::optional<Relay::Refusal> Relay::admit(ConnectionId id, Client& client, const to_relay::Hello& hello) {
    if (hello.protocol != protocol_version) return Refusal{RefusalReason::wrong_protocol, protocol_version};
    if (!client.code) return Refusal{RefusalReason::bad_room_code};
    const auto found = rooms_.find(*client.code);
    const bool exists = found != rooms_.end();
    MemberId member = exists ? found->second.room.find(hello.token) : MemberId{};
    const bool is_returning = bool{member};
    if (!is_returning) {
        // Past the limit, a right code gets the same answer as a wrong one.
        RateLimiter& wrong_codes = addresses_[client.address.network].wrong_codes;
        if (!wrong_codes.has_room(now_)) return Refusal{RefusalReason::too_many_tries};
        // Opening a room shows that its code was free, so it is a guess as well.
        if (exists == hello.opens_room || (hello.opens_room && !client.address.is_loopback)) wrong_codes.take(now_);
        if (exists == hello.opens_room)
            return Refusal{exists ? RefusalReason::room_exists : RefusalReason::no_such_room};
        if (const std::optional<Refusal> refusal = exists ? std::nullopt : open_room(client, hello)) return refusal;
    }

    OpenRoom& open = rooms_.at(*client.code);
    if (hello.game_version != open.game_version) return Refusal{RefusalReason::wrong_game_version, open.game_version};
    if (!is_returning && open.room.is_locked()) return Refusal{RefusalReason::room_locked};
    if (!is_returning) member = open.room.allocate_slot(now_);
    if (!member) return Refusal{RefusalReason::room_full};
    // The old connection may be dead without the relay having noticed.
    if (const ConnectionId old = open.room.connection_of(member); old != ConnectionId::none)
        refuse(old, {RefusalReason::replaced});

    client.room = &open;
    client.member = member;
    open.room.connect(member, id, options_.serves_site, now_);
    log({is_returning ? "rejoined" : "joined",
         {{"room", std::to_string(open.serial)},
          {"member", std::to_string(member.index)},
          {"address", client.address.network}}});
    return std::nullopt;
}

void Relay::remove_member(OpenRoom& open, MemberId member) {
    if (const ConnectionId id = open.room.connection_of(member); id != ConnectionId::none)
        refuse(id, {RefusalReason::removed});
    open.room.remove(member, now_);
}

void Relay::handle(ConnectionId id, Client& client, MemberMessage message) {
    if (client.room == nullptr) {
        const auto* hello = std::get_if<to_relay::Hello>(&message);
        if (hello == nullptr) throw BadMessage{"the first message is not a hello"};
        if (const std::optional<Refusal> refusal = admit(id, client, *hello)) refuse(id, *refusal);
        return;
    }
    OpenRoom& open = *client.room;
    const MemberId member = client.member;
    if (std::holds_alternative<to_relay::Leave>(message)) {
        drop(id, "left", {});
        open.room.remove(member, now_);
        if (open.room.is_abandoned(now_)) forget_idle(); // so that the code can be used again at once
    } else if (const auto* removal = std::get_if<to_relay::Remove>(&message)) {
        if (member == open.room.host() && removal->member != member) remove_member(open, removal->member);
    } else {
        open.room.handle(member, std::move(message), now_);
    }
}

void Relay::on_message(ConnectionId id, std::string_view bytes) {
    const auto found = clients_.find(id);
    if (found == clients_.end()) return;
    Client& client = found->second;
    try {
        auto message = decode_message<MemberMessage>(bytes);
        const auto* direct = std::get_if<to_relay::Direct>(&message);
        RateLimiter& budget = direct != nullptr && direct->to ? client.direct_bytes : client.broadcast_bytes;
        if (client.messages.take(now_) && budget.take(now_, static_cast<double>(bytes.size())))
            handle(id, client, std::move(message));
        else
            refuse(id, {RefusalReason::too_much_traffic});
    } catch (const BadMessage&) {
        refuse(id, {RefusalReason::bad_message});
    }
}

void Relay::refuse(ConnectionId id, Refusal refusal) {
    connections_.send(id, encode_message<RelayMessage>(refusal));
    drop(id, "refused", refusal_names[static_cast<std::size_t>(refusal.reason)]);
}

void Relay::drop(ConnectionId id, std::string_view event, std::string_view reason) {
    connections_.close(id);
    const auto node = clients_.extract(id);
    if (!node) return;
    const Client& client = node.mapped();
    RelayEvent entry{event};
    if (client.room != nullptr) {
        client.room->room.disconnect(client.member, now_);
        entry.details = {{"room", std::to_string(client.room->serial)},
                         {"member", std::to_string(client.member.index)}};
    }
    entry.details.emplace_back("address", client.address.network);
    if (!reason.empty()) entry.details.emplace_back("reason", reason);
    log(entry);
}

void Relay::on_close(ConnectionId id, std::string_view reason) {
    drop(id, "disconnected", reason);
}

void Relay::forget_idle() {
    std::vector<ConnectionId> silent;
    for (const auto& [id, client] : clients_)
        if (client.room == nullptr && now_ - client.opened_at > relay_limits::hello_timeout) silent.push_back(id);
    for (const ConnectionId id : silent) drop(id, "disconnected", "it sent no hello");

    std::erase_if(rooms_, [&](const auto& entry) {
        const OpenRoom& open = entry.second;
        if (!open.room.is_abandoned(now_)) return false;
        --addresses_[open.opened_by].rooms;
        log({"room_closed", {{"room", std::to_string(open.serial)}}});
        return true;
    });
    std::erase_if(addresses_, [&](const auto& entry) {
        const AddressRecord& record = entry.second;
        return record.rooms == 0 && record.wrong_codes.is_idle(now_) && record.connections.is_idle(now_);
    });
}

void Relay::on_tick() {
    ++now_;
    for (auto& [code, open] : rooms_) open.room.tick(now_);
    if (now_ % ticks_per_second == 0) forget_idle();
}

void Relay::on_stop() {
    // Everyone is told first, so that nobody sees the others leave.
    for (const auto& [id, client] : clients_) {
        connections_.send(id, encode_message<RelayMessage>(Refusal{RefusalReason::relay_stopping}));
        connections_.close(id);
    }
    log({"stopped", {{"rooms", std::to_string(rooms_.size())}, {"connections", std::to_string(clients_.size())}}});
    clients_.clear();
    rooms_.clear();
}

std::string Relay::health() const {
    return fmt::format(R"({{"status": "ok", "protocol": {}, "rooms": {}, "connections": {}, "ticks": {}}})",
                       protocol_version, rooms_.size(), clients_.size(), now_);
}

} // namespace totality
