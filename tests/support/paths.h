#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace kinelab::test {

/// A file of the checkout, such as "tests/cases/square.json".
std::filesystem::path sourcePath(std::string_view relative);

/// A built program, such as "kinelab-cli".
std::filesystem::path programPath(std::string_view name);

/// The PATH, with the built programs in front.
std::string pathWithPrograms();

std::string readFile(const std::filesystem::path& path);
void writeFile(const std::filesystem::path& path, std::string_view bytes);

/// A new empty folder, removed with this object.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

}  // namespace kinelab::test
