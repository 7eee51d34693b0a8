#pragma once

#include "arm_compute/graph/Model.h"
#include "utils/detail/Array.h"

#include <iomanip>
#include <numeric>
#include <sstream>

namespace arm_compute {
namespace utils {
namespace detail {

/** UTF-8 text with any line endings. Blanks around a line, and empty lines at the end, are dropped. */
inline std::vector<std::string> read_lines(const std::string &path)
{
    const Bytes bytes = read_file(path, 64);
    if (std::count(bytes.begin(), bytes.end(), 0) != 0) refuse(path, "not UTF-8 text: save it as UTF-8");
    std::vector<std::string> lines(1);
    for (size_t i = has_at(bytes, 0, "\xEF\xBB\xBF") ? 3 : 0; i < bytes.size(); ++i) {
        if (has_at(bytes, i, "\r\n")) continue;
        if (bytes[i] == '\n' || bytes[i] == '\r')
            lines.emplace_back();
        else
            lines.back() += static_cast<char>(bytes[i]);
    }
    for (std::string &line : lines)
        line.erase(line.find_last_not_of(" \t") + 1).erase(0, line.find_first_not_of(" \t"));
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    return lines;
}

/** A Hugging Face config, if the name ends in .json, or else UTF-8 text whose line n names class n. */
inline std::vector<std::string> read_labels(const std::string &path)
{
    if (ends_with(lowercase(path), ".json")) return graph::read_class_labels(path);
    std::vector<std::string> labels = read_lines(path);
    if (labels.empty()) refuse(path, "it has no labels");
    return labels;
}

/** A list with one line too many, such as a background class, would name every class wrongly. */
inline void check_label_count(const std::string &path, const std::vector<std::string> &labels, size_t classes)
{
    if (labels.size() != classes)
        refuse(path, "it has " + std::to_string(labels.size()) + " labels, but the network has " +
                         std::to_string(classes) + " classes");
}

/** The best first; of equals, the lowest. */
inline std::vector<size_t> ranked_classes(const float *scores, size_t classes)
{
    const auto rank = [scores](size_t id) { return std::isnan(scores[id]) ? -HUGE_VALF : scores[id]; };
    std::vector<size_t> ids(classes);
    std::iota(ids.begin(), ids.end(), 0);
    std::stable_sort(ids.begin(), ids.end(), [&](size_t a, size_t b) { return rank(a) > rank(b); });
    return ids;
}

/** `scores` has one row of `classes` for each batch. `labels` may be empty. */
inline std::string top_predictions(const std::vector<float> &scores, size_t classes,
                                   const std::vector<std::string> &labels, size_t top_n)
{
    top_n = std::min(top_n, classes);
    std::ostringstream text;
    text << std::fixed << std::setprecision(4);
    for (size_t start = 0; start < scores.size(); start += classes) {
        const float *row = &scores[start];
        const std::vector<size_t> ids = ranked_classes(row, classes);
        text << "---------- Top " << top_n << " predictions";
        if (scores.size() > classes) text << " of batch " << start / classes;
        text << " ----------\n";
        for (size_t i = 0; i < top_n; ++i)
            text << row[ids[i]] << " - [id = " << ids[i] << "]" << (labels.empty() ? "" : ", " + labels[ids[i]])
                 << '\n';
    }
    return text.str();
}

} // namespace detail
} // namespace utils
} // namespace arm_compute
