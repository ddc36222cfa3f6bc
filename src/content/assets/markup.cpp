#include "content/assets/markup.h"

#include "schema/toml.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace totality {
namespace {

/// Elements and attributes together.
constexpr std::size_t most_values = 1000000;

int line_at(std::string_view text, std::size_t offset) {
    return static_cast<int>(std::ranges::count(text.substr(0, offset), '\n')) + 1;
}

[[noreturn]] void refuse_as_vast(const Asset& asset) {
    asset.refuse(
        fmt::format("has more than {} values; simplify it, or save a map's layers as CSV or Base64", most_values));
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
        if (++values > most_values) refuse_as_vast(asset);
    }

    bool scalar(const std::string& value) {
        count();
        if (!open.back().is_list) open.back().node.append_attribute(open.back().key.c_str()).set_value(value.c_str());
        return true;
    }

    template <class Number> bool number(Number value) {
        if (!open.back().is_list) return scalar(fmt::to_string(value));
        if (numbers_left-- == 0) refuse_as_vast(asset);
        (open.back().numbers += fmt::to_string(value)) += ',';
        return true;
    }

    bool begin(Open inner) {
        count();
        if (std::ssize(open) > deepest_nesting)
            asset.refuse(fmt::format("is nested more than {} deep", deepest_nesting));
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
    bool parse_error(std::size_t offset, const std::string& /*token*/, const std::exception& /*problem*/) const {
        asset.refuse("is not valid JSON in UTF-8 here; save or export it again", line_at(text, offset));
    }
};

} // namespace

pugi::xml_node read_json(std::string_view text, pugi::xml_document& document, const Asset& asset,
                         std::size_t most_numbers) {
    TreeBuilder builder{text, asset, most_numbers, {{document.root(), "json"}}};
    nlohmann::json::sax_parse(text, &builder);
    return document.document_element();
}

pugi::xml_node read_markup(const Asset& asset, pugi::xml_document& document) {
    const std::string text = asset.bytes();
    if (const std::size_t first = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
        first == std::string::npos || text[first] == '{')
        return read_json(text, document, asset, text.size());
    if (std::ranges::count_if(text, [](char letter) { return letter == '<' || letter == '='; }) >
        static_cast<std::ptrdiff_t>(most_values))
        refuse_as_vast(asset);
    if (const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size()); !result)
        asset.refuse(fmt::format("is not valid XML here ({}); save it again from Tiled", result.description()),
                     line_at(text, result.offset));
    return document.document_element();
}

} // namespace totality
