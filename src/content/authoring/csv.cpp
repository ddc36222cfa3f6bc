#include "content/authoring/csv.h"

#include "core/utf8.h"
#include "schema/read_file.h"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>

namespace totality {
namespace {

constexpr std::uintmax_t max_csv_bytes = 32U << 20U;
constexpr std::size_t max_csv_cells = 4'000'000;
/// The header is searched for in this many bytes at the start of the file.
constexpr std::size_t header_search_bytes = 1U << 16U;

/// A spreadsheet treats a cell that starts with one of these as a formula, even after apostrophes and spaces.
bool looks_like_formula(std::string_view text) {
    const std::size_t first = text.find_first_not_of("' \t\r\n");
    return first != std::string_view::npos && std::string_view{"=+-@"}.find(text[first]) != std::string_view::npos;
}

std::string_view trimmed(std::string_view cell) {
    for (std::size_t before = 0; before != cell.size();) {
        before = cell.size();
        for (const std::string_view space : {" ", "\t", "\n", "\xC2\xA0"}) {
            while (cell.starts_with(space)) cell.remove_prefix(space.size());
            while (cell.ends_with(space)) cell.remove_suffix(space.size());
        }
    }
    return cell;
}

struct ParsedCsv {
    std::vector<std::vector<std::string>> rows{1};
    std::size_t cells = 0;
    bool complete = false;
};

/// Line ends must be line feeds.
ParsedCsv parse_csv(std::string_view text, char separator, unsigned char strictness) {
    const auto on_cell = [](void* bytes, std::size_t size, void* into) {
        auto& parsed = *static_cast<ParsedCsv*>(into);
        std::string_view cell = trimmed({static_cast<const char*>(bytes), size});
        if (cell.starts_with('\'') && looks_like_formula(cell)) cell.remove_prefix(1);
        if (++parsed.cells <= max_csv_cells) parsed.rows.back().emplace_back(cell);
    };
    const auto on_row = [](int /*ending*/, void* into) {
        if (auto& parsed = *static_cast<ParsedCsv*>(into); ++parsed.cells <= max_csv_cells) parsed.rows.emplace_back();
    };
    ParsedCsv parsed;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL | strictness);
    csv_set_delim(&parser, separator);
    csv_set_blk_size(&parser, header_search_bytes);
    parsed.complete = csv_parse(&parser, text.data(), text.size(), on_cell, on_row, &parsed) == text.size() &&
                      csv_fini(&parser, on_cell, on_row, &parsed) == 0;
    csv_free(&parser);
    return parsed;
}

} // namespace

std::string as_key(std::string_view cell) {
    std::string key{cell};
    for (char& character : key)
        character = character == ' ' ? '_' : static_cast<char>(std::tolower(static_cast<unsigned char>(character)));
    return key;
}

std::optional<CsvTable> read_csv(const std::filesystem::path& file, Diagnostics& diagnostics) {
    const auto reject = [&](std::string_view message, std::size_t row = 0) {
        diagnostics.error({file_location(file.string()).file, static_cast<int>(row), 1}, message);
        return std::nullopt;
    };
    const std::optional<std::string> bytes = read_bytes(file, max_csv_bytes, "a table", diagnostics);
    if (!bytes) return std::nullopt;
    std::string text = normalize_newlines(*bytes);
    if (text.starts_with("PK\3\4")) return reject("is a workbook; save it as CSV (UTF-8)");
    if (const std::size_t valid = valid_utf8_length(text); valid < text.size())
        return reject("this is not UTF-8 text, or has a zero byte; save the file as CSV (UTF-8)",
                      std::ranges::count(text.substr(0, valid), '\n') + 1);

    CsvTable table;
    std::size_t widest = 0;
    for (const char separator : {',', ';', '\t', '|'}) {
        const ParsedCsv start = parse_csv(std::string_view{text}.substr(0, header_search_bytes), separator, 0);
        const auto header =
            std::ranges::find_if(start.rows, [](const auto& row) { return std::ranges::count(row, "id", as_key) > 0; });
        if (header == start.rows.end() || header->size() <= widest) continue;
        widest = header->size();
        table = {separator, static_cast<std::size_t>(header - start.rows.begin())};
    }
    if (widest == 0) return reject("has no header row; one of its columns must be headed id");
    // Parse strictly, or one stray quotation mark would swallow the rows after it.
    ParsedCsv parsed = parse_csv(text, table.separator, CSV_STRICT | CSV_STRICT_FINI);
    if (parsed.cells > max_csv_cells) return reject("has more than 4,000,000 cells");
    if (!parsed.complete)
        return reject("a quotation mark in this row is never closed, or is within a cell; put that cell in quotation "
                      "marks, and double its own",
                      parsed.rows.size());
    table.rows = std::move(parsed.rows);
    return table;
}

std::string csv_text_cell(std::string_view text) {
    std::string guarded = (looks_like_formula(text) ? "'" : "") + std::string{text};
    if (guarded.find_first_of(",;|\"\t\r\n ") == std::string::npos) return guarded;
    std::string quoted(csv_write(nullptr, 0, guarded.data(), guarded.size()), 0);
    csv_write(quoted.data(), quoted.size(), guarded.data(), guarded.size());
    return quoted;
}

} // namespace totality
