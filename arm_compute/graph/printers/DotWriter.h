#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace arm_compute {
namespace graph {

/// Writes Graphviz's DOT language. Titles and labels are shown as the text that they are, whatever they hold; an `id`
/// must be a plain identifier. The Arm Compute Library has no such class.
class DotWriter final {
public:
    DotWriter(std::ostream &stream, const std::string &title);

    /// Empty lines are left out.
    void operation(const std::string &id, const std::vector<std::string> &lines);
    void tensor(const std::string &id, const std::vector<std::string> &lines);
    void edge(const std::string &from_id, const std::string &to_id);
    void finish();

private:
    std::ostream &stream_;
};

} // namespace graph
} // namespace arm_compute
