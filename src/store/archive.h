/// The container format of suspended runs and replays: a header followed by sections, each a compressed `Column` with a
/// checksum. docs/formats.md gives the byte layout.
#pragma once

#include "platform/files.h"
#include "schema/pack.h"
#include "store/migration.h"

#include <istream>
#include <memory>

namespace totality {

enum class Section : std::uint8_t {
    record,
    content,
    run_config,
    state,
    log,
    controller,
    terrain,
    chunk_header,
    commands,
    track,
    asset
};

constexpr auto names_of(Section /*tag*/) {
    return names("RCRD", "CNTT", "STUP", "STAT", "LOGB", "CTRL", "TERR", "HEAD", "CMDS", "TRAK", "ASST");
}

struct ArchiveFormat {
    std::string_view description;
    std::string_view tag;                  ///< four bytes
    std::span<const Migration> migrations; ///< the first upgrades version 1

    std::uint32_t version() const { return static_cast<std::uint32_t>(migrations.size()) + 1; }
};

constexpr ArchiveFormat suspended_format{"a suspended run", "RUN ", archive_migrations};
constexpr ArchiveFormat replay_format{"a replay", "PLAY", archive_migrations};

std::string archive_header(const ArchiveFormat& format);

/// Compresses a column and adds its section header. Each section stores its own version, because a run can be started
/// by one release and finished by the next.
std::string encode_section(const ArchiveFormat& format, Section section, const Column& column);

/// These do the same as a job, and append the section to `out`. Neither reads its source before the first step, and the
/// source and `out` must outlive the last.
JobStep encode_section_in_steps(const ArchiveFormat& format, Section section, const Column& column, std::string& out);
template <class T>
JobStep pack_section_in_steps(const ArchiveFormat& format, Section section, const T& value, std::string& out) {
    const auto column = std::make_shared<Column>();
    return in_sequence({pack_in_steps(value, *column), encode_section_in_steps(format, section, *column, out)}, column);
}

/// A read-only archive. Every member throws `FileError` on failure.
class Archive {
public:
    /// Checks the header and every section's checksum.
    Archive(const ArchiveFormat& format, const std::filesystem::path& file);
    Archive(const ArchiveFormat& format, std::string name, const std::string& bytes);

    const std::string& name() const { return name_; }
    /// Empty unless it was read from a file.
    const std::filesystem::path& file() const { return file_; }
    /// The whole file.
    std::string bytes() const;
    std::uint32_t version() const { return version_; }
    std::size_t count(Section section) const { return extents_[static_cast<std::size_t>(section)].size(); }

    /// Runs `work`, and rethrows any `CorruptData` as a `FileError` that names this file.
    template <class Work> auto with_file_errors(Work work) const {
        try {
            return work();
        } catch (const CorruptData& error) {
            throw_damaged(error.what());
        }
    }
    /// Calls `use` with a section's migrated `Column`. Errors are rethrown as in `with_file_errors`.
    template <class Use> auto read(Section section, std::size_t index, const Content& content, Use use) const {
        return with_file_errors([&] { return use(column(section, index, &content)); });
    }
    /// For the sections that are read before the content or without it: the content, the record and chunk headers.
    template <class Use> auto read(Section section, std::size_t index, Use use) const {
        return with_file_errors([&] { return use(column(section, index, nullptr)); });
    }

    [[noreturn]] void throw_damaged(const std::string& error) const;

private:
    struct Extent {
        std::streamoff offset;
        std::uint32_t size;
        std::uint32_t version;
    };

    void index_sections();
    std::string bytes_at(std::streamoff offset, std::size_t size) const;
    Column column(Section section, std::size_t index, const Content* content) const;

    ArchiveFormat format_;
    std::string name_;
    std::filesystem::path file_;
    std::unique_ptr<std::istream> stream_;
    std::uint32_t version_ = 0;
    std::array<std::vector<Extent>, names_of(Section{}).size()> extents_;
};

} // namespace totality
