#pragma once

#include <string>

namespace arm_compute {

// The library keeps its programs without being asked. These serve a program that ships a cache of its own.

/// Adds every program that has been built to a file in the cache's format. A file of another kind gives a warning.
void save_program_cache_to_file(const std::string &filename = "cache.bin");
/// From now on, programs are looked for in this file too. It need not exist.
void restore_program_cache_from_file(const std::string &filename = "cache.bin");

} // namespace arm_compute
