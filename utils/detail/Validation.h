#pragma once

#include "utils/detail/Labels.h"
#include "utils/detail/ParseValue.h"

// Scoring a classifier on a list of pictures.
namespace arm_compute {
namespace utils {
namespace detail {

struct Sample {
    std::string picture;
    size_t label;
    std::string origin; ///< The list and the line, for messages.
};

/** Each line is a file's name, which may hold spaces, and its class. Samples count from 0, and `last` is included. */
inline std::vector<Sample> read_samples(const std::string &path, size_t first, size_t last)
{
    const std::vector<std::string> lines = read_lines(path);
    std::vector<Sample> samples;
    for (size_t i = 0; i < lines.size(); ++i) {
        const std::string &line = lines[i];
        if (line.empty()) continue;
        const std::string origin = path + ", line " + std::to_string(i + 1);
        const size_t gap = line.find_last_of(" \t");
        size_t label = 0;
        if (gap == std::string::npos || !parse_value(line.substr(gap + 1), label))
            refuse(origin, "it must be a picture's name, a space and the number of its class");
        samples.push_back({line.substr(0, line.find_last_not_of(" \t", gap) + 1), label, origin});
    }
    if (first > last || first >= samples.size())
        refuse(path, "it lists " + std::to_string(samples.size()) + " pictures, and none from number " +
                         std::to_string(first) + (first > last ? " to " + std::to_string(last) : " on"));
    samples.resize(std::min(last, samples.size() - 1) + 1);
    samples.erase(samples.begin(), samples.begin() + static_cast<std::ptrdiff_t>(first));
    return samples;
}

/** Puts `prefix`, a folder or the start of a path, before each name. A missing picture is reported before any runs. */
inline void locate_pictures(std::vector<Sample> &samples, const std::string &prefix)
{
    struct stat status {};
    const bool lacks_slash = !ends_with(prefix, "/") && stat(prefix.c_str(), &status) == 0 && S_ISDIR(status.st_mode);
    for (Sample &sample : samples) {
        std::string path = prefix + sample.picture;
        if (lacks_slash && stat(path.c_str(), &status) != 0) path = prefix + "/" + sample.picture;
        if (stat(path.c_str(), &status) != 0) refuse(sample.origin + ": " + path, std::strerror(errno));
        sample.picture = path;
    }
}

class Accuracy {
public:
    explicit Accuracy(std::vector<Sample> samples) : samples_(std::move(samples)) {}

    const std::vector<Sample> &samples() const { return samples_; }
    size_t scored() const { return scored_; }
    bool is_complete() const { return scored_ == samples_.size(); }
    void reset() { scored_ = top_1_ = top_5_ = 0; }

    /** One row of `classes` for each of the next samples. Rows past the end of the list are ignored. */
    void add(const std::vector<float> &scores, size_t classes)
    {
        for (size_t start = 0; start < scores.size() && !is_complete(); start += classes, ++scored_) {
            const Sample &sample = samples_[scored_];
            if (sample.label >= classes)
                refuse(sample.origin, "the class is " + std::to_string(sample.label) + ", but the network has 0 to " +
                                          std::to_string(classes - 1));
            const std::vector<size_t> ids = ranked_classes(&scores[start], classes);
            const auto rank = std::find(ids.begin(), ids.end(), sample.label) - ids.begin();
            top_1_ += rank < 1;
            top_5_ += rank < 5;
        }
    }

    std::string report() const { return section(1, top_1_) + section(5, top_5_); }

private:
    std::string section(int top_n, size_t hits) const
    {
        std::ostringstream text;
        text << "---------- Top " << top_n << " accuracy ----------\nPositive samples : " << hits
             << "\nNegative samples : " << scored_ - hits
             << "\nAccuracy : " << static_cast<double>(hits) / static_cast<double>(scored_) << '\n';
        return text.str();
    }

    std::vector<Sample> samples_;
    size_t scored_ = 0, top_1_ = 0, top_5_ = 0;
};

} // namespace detail
} // namespace utils
} // namespace arm_compute
