/// The container of suspended runs and replays: a header, and then sections, each a compressed Column with a checksum.
/// docs/formats.md gives the bytes.
#pragma once

#include "platform/files.h"
#include "schema/pack.h"

#include <istream>
#include <memory>

namespace totality {

enum class Section : std::uint8_t { record, content, setup, state, log, controller, terrain, heading, commands, track };

constexpr auto names_of(Section /*tag*/) {
    return names("RCRD", "CNTT", "STUP", "STAT", "LOGB", "CTRL", "TERR", "HEAD", "CMDS", "TRAK");
}

/// Brings a section from one version to the next, before it is unpacked. A new field needs none.
using Migration = void (*)(Section section, Column& column);

struct Format {
    std::string_view noun;
    std::string_view tag;                  ///< four bytes
    std::span<const Migration> migrations; ///< the first is from version 1

    std::uint32_t version() const { return static_cast<std::uint32_t>(migrations.size()) + 1; }
};

/// The two hold the same structs, and so share their versions and their migrations.
constexpr std::array<Migration, 1> archive_migrations{
    [](Section /*section*/, Column& /*column*/) {}, // version 2 only adds fields
};
constexpr Format suspended_format{"a suspended run", "RUN ", archive_migrations};
constexpr Format replay_format{"a replay", "PLAY", archive_migrations};

std::string archive_header(const Format& format);

/// Each section says its own version, since a run can be begun by one release and ended by the next.
std::string seal(const Format& format, Section section, const Column& column);

/// Reads and never writes. Everything here throws BadFile.
class Archive {
public:
    /// Checks the header and every section's checksum.
    Archive(const Format& format, const std::filesystem::path& file);
    Archive(const Format& format, std::string name, const std::string& bytes);

    const std::string& name() const { return name_; }
    std::uint32_t version() const { return version_; }
    std::size_t count(Section section) const { return places_[static_cast<std::size_t>(section)].size(); }

    /// Gives this file's name to whatever `work` finds unsound.
    template <class Work> auto naming_faults(Work work) const {
        try {
            return work();
        } catch (const Unsound& fault) {
            refuse(fault.what());
        }
    }
    /// Calls `use` with a section's migrated Column, likewise.
    template <class Use> auto read(Section section, std::size_t index, Use use) const {
        return naming_faults([&] { return use(column(section, index)); });
    }

    [[noreturn]] void refuse(const std::string& fault) const;

private:
    struct Extent {
        std::streamoff offset;
        std::uint32_t size;
        std::uint32_t version;
    };

    void survey();
    std::string bytes_at(std::streamoff offset, std::size_t size) const;
    Column column(Section section, std::size_t index) const;

    Format format_;
    std::string name_;
    std::unique_ptr<std::istream> stream_;
    std::uint32_t version_ = 0;
    std::array<std::vector<Extent>, names_of(Section{}).size()> places_;
};

} // namespace totality
