#include "net/room_address.h"

#include "relay/limits.h"
#include "relay/room_code.h"

#include <cctype>
#include <charconv>

namespace totality {
namespace {

constexpr std::size_t max_address_length = 1000;

bool has_only(std::string_view text, std::string_view punctuation) {
    return std::ranges::all_of(text, [&](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
               punctuation.find(letter) != std::string_view::npos;
    });
}

std::string lower_case(std::string_view text) {
    std::string lower{text};
    for (char& letter : lower) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return lower;
}

/// Also drops the quotes, brackets and full stop that a link picks up in a message.
std::string_view without_surroundings(std::string_view text) {
    constexpr std::string_view surroundings = " \t\r\n\"'<>().,\xC2\xA0";
    text.remove_prefix(std::min(text.find_first_not_of(surroundings), text.size()));
    return text.substr(0, text.find_last_not_of(surroundings) + 1);
}

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned char byte = 0;
        const char* digits = text.data() + i + 1;
        const bool is_escape =
            text[i] == '%' && i + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        decoded += is_escape ? static_cast<char>(byte) : text[i];
        i += is_escape ? 2 : 0;
    }
    return decoded;
}

void read_authority(std::string_view authority, WebSocketAddress& address) {
    const bool is_ipv6 = authority.starts_with('[');
    const std::size_t colon = authority.find(':', is_ipv6 ? authority.find(']') : 0);
    address.host = lower_case(authority.substr(0, colon));
    const std::string_view host = address.host;
    if (host.empty()) throw BadAddress{translatable("it names no host")};
    if (is_ipv6 ? !host.ends_with(']') || !has_only(host.substr(1, host.size() - 2), ":.") : !has_only(host, "-._"))
        throw BadAddress{translatable("its host may have only ASCII letters, digits, dots and hyphens")};
    if (colon == std::string_view::npos) return;
    const char* end = authority.data() + authority.size();
    if (const auto read = std::from_chars(authority.data() + colon + 1, end, address.port);
        read.ec != std::errc{} || read.ptr != end || address.port == 0)
        throw BadAddress{translatable("its port is not a number from 1 to 65535")};
}

std::string checked_code(std::string_view typed) {
    if (typed.empty()) return {};
    if (const std::optional<std::string> code = canonical_room_code(typed)) return *code;
    throw BadAddress{Message::plural("a room's code is {least} to {count} letter or digit",
                                     "a room's code is {least} to {count} letters and digits", max_room_code_length,
                                     {{"least", min_room_code_length}})};
}

} // namespace

RoomAddress parse_room_address(std::string_view text) {
    if (text.size() > max_address_length) throw BadAddress{translatable("it is too long to be an address")};
    text = without_surroundings(text);
    text = text.substr(0, text.find('#'));
    const std::size_t query_at = std::min(text.find('?'), text.size());
    const std::string query = "&" + std::string{text.substr(std::min(query_at + 1, text.size()))} + "&";
    text = text.substr(0, query_at);

    std::string join;
    if (const std::size_t key = query.find("&join="); key != std::string::npos)
        join = percent_decoded(query.substr(key + 6, query.find('&', key + 1) - key - 6));
    if (join.find('/') != std::string::npos) return parse_room_address(join);

    const std::size_t scheme_end = text.find("://");
    const std::string scheme = scheme_end == std::string_view::npos ? "" : lower_case(text.substr(0, scheme_end));
    if (scheme_end != std::string_view::npos) text.remove_prefix(scheme_end + 3);
    const bool is_page = scheme == "http" || scheme == "https";
    if (!scheme.empty() && !is_page && scheme != "ws" && scheme != "wss")
        throw BadAddress{translatable("it must start with ws:// or wss://")};

    RoomAddress address{{.is_secure = scheme == "wss" || scheme == "https"}};
    address.relay.port = scheme.empty() ? default_relay_port : address.relay.is_secure ? 443 : 80;
    const std::size_t path_at = std::min(text.find('/'), text.size());
    read_authority(text.substr(0, path_at), address.relay);
    const std::string_view path = path_at < text.size() ? text.substr(path_at) : "/";
    const std::size_t code_at = path.rfind('/') + 1;
    address.relay.path = path.substr(0, code_at);
    if (!has_only(address.relay.path, "/-._~"))
        throw BadAddress{translatable("its path may have only letters, digits and /-._~")};
    const bool names_a_page = is_page && path.ends_with(".html");
    address.code = checked_code(!join.empty() || names_a_page ? join : path.substr(code_at));
    return address;
}

std::string site_of(const WebSocketAddress& relay) {
    return "http" + relay.url().substr(2);
}

std::string join_query(const RoomAddress& room, const std::string& page) {
    return "?join=" + (page == site_of(room.relay) ? room.code : room.url());
}

} // namespace totality
