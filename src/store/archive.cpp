#include "store/archive.h"

#include "core/hash.h"

#include <fmt/format.h>
#include <zstd.h>

#include <algorithm>
#include <fstream>
#include <sstream>

namespace totality {
namespace {

constexpr std::string_view archive_magic = "TOTALITY";
constexpr std::size_t archive_header_size = 16;
constexpr std::size_t section_header_size = 20;
/// Applies to both the compressed and the decompressed size.
constexpr std::size_t largest_section = std::size_t{128} << 20U;
constexpr int compression_level = 7;

std::string little_endian(std::uint64_t number, unsigned bytes) {
    std::string out;
    for (unsigned i = 0; i < bytes; ++i) out += static_cast<char>(number >> 8 * i);
    return out;
}

std::uint32_t word_at(std::string_view bytes, std::size_t offset) {
    std::uint32_t number = 0;
    for (unsigned i = 0; i < 4; ++i) number |= std::uint32_t{static_cast<unsigned char>(bytes[offset + i])} << 8 * i;
    return number;
}

std::string checksum_of(std::string_view heading, std::string_view body) {
    Hash hash;
    hash.add(heading.data(), heading.size());
    hash.add(body.data(), body.size());
    return little_endian(hash.value, 8);
}

} // namespace

std::string archive_header(const Format& format) {
    return fmt::format("{}{}{}", archive_magic, format.tag, little_endian(format.version(), 4));
}

std::string seal(const Format& format, Section section, const Column& column) {
    const std::string plain = flatten(column);
    std::string body(ZSTD_compressBound(plain.size()), 0);
    const std::size_t size = ZSTD_compress(body.data(), body.size(), plain.data(), plain.size(), compression_level);
    if (ZSTD_isError(size) != 0 || std::max(size, plain.size()) > largest_section)
        throw Unwritable{std::string{format.noun}, "is too large to be stored"};
    body.resize(size);
    const std::string heading =
        std::string{name_of(section)} + little_endian(format.version(), 4) + little_endian(size, 4);
    return heading + checksum_of(heading, body) + body;
}

Archive::Archive(const Format& format, const std::filesystem::path& file) : format_(format), name_(file.string()) {
    std::error_code problem;
    if (!std::filesystem::is_regular_file(file, problem))
        throw BadFile{name_, problem ? "cannot be read: " + problem.message() : "is not a plain file"};
    stream_ = std::make_unique<std::ifstream>(file, std::ios::binary);
    if (!*stream_) throw BadFile{name_, "cannot be read: " + std::generic_category().message(errno)};
    survey();
}

Archive::Archive(const Format& format, std::string name, const std::string& bytes)
    : format_(format), name_(std::move(name)), stream_(std::make_unique<std::istringstream>(bytes)) {
    survey();
}

void Archive::refuse(const std::string& fault) const {
    throw BadFile{name_, "is damaged: " + fault};
}

std::string Archive::bytes_at(std::streamoff offset, std::size_t size) const {
    std::string bytes(size, 0);
    if (!stream_->seekg(offset).read(bytes.data(), std::ssize(bytes)))
        throw BadFile{name_, "could not be read to its end"};
    return bytes;
}

void Archive::survey() {
    const std::streamoff end = stream_->seekg(0, std::ios::end).tellg();
    const auto require_room = [&](std::streamoff offset, std::size_t size) {
        if (static_cast<std::streamoff>(size) > end - offset)
            throw BadFile{name_, fmt::format("is cut short, at {} bytes", end)};
    };
    const std::string header = bytes_at(0, std::min<std::size_t>(end, archive_header_size));
    if (!archive_magic.starts_with(header.substr(0, archive_magic.size())))
        throw BadFile{name_, fmt::format("is not {} from Totality", format_.noun)};
    require_room(0, archive_header_size);
    for (const Format& other : {suspended_format, replay_format})
        if (header.substr(8, 4) == other.tag && other.tag != format_.tag)
            throw BadFile{name_, fmt::format("is {}, and not {}", other.noun, format_.noun)};
    version_ = word_at(header, 12);
    if (header.substr(8, 4) != format_.tag || version_ == 0)
        refuse(fmt::format("its header has an unknown format tag or an invalid version ({})", version_));

    const auto require_known = [&](std::uint32_t version) {
        if (version > format_.version()) throw FromNewerRelease{name_, version, format_.version()};
    };
    require_known(version_);
    constexpr auto tags = names_of(Section{});
    for (std::streamoff offset = archive_header_size; offset < end;) {
        require_room(offset, section_header_size);
        const std::string heading = bytes_at(offset, section_header_size);
        const Extent extent{offset + static_cast<std::streamoff>(section_header_size), word_at(heading, 8),
                            word_at(heading, 4)};
        require_room(extent.offset, extent.size);
        if (extent.size > largest_section ||
            checksum_of(heading.substr(0, 12), bytes_at(extent.offset, extent.size)) != heading.substr(12))
            refuse(fmt::format("the section at byte {} fails its checksum", offset));
        require_known(extent.version);
        const auto* tag = std::ranges::find(tags, heading.substr(0, 4));
        if (tag == tags.end() || extent.version == 0)
            refuse(fmt::format("the section at byte {} has an unknown tag or an invalid version ({})", offset,
                               extent.version));
        places_[tag - tags.begin()].push_back(extent);
        offset = extent.offset + extent.size;
    }
    // Both formats end with the record section, so a file without one is truncated.
    if (count(Section::record) == 0) require_room(end, 1);
}

Column Archive::column(Section section, std::size_t index) const {
    if (index >= count(section)) throw Unsound{fmt::format("{} section {} is missing", name_of(section), index)};
    const Extent& extent = places_[static_cast<std::size_t>(section)][index];
    const std::string body = bytes_at(extent.offset, extent.size);
    const unsigned long long size = ZSTD_getFrameContentSize(body.data(), body.size());
    if (size > largest_section)
        throw Unsound{fmt::format("{} section {} has no size, or is larger than 128 MiB", name_of(section), index)};
    std::string plain(size, 0);
    if (ZSTD_decompress(plain.data(), plain.size(), body.data(), body.size()) != size)
        throw Unsound{fmt::format("{} section {} cannot be decompressed", name_of(section), index)};

    Column read = unflatten(plain);
    for (const Migration migrate : format_.migrations.subspan(extent.version - 1)) migrate(section, read);
    return read;
}

} // namespace totality
