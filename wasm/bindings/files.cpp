#include "datasets/cells.hpp"
#include "datasets/leaks.hpp"
#include "datasets/subjects.hpp"
#include "marshal.hpp"

namespace wc::binding {

EMSCRIPTEN_BINDINGS(files) {
  emscripten::value_object<CellIndex>("CellIndex")
      .field("ends", Bulk<&CellIndex::ends>::get, Bulk<&CellIndex::ends>::set)
      .field("record_ends", Bulk<&CellIndex::record_ends>::get, Bulk<&CellIndex::record_ends>::set)
      .field("numbers", Bulk<&CellIndex::numbers>::get, Bulk<&CellIndex::numbers>::set);

  expose<index_cells>("index_cells");
  expose<is_sorted_by_label>("is_sorted_by_label");
  expose<hides_a_block>("hides_a_block");
  expose<has_lookalikes>("has_lookalikes");
  expose<names_subjects>("names_subjects");
  expose<gives_label_away>("gives_label_away");
}

}  // namespace wc::binding
