#include "src/gpu/Tuning.h"

#include <charconv>

namespace arm_compute::gpu {
namespace {

// The CPU rows were measured on PoCL. The others follow what is published about each architecture, and have been run
// only for their results.
// clang-format off
constexpr FamilyDefaults family_table[] = {
    //                         rows, vectors, width, depth, local, image, dot, winograd, baked, group
    {Family::Midgard, "Midgard", {2, 2,  4, 4,  0, 0, 1, 0, 0, 4,  4},  256, 32},
    {Family::Bifrost, "Bifrost", {4, 1,  4, 4,  0, 0, 1, 0, 0, 4,  8},  384, 32},
    {Family::Valhall, "Valhall", {4, 2,  4, 4,  0, 1, 1, 0, 0, 4,  8},  512, 32},
    {Family::Adreno,  "Adreno",  {4, 2,  4, 4,  0, 1, 1, 0, 0, 4, 16}, 1024, 64},
    {Family::Desktop, "Desktop", {4, 2,  4, 4, 16, 0, 1, 0, 0, 8, 16},  256, 32},
    {Family::Cpu128,  "CPU-128", {4, 3,  4, 4,  0, 0, 1, 0, 0, 1, 16},    1, 16},
    {Family::Cpu256,  "CPU-256", {6, 2,  8, 1,  0, 0, 0, 0, 0, 1, 16},    1, 16},
    {Family::Cpu512,  "CPU-512", {7, 2, 16, 1,  0, 0, 0, 0, 0, 1, 16},    1, 16},
};
// clang-format on

constexpr std::pair<std::string_view, unsigned Tuning::*> tuning_fields[] = {
    {"rows", &Tuning::rows},        {"-vectors", &Tuning::vectors},   {"-width", &Tuning::width},
    {"-depth", &Tuning::depth},     {"-local", &Tuning::local},       {"-image", &Tuning::image},
    {"-dot", &Tuning::dot},         {"-winograd", &Tuning::winograd}, {"-baked", &Tuning::baked},
    {"-x", &Tuning::group_columns}, {"-y", &Tuning::group_rows}};

} // namespace

std::string Tuning::text() const
{
    std::string result;
    for (const auto &[name, field] : tuning_fields) result += std::string(name) + std::to_string(this->*field);
    return result;
}

std::string Tuning::kernel_text() const
{
    const std::string whole = text();
    return whole.substr(0, whole.rfind("-x"));
}

std::optional<Tuning> Tuning::parse(std::string_view text)
{
    Tuning tuning;
    for (const auto &[name, field] : tuning_fields) {
        if (text.substr(0, name.size()) != name) return {};
        const auto [end, error] = std::from_chars(text.data() + name.size(), text.data() + text.size(), tuning.*field);
        if (error != std::errc()) return {};
        text.remove_prefix(size_t(end - text.data()));
    }
    return text.empty() ? std::optional(tuning) : std::nullopt;
}

const FamilyDefaults &defaults_of(Family family)
{
    return family_table[size_t(family)];
}

} // namespace arm_compute::gpu
