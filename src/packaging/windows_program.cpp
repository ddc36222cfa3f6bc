/// The offsets are those of Microsoft's "PE Format".
#include "packaging/windows_program.h"

#include "platform/files.h"

#include <cstring>

namespace totality {
namespace {

enum class ResourceType : std::uint8_t { icon = 3, icon_group = 14, manifest = 24 };

constexpr std::uint32_t subdirectory_flag = 0x80000000;
constexpr std::size_t directory_size = 16;
constexpr std::size_t directory_entry_size = 8;

struct Resource {
    ResourceType type;
    std::string bytes;
};

[[noreturn]] void reject_program() {
    throw FileError{"the Windows runtime's totality.exe", "is damaged; copy it again"};
}

std::uint32_t field_at(std::string_view bytes, std::size_t at, std::size_t size = 4) {
    if (at > bytes.size() || size > bytes.size() - at) reject_program();
    std::uint32_t number = 0;
    std::memcpy(&number, &bytes[at], size);
    return number;
}

template <class... Numbers> std::string packed_numbers(Numbers... numbers) {
    return (std::string{reinterpret_cast<const char*>(&numbers), sizeof numbers} + ...);
}

std::string directory_header(std::size_t entries) {
    return std::string(directory_size - 2, '\0') + packed_numbers(static_cast<std::uint16_t>(entries));
}

/// `address` is where the section is loaded. A resource is found by its type, then its name, then its language.
std::string manifest_in(std::string_view section, std::uint32_t address) {
    for (std::size_t i = 0; i < field_at(section, 12, 2) + field_at(section, 14, 2); ++i) {
        std::size_t entry = directory_size + i * directory_entry_size;
        if (field_at(section, entry) != static_cast<std::uint32_t>(ResourceType::manifest)) continue;
        for (int level = 0; level < 2; ++level)
            entry = (field_at(section, entry + 4) & ~subdirectory_flag) + directory_size;
        const std::size_t data = field_at(section, entry + 4);
        const std::size_t start = field_at(section, data) - address;
        if (start > section.size()) break;
        return std::string{section.substr(start, field_at(section, data + 4))};
    }
    reject_program();
}

/// There is one resource of each type, named 1, in a neutral language. They must be in the order of their types.
std::string resource_section(std::span<const Resource> resources, std::uint32_t address) {
    constexpr std::size_t level_size = directory_size + directory_entry_size;
    constexpr std::size_t branch_size = 2 * level_size + 16;
    const std::size_t first_branch = directory_size + resources.size() * directory_entry_size;
    std::string root = directory_header(resources.size());
    std::string branches;
    std::string data;
    const auto word = [](std::size_t number) { return static_cast<std::uint32_t>(number); };
    for (const auto& [type, bytes] : resources) {
        const std::size_t branch = first_branch + branches.size();
        root += packed_numbers(static_cast<std::uint32_t>(type), word(branch) | subdirectory_flag);
        branches += directory_header(1) + packed_numbers(word(1), word(branch + level_size) | subdirectory_flag);
        branches += directory_header(1) + packed_numbers(word(0), word(branch + 2 * level_size));
        branches += packed_numbers(word(address + first_branch + resources.size() * branch_size + data.size()),
                                   word(bytes.size()), word(0), word(0));
        data += bytes;
        data.resize((data.size() + 7) / 8 * 8);
    }
    return root + branches + data;
}

std::string icon_group(int side, std::size_t png_size) {
    using U16 = std::uint16_t;
    const auto pixels = static_cast<std::uint8_t>(side); // 0 stands for 256
    return packed_numbers(U16{0}, U16{1}, U16{1}, pixels, pixels, U16{0}, U16{1}, U16{32},
                          static_cast<std::uint32_t>(png_size), U16{1});
}

} // namespace

std::string as_windowed_program(std::string program, const Image& icon) {
    constexpr std::uint32_t pe32_plus = 0x20B;
    constexpr std::size_t section_header_size = 40;
    const std::size_t header = field_at(program, 0x3C);
    const std::size_t optional_header = header + 24;
    if (field_at(program, header) != 0x4550 || field_at(program, optional_header, 2) != pe32_plus) reject_program();
    const std::uint32_t address = field_at(program, optional_header + 128);
    const std::size_t room = field_at(program, optional_header + 132);
    std::size_t section = optional_header + field_at(program, header + 20, 2);
    while (field_at(program, section + 12) != address) section += section_header_size;
    const std::size_t start = field_at(program, section + 20);
    if (start > program.size() || room > program.size() - start) reject_program();

    // The new resources take the place of the old, so the icon is as large as fits.
    const std::string manifest = manifest_in(std::string_view{program}.substr(start, room), address);
    for (int side = 256; side >= 16; side /= 2) {
        const std::string png = encode_png(square_icon(icon, side));
        std::string resources =
            resource_section(std::to_array<Resource>({{ResourceType::icon, png},
                                                      {ResourceType::icon_group, icon_group(side, png.size())},
                                                      {ResourceType::manifest, manifest}}),
                             address);
        if (resources.size() > room) continue;
        resources.resize(room);
        program.replace(start, room, resources);
        constexpr std::uint16_t windowed_subsystem = 2;
        program.replace(optional_header + 64, 6,
                        packed_numbers(std::uint32_t{0}, windowed_subsystem)); // after the checksum
        return program;
    }
    reject_program();
}

} // namespace totality
