#include "content/loading/zip_reader.h"

#include "content/loading/zip_entry_name.h"
#include "content/loading/zip_fields.h"
#include "platform/file_names.h"
#include "platform/files.h"
#include "schema/diagnostics.h"

#include <fmt/format.h>
#include <minizip/unzip.h>

#include <algorithm>
#include <fstream>

namespace totality {
namespace {

/// Lets minizip read through a stream, which opens a path with any letters on every system.
zlib_filefunc64_def zip_stream_functions() {
    static constexpr auto stream_of = [](void* stream) -> std::ifstream& {
        return *static_cast<std::ifstream*>(stream);
    };
    return {.zopen64_file = [](void*, const void* path, int) -> void* {
                return new std::ifstream{*static_cast<const std::filesystem::path*>(path), std::ios::binary};
            },
            .zread_file =
                [](void*, void* stream, void* into, uLong size) {
                    stream_of(stream).read(static_cast<char*>(into), static_cast<std::streamsize>(size));
                    return static_cast<uLong>(stream_of(stream).gcount());
                },
            .ztell64_file = [](void*, void* stream) { return static_cast<ZPOS64_T>(stream_of(stream).tellg()); },
            .zseek64_file = [](void*, void* stream, ZPOS64_T offset, int origin) -> long {
                const auto from = origin == ZLIB_FILEFUNC_SEEK_SET   ? std::ios::beg
                                  : origin == ZLIB_FILEFUNC_SEEK_CUR ? std::ios::cur
                                                                     : std::ios::end;
                stream_of(stream).clear();
                return stream_of(stream).seekg(static_cast<std::streamoff>(offset), from) ? 0 : -1;
            },
            .zclose_file =
                [](void*, void* stream) {
                    delete &stream_of(stream);
                    return 0;
                },
            .zerror_file = [](void*, void* stream) { return stream_of(stream).fail() ? 1 : 0; }};
}

} // namespace

ZipReader::ZipReader(std::filesystem::path file) : file_(std::move(file)), zip_(nullptr, unzClose) {
    zlib_filefunc64_def functions = zip_stream_functions();
    zip_.reset(unzOpen2_64(&file_, &functions));
    unz_global_info64 info{};
    if (!zip_ || unzGetGlobalInfo64(zip_.get(), &info) != UNZ_OK)
        reject("is neither a folder nor a zip file; if it is a zip, it is empty, damaged or cut short");
    if (info.number_entry > max_zip_entries)
        reject(fmt::format("has {} files; a mod may have at most {}", info.number_entry, max_zip_entries));
    for (std::uint64_t i = 0; i < info.number_entry; ++i) {
        if ((i == 0 ? unzGoToFirstFile : unzGoToNextFile)(zip_.get()) != UNZ_OK)
            reject("is damaged: its list of files cannot be read");
        add_current_entry();
    }
}

void ZipReader::reject(const std::string& reason) const {
    throw FileError{file_.string(), reason};
}

void ZipReader::add_current_entry() {
    constexpr std::size_t max_name_length = 1024;
    unz_file_info64 info{};
    unzGetCurrentFileInfo64(zip_.get(), &info, nullptr, 0, nullptr, 0, nullptr, 0);
    std::string stored_name(info.size_filename, 0);
    std::string fields(info.size_file_extra, 0);
    unzGetCurrentFileInfo64(zip_.get(), &info, stored_name.data(), info.size_filename, fields.data(),
                            info.size_file_extra, nullptr, 0);
    const ZipEntryName decoded = decode_zip_entry_name(std::move(stored_name), fields);
    const std::string& name = decoded.text;
    if (name.size() > max_name_length) reject(fmt::format("has a file name longer than {} bytes", max_name_length));

    const auto reject_entry = [&](const char* reason) { reject(fmt::format("its entry {} {}", quote(name), reason)); };
    const std::filesystem::path path = name;
    constexpr unsigned file_type_mask = 0170000;
    constexpr unsigned symbolic_link = 0120000;
    if (name.starts_with('/') || name.find_first_of(std::string_view{":\0", 2}) != std::string::npos ||
        std::ranges::count(path, "..") > 0)
        reject_entry("leads outside the zip");
    if ((info.external_fa >> 16U & file_type_mask) == symbolic_link)
        reject_entry("is a link, which a zip may not hold");
    if (name.empty() || name.ends_with('/') || name.ends_with("Icon\r")) return; // macOS keeps a folder's icon there
    for (const std::filesystem::path& part : path.lexically_normal())
        if (!is_portable_file_name(part.string())) reject_entry("has a name that no file can have on Windows");
    if ((info.flag & 1U) != 0) reject("is locked with a password; zip it again without one");
    if (info.compression_method != 0 && info.compression_method != Z_DEFLATED)
        reject_entry("is not compressed with Deflate; zip it again with the usual settings");
    // Where a long has 64 bits, minizip 1.1 does not look for sizes in the Zip64 field.
    constexpr std::uint64_t in_zip64_field = 0xFFFFFFFF;
    if (info.compressed_size == in_zip64_field)
        reject("is in the Zip64 format; unpack it, or zip it again without that");
    if (const std::string_view sizes = zip_extra_field(fields, ZipField::zip64_sizes);
        info.uncompressed_size == in_zip64_field && sizes.size() >= sizeof(std::uint64_t))
        info.uncompressed_size = zip_number<std::uint64_t>(sizes, 0);
    if (info.uncompressed_size > max_unzipped_bytes - total_size_)
        reject(fmt::format("unpacks to over {} MiB, which is the limit for a mod", max_unzipped_bytes >> 20U));
    total_size_ += info.uncompressed_size;
    entries_.push_back({path.lexically_normal(), decoded.is_guessed, info.uncompressed_size, unzGetOffset64(zip_.get()),
                        static_cast<std::uint32_t>(info.crc)});
}

std::string ZipReader::read(const Entry& entry) const {
    // minizip does not test the checksum of an entry whose Zip64 size it has missed.
    std::string bytes(static_cast<std::size_t>(entry.size), 0);
    if (unzSetOffset64(zip_.get(), entry.offset) != UNZ_OK || unzOpenCurrentFile(zip_.get()) != UNZ_OK ||
        unzReadCurrentFile(zip_.get(), bytes.data(), static_cast<unsigned>(bytes.size())) != std::ssize(bytes) ||
        unzCloseCurrentFile(zip_.get()) != UNZ_OK || zip_checksum(bytes) != entry.checksum)
        reject(fmt::format("is damaged: its entry {} cannot be unpacked", quote(entry.path.generic_string())));
    return bytes;
}

} // namespace totality
