#include "game/room_ticket.h"

#include "platform/files.h"

#include <fmt/format.h>

#include <fstream>

namespace totality {
namespace {

constexpr const char* ticket_file = "room.ticket";

} // namespace

bool RoomTicket::is_ours() {
    if (lock_ || folder_.empty()) return lock_.has_value();
    const std::filesystem::path lock_file = folder_ / "room.lock";
    std::ofstream{lock_file, std::ios::app}.close();
    lock_ = FileLock::try_lock(lock_file);
    return lock_.has_value();
}

std::pair<std::string, MemberToken> RoomTicket::read() {
    std::string url;
    std::uint64_t token = 0;
    if (std::error_code error; !exists(folder_ / ticket_file, error) || !is_ours()) return {};
    std::ifstream{folder_ / ticket_file} >> url >> token;
    return {url, MemberToken{token}};
}

std::string RoomTicket::url() {
    return read().first;
}

MemberToken RoomTicket::token_for(const RoomAddress& room) {
    const auto [url, token] = read();
    return url == room.url() ? token : MemberToken::none;
}

void RoomTicket::keep(const RoomAddress& room, MemberToken token) {
    try {
        if (is_ours())
            write_atomic(folder_ / ticket_file, fmt::format("{} {}\n", room.url(), static_cast<std::uint64_t>(token)));
    } catch (const WriteError&) {
        discard(); // the profile reports a failing disk
    }
}

void RoomTicket::discard() {
    if (std::error_code ignored; is_ours()) std::filesystem::remove(folder_ / ticket_file, ignored);
}

} // namespace totality
