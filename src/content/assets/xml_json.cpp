#include "content/assets/xml_json.h"

#include "schema/toml.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace totality {
namespace {

/// Counts both elements and attributes.
constexpr std::size_t max_tree_values = 1000000;

int line_at(std::string_view text, std::size_t offset) {
    return static_cast<int>(std::ranges::count(text.substr(0, offset), '\n')) + 1;
}

[[noreturn]] void reject_as_too_large(const Asset& asset) {
    asset.reject(
        fmt::format("has more than {} values; simplify it, or save a map's layers as CSV or Base64", max_tree_values));
}

/// `offset` is just past the byte at which the parser stopped.
std::string_view json_error_text(std::string_view text, std::size_t offset, std::string_view parser_message) {
    if (offset > text.size()) return "is cut short: its JSON ends too soon";
    const std::string_view near = text.substr(std::max<std::size_t>(offset, 2) - 2, 5);
    for (const std::string_view word : {"NaN", "nan", "Inf", "inf"})
        if (near.find(word) != std::string_view::npos) return "has NaN or infinity here, where JSON needs a number";
    if (parser_message.find("number overflow") != std::string_view::npos) return "has a number here that is too large";
    return "is not valid JSON in UTF-8 here";
}

struct TreeBuilder {
    struct Open {
        pugi::xml_node node;
        std::string key;
        bool is_list = false;
        std::string numbers;
    };

    std::string_view text;
    const Asset& asset;
    std::size_t numbers_left;
    std::vector<Open> open;
    std::size_t values = 0;

    void count() {
        if (++values > max_tree_values) reject_as_too_large(asset);
    }

    bool scalar(const std::string& value) {
        count();
        if (!open.back().is_list) open.back().node.append_attribute(open.back().key.c_str()).set_value(value.c_str());
        return true;
    }

    template <class Number> bool number(Number value) {
        if (!open.back().is_list) return scalar(fmt::to_string(value));
        if (numbers_left-- == 0) reject_as_too_large(asset);
        (open.back().numbers += fmt::to_string(value)) += ',';
        return true;
    }

    bool begin(Open inner) {
        count();
        if (std::ssize(open) > max_nesting_depth)
            asset.reject(fmt::format("is nested more than {} deep", max_nesting_depth));
        open.push_back(std::move(inner));
        return true;
    }

    bool null() { return scalar(""); }
    bool boolean(bool value) { return scalar(value ? "1" : "0"); }
    bool number_integer(std::int64_t value) { return number(value); }
    bool number_unsigned(std::uint64_t value) { return number(value); }
    bool number_float(double value, const std::string& /*written*/) { return number(value); }
    bool string(const std::string& value) { return scalar(value); }
    bool binary(const nlohmann::json::binary_t& /*value*/) { return null(); }
    bool start_object(std::size_t /*size*/) { return begin({open.back().node.append_child(open.back().key.c_str())}); }
    bool start_array(std::size_t /*size*/) { return begin({open.back().node, open.back().key, true}); }
    bool end_object() {
        open.pop_back();
        return true;
    }
    bool end_array() {
        if (Open& list = open.back(); !list.numbers.empty())
            list.node.append_child(list.key.c_str()).text().set(list.numbers.c_str());
        return end_object();
    }
    bool key(const std::string& name) {
        open.back().key = name.substr(0, 100);
        return true;
    }
    bool parse_error(std::size_t offset, const std::string& /*token*/, const std::exception& error) const {
        asset.reject(fmt::format("{}; save or export it again", json_error_text(text, offset, error.what())),
                     line_at(text, offset));
    }
};

} // namespace

char first_significant_char(std::string_view text) {
    using namespace std::string_view_literals;
    const std::size_t first = text.find_first_not_of(" \t\r\n\0\xEF\xBB\xBF\xFE\xFF"sv);
    return first == std::string_view::npos ? '\0' : text[first];
}

pugi::xml_node read_json(std::string_view text, pugi::xml_document& document, const Asset& asset,
                         std::size_t max_numbers) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) asset.reject("is UTF-16 text; save it as UTF-8");
    TreeBuilder builder{text, asset, max_numbers, {{document.root(), "json"}}};
    nlohmann::json::sax_parse(text, &builder);
    return document.document_element();
}

pugi::xml_node read_xml_or_json(const Asset& asset, pugi::xml_document& document) {
    const std::string text = asset.bytes();
    const char first = first_significant_char(text);
    if (first == '{') return read_json(text, document, asset, text.size());
    if (first != '<') asset.reject("is neither XML nor JSON; name a file that Tiled saved");
    if (std::ranges::count_if(text, [](char character) { return character == '<' || character == '='; }) >
        static_cast<std::ptrdiff_t>(max_tree_values))
        reject_as_too_large(asset);
    const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size());
    if (result) return document.document_element();
    const bool is_closed = text.find(fmt::format("</{}", document.document_element().name())) != std::string::npos;
    asset.reject(fmt::format("{} ({}); save it again from Tiled",
                             is_closed || text.find('\0') != std::string::npos ? "is not valid XML here"
                                                                               : "is cut short: its XML ends too soon",
                             result.description()),
                 line_at(text, result.offset));
}

} // namespace totality
