#include "store/output_kinds.h"

#include "content/translation/po_file.h"
#include "store/archive.h"

namespace totality {
namespace {

/// Accepts this version and older ones. A file from a newer release does not count as one of ours.
bool looks_like_archive(std::string_view start, ArchiveFormat format) {
    while (!start.starts_with(archive_header(format))) {
        if (format.migrations.empty()) return false;
        format.migrations = format.migrations.first(format.migrations.size() - 1);
    }
    return true;
}

/// A designer's art is PNG too. Screenshots differ from what paint programs save in having no alpha channel, no
/// metadata before their pixels, and the zlib header of stb_image_write.
bool looks_like_screenshot(std::string_view start) {
    using namespace std::string_view_literals;
    constexpr std::size_t depth_offset = 24;
    constexpr std::size_t second_chunk_offset = 37;
    return start.size() > second_chunk_offset && start.starts_with("\x89PNG\r\n\x1A\n") &&
           start.substr(depth_offset).starts_with("\x08\x02\0\0\0"sv) &&
           start.substr(second_chunk_offset).starts_with("IDATx^");
}

/// Only this program dates a zip's first file at the first moment of 2000.
bool looks_like_package(std::string_view start) {
    using namespace std::string_view_literals;
    constexpr std::size_t time_offset = 10;
    return start.size() > time_offset && start.starts_with("PK\x03\x04") &&
           start.substr(time_offset).starts_with("\0\0\x21\x28"sv);
}

bool looks_like_schema(std::string_view start) {
    return start.starts_with(R"({"$schema":"http://json-schema.org/draft-07/schema#","title":)");
}

/// A table that someone has added a column to is treated as their file, and does not match.
bool has_csv_header(std::string_view start, std::string_view first_columns, std::string_view last_column) {
    const std::size_t end = start.find('\n');
    return start.starts_with(first_columns) &&
           (end == std::string_view::npos || start.substr(0, end).ends_with(last_column));
}

bool looks_like_manifest(std::string_view start) {
    return start.starts_with("version = ") && start.find("\nsimulation_version = ") != std::string_view::npos;
}

/// The first line may be truncated, or left as zeros by a power cut.
bool looks_like_journal(std::string_view start) {
    constexpr std::string_view prefix = "{ run = ";
    return !start.empty() && (prefix.starts_with(start.substr(0, prefix.size())) ||
                              start.find_first_not_of('\0') == std::string_view::npos);
}

} // namespace

constexpr OutputKind output_kind::screenshot{"a screenshot", looks_like_screenshot};
constexpr OutputKind output_kind::suspended_run{
    "a suspended run that this release can open",
    [](std::string_view start) { return looks_like_archive(start, suspended_format); }};
constexpr OutputKind output_kind::replay{"a replay that this release can open", [](std::string_view start) {
                                             return looks_like_archive(start, replay_format);
                                         }};
constexpr OutputKind output_kind::schema{"an exported schema", looks_like_schema};
const OutputKind output_kind::package{"a packed mod or an exported game", looks_like_package};

/// A translation that began as a copy of a template has a language in its header.
constexpr OutputKind output_kind::message_template{"a translation template", [](std::string_view start) {
                                                       return start.starts_with(pot_first_line) &&
                                                              start.find("\n\"Language:") == std::string_view::npos;
                                                   }};

constexpr OutputKind output_kind::career_report{"a career's report", [](std::string_view start) {
                                                    return start.find("<title>Totality: a career</title>") !=
                                                           std::string_view::npos;
                                                }};

std::span<const NamedOutput> sweep_files() {
    static constexpr NamedOutput files[] = {
        {"sweep.toml", {"a sweep's manifest", looks_like_manifest}},
        {"journal.txt", {"a sweep's journal", looks_like_journal}},
        {"runs.csv",
         {"a sweep's table",
          [](std::string_view start) { return has_csv_header(start, "run,seed,stage,character,", ",state_hash"); }}},
        {"timeline.csv",
         {"a sweep's table",
          [](std::string_view start) { return has_csv_header(start, "run,seconds,enemies,", ",frame_p99_ms"); }}},
        {"report.html", {"a sweep's report", [](std::string_view start) {
                             return start.find("<title>Totality: a sweep</title>") != std::string_view::npos;
                         }}}};
    return files;
}

} // namespace totality
