#pragma once

// Signs that a label can be read off the order of the rows, or off one column.
// `classes` is 0 where the label is a number.

#include <cstdint>
#include <vector>

namespace wc {

// Whether the rows are sorted by their label, or nearly so. A label that only comes in long
// runs, as in a time series, does not count.
bool is_sorted_by_label(const std::vector<double>& labels, std::uint32_t classes);

// Whether the rows come in a few blocks of one value each, and many of the rows that a search holds
// out have a value that its training rows lack.
bool hides_a_block(const std::vector<double>& column);

// Whether neighbours in the column's order nearly always share their label.
bool gives_label_away(const std::vector<double>& column, const std::vector<double>& labels,
                      std::uint32_t classes);

}  // namespace wc
