#pragma once

#include <string>
#include <utility>
#include <vector>

namespace kinelab::test {

/// The bytes of a zip archive of these names and contents.
std::string zipOf(const std::vector<std::pair<std::string, std::string>>& files);

}  // namespace kinelab::test
