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
constexpr std::size_t max_section_size = std::size_t{128} << 20U;
constexpr int compression_level = 7;

std::string little_endian(std::uint64_t number, unsigned bytes) {
    std::string out;
    for (unsigned i = 0; i < bytes; ++i) out += static_cast<char>(number >> 8 * i);
    return out;
}

std::uint32_t read_u32_le(std::string_view bytes, std::size_t offset) {
    std::uint32_t number = 0;
    for (unsigned i = 0; i < 4; ++i) number |= std::uint32_t{static_cast<unsigned char>(bytes[offset + i])} << 8 * i;
    return number;
}

std::string checksum_of(std::string_view section_header, std::string_view body) {
    Hash hash;
    hash.add(section_header.data(), section_header.size());
    hash.add(body.data(), body.size());
    return little_endian(hash.value, 8);
}

/// Makes one Zstandard frame, a block at a time.
class Compressor {
public:
    explicit Compressor(std::string input) : input_(std::move(input)), context_(ZSTD_createCCtx(), ZSTD_freeCCtx) {
        if (!context_) throw std::bad_alloc{};
        ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_compressionLevel, compression_level);
        ZSTD_CCtx_setPledgedSrcSize(context_.get(), input_.size());
    }

    JobStatus step() {
        ZSTD_inBuffer from{input_.data(), std::min<std::size_t>(read_ + ZSTD_BLOCKSIZE_MAX, input_.size()), read_};
        const std::size_t written = output_.size();
        output_.resize(written + ZSTD_CStreamOutSize());
        ZSTD_outBuffer to{output_.data(), output_.size(), written};
        const bool is_last = from.size == input_.size();
        const std::size_t unflushed =
            ZSTD_compressStream2(context_.get(), &to, &from, is_last ? ZSTD_e_end : ZSTD_e_continue);
        if (ZSTD_isError(unflushed) != 0) throw std::bad_alloc{}; // nothing else can fail
        read_ = from.pos;
        output_.resize(to.pos);
        return is_last && unflushed == 0 ? JobStatus::done : JobStatus::unfinished;
    }

    std::size_t input_size() const { return input_.size(); }
    std::string_view output() const { return output_; }

private:
    std::string input_;
    std::size_t read_ = 0;
    std::string output_;
    std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> context_;
};

} // namespace

std::string archive_header(const ArchiveFormat& format) {
    return fmt::format("{}{}{}", archive_magic, format.tag, little_endian(format.version(), 4));
}

JobStep encode_section_in_steps(const ArchiveFormat& format, Section section, const Column& column, std::string& out) {
    const auto compressor = std::make_shared<std::optional<Compressor>>();
    return in_sequence(
        {single_step([compressor, &column] { compressor->emplace(serialize_column(column)); }),
         [compressor] { return (*compressor)->step(); }, single_step([format, section, compressor, &out] {
             const std::string_view body = (*compressor)->output();
             if (std::max(body.size(), (*compressor)->input_size()) > max_section_size)
                 throw WriteError{std::string{format.description}, "is too large to be stored"};
             const std::string header =
                 std::string{name_of(section)} + little_endian(format.version(), 4) + little_endian(body.size(), 4);
             out.append(header).append(checksum_of(header, body)).append(body);
         })});
}

std::string encode_section(const ArchiveFormat& format, Section section, const Column& column) {
    std::string bytes;
    run_to_end(encode_section_in_steps(format, section, column, bytes));
    return bytes;
}

Archive::Archive(const ArchiveFormat& format, const std::filesystem::path& file)
    : format_(format), name_(file.string()), file_(file) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(file, error))
        throw FileError{name_, error ? "cannot be read: " + error.message() : "is not a plain file"};
    stream_ = std::make_unique<std::ifstream>(file, std::ios::binary);
    if (!*stream_) throw FileError{name_, "cannot be read: " + std::generic_category().message(errno)};
    index_sections();
}

Archive::Archive(const ArchiveFormat& format, std::string name, const std::string& bytes)
    : format_(format), name_(std::move(name)), stream_(std::make_unique<std::istringstream>(bytes)) {
    index_sections();
}

void Archive::throw_damaged(const std::string& error) const {
    throw FileError{name_, "is damaged: " + error};
}

std::string Archive::bytes_at(std::streamoff offset, std::size_t size) const {
    std::string bytes(size, 0);
    if (!stream_->seekg(offset).read(bytes.data(), std::ssize(bytes)))
        throw FileError{name_, "could not be read to its end"};
    return bytes;
}

std::string Archive::bytes() const {
    return bytes_at(0, static_cast<std::size_t>(stream_->seekg(0, std::ios::end).tellg()));
}

void Archive::index_sections() {
    const std::streamoff end = stream_->seekg(0, std::ios::end).tellg();
    const auto require_bytes = [&](std::streamoff offset, std::size_t size) {
        if (static_cast<std::streamoff>(size) > end - offset)
            throw FileError{name_, fmt::format("is cut short, at {} bytes", end)};
    };
    const std::string header = bytes_at(0, std::min<std::size_t>(end, archive_header_size));
    if (!archive_magic.starts_with(header.substr(0, archive_magic.size())))
        throw FileError{name_, fmt::format("is not {} from this game", format_.description)};
    require_bytes(0, archive_header_size);
    for (const ArchiveFormat& other : {suspended_format, replay_format})
        if (header.substr(8, 4) == other.tag && other.tag != format_.tag)
            throw FileError{name_, fmt::format("is {}, and not {}", other.description, format_.description)};
    version_ = read_u32_le(header, 12);
    if (header.substr(8, 4) != format_.tag || version_ == 0)
        throw_damaged(fmt::format("its header has an unknown format tag or an invalid version ({})", version_));

    const auto require_known_version = [&](std::uint32_t version) {
        if (version > format_.version()) throw NewerVersionError{name_, version, format_.version()};
    };
    require_known_version(version_);
    constexpr auto tags = names_of(Section{});
    for (std::streamoff offset = archive_header_size; offset < end;) {
        require_bytes(offset, section_header_size);
        const std::string section_header = bytes_at(offset, section_header_size);
        const Extent extent{offset + static_cast<std::streamoff>(section_header_size), read_u32_le(section_header, 8),
                            read_u32_le(section_header, 4)};
        require_bytes(extent.offset, extent.size);
        if (extent.size > max_section_size ||
            checksum_of(section_header.substr(0, 12), bytes_at(extent.offset, extent.size)) !=
                section_header.substr(12))
            throw_damaged(fmt::format("the section at byte {} fails its checksum", offset));
        require_known_version(extent.version);
        const auto tag = std::ranges::find(tags, section_header.substr(0, 4));
        if (tag == tags.end() || extent.version == 0)
            throw_damaged(fmt::format("the section at byte {} has an unknown tag or an invalid version ({})", offset,
                                      extent.version));
        extents_[tag - tags.begin()].push_back(extent);
        offset = extent.offset + extent.size;
    }
    // Both formats end with the record section, so a file without one is truncated.
    if (count(Section::record) == 0) require_bytes(end, 1);
}

Column Archive::column(Section section, std::size_t index, const Content* content) const {
    if (index >= count(section)) throw CorruptData{fmt::format("{} section {} is missing", name_of(section), index)};
    const Extent& extent = extents_[static_cast<std::size_t>(section)][index];
    const std::string body = bytes_at(extent.offset, extent.size);
    const unsigned long long size = ZSTD_getFrameContentSize(body.data(), body.size());
    if (size > max_section_size)
        throw CorruptData{fmt::format("{} section {} has no size, or is larger than 128 MiB", name_of(section), index)};
    std::string uncompressed(size, 0);
    if (ZSTD_decompress(uncompressed.data(), uncompressed.size(), body.data(), body.size()) != size)
        throw CorruptData{fmt::format("{} section {} cannot be decompressed", name_of(section), index)};

    Column read = deserialize_column(uncompressed);
    for (const Migration migration : format_.migrations.subspan(extent.version - 1))
        migrate(read, name_of(section), migration, content);
    return read;
}

} // namespace totality
