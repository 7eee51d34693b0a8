#include "arm_compute/graph/printers/DotWriter.h"

#include <cctype>

namespace arm_compute::graph {
namespace {

/// Graphviz reads backslashes and HTML entities in a label.
std::string dot_string(const std::vector<std::string> &lines)
{
    std::string text;
    for (const std::string &line : lines) {
        if (!text.empty() && !line.empty()) text += "\\n";
        for (const char letter : line) {
            if (letter == '"' || letter == '\\') text += '\\';
            text += std::iscntrl(static_cast<unsigned char>(letter)) != 0 ? ' ' : letter;
            if (letter == '&') text += "amp;";
        }
    }
    return '"' + text + '"';
}

} // namespace

DotWriter::DotWriter(std::ostream &stream, const std::string &title) : stream_(stream)
{
    stream_ << "digraph " << dot_string({title}) << " {\n  node [shape=box];\n";
}

void DotWriter::operation(const std::string &id, const std::vector<std::string> &lines)
{
    stream_ << "  " << id << " [label=" << dot_string(lines) << "];\n";
}

void DotWriter::tensor(const std::string &id, const std::vector<std::string> &lines)
{
    stream_ << "  " << id << " [shape=ellipse, label=" << dot_string(lines) << "];\n";
}

void DotWriter::edge(const std::string &from_id, const std::string &to_id)
{
    stream_ << "  " << from_id << " -> " << to_id << ";\n";
}

void DotWriter::finish()
{
    stream_ << "}\n";
}

} // namespace arm_compute::graph
