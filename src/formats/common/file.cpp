#include "formats/common/file.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace comarca::formats {
namespace {

struct Closer {
    void operator()(std::FILE* file) const {
        if (file != stdin && file != stdout) {
            std::fclose(file);
        }
    }
};
using File = std::unique_ptr<std::FILE, Closer>;

std::unexpected<Error> system_failure(std::string_view verb, const std::string& path) {
    return fail(ErrorCode::io, fmt::format("cannot be {}: {}", verb, std::generic_category().message(errno)), path);
}

} // namespace

Result<std::string> read_file(const std::string& path, std::size_t max_bytes) {
    const File file(path == "-" ? stdin : std::fopen(path.c_str(), "rb"));
    if (!file) {
        return system_failure("read", path);
    }
    std::string bytes;
    std::array<char, 65536> block; // Zeroing it would be most of the work for a small file.
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        if (bytes.size() + count > max_bytes) {
            return fail(ErrorCode::too_large, fmt::format("is larger than the limit of {} bytes", max_bytes), path);
        }
        bytes.append(block.data(), count);
    }
    if (std::ferror(file.get()) != 0) {
        return system_failure("read", path);
    }
    return bytes;
}

Result<void> write_file(const std::string& path, std::string_view bytes) {
    const File file(path == "-" ? stdout : std::fopen(path.c_str(), "wb"));
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0) {
        return system_failure("written", path);
    }
    return {};
}

} // namespace comarca::formats
